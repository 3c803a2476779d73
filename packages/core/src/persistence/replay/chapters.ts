import type { Json } from "../save/codec.ts";
import { firstMismatch, viewOf } from "../save/compare.ts";
import type { Save } from "../save/format.ts";
import type { Chapter, Step } from "./format.ts";
import { patched } from "./patch.ts";

/** A save that the game made between two ticks, after some input, and the step up to that moment. */
export interface SavePoint {
  readonly save: Save;
  readonly step: Step;
}

/** What a recorder has kept so far. */
export class Chapters {
  private list: (Chapter & { readonly steps: Step[] })[] = [];
  private readonly savePoints = new WeakMap<Step, readonly SavePoint[]>();

  /** The tick on which the last chapter began. */
  get latestSave(): number {
    return this.list.at(-1)!.save.tick;
  }

  /** The tick on which the first chapter began. */
  get firstTick(): number {
    return this.list[0]!.save.tick;
  }

  /** Takes over an earlier recording's chapters, up to the moment of a save. Says whether they lead to just that save. */
  adopt(chapters: readonly Chapter[], save: Save): boolean {
    this.list = chapters.map((chapter) => ({ ...chapter, steps: [...chapter.steps] }));
    this.rewindTo(save);
    const last = this.list.at(-1);
    if (!last) return true;
    const start = viewOf(last.save) as unknown as Json | undefined;
    const end = last.steps.reduce((view, { changes }) => patched(view, changes), start);
    return !firstMismatch(patched(end, { carry: save.carry }), viewOf(save) as unknown as Json);
  }

  begin(chapter: Omit<Chapter, "steps">): void {
    this.list.push({ ...chapter, steps: [] });
  }

  add(step: Step, savePoints: readonly SavePoint[]): void {
    this.list.at(-1)!.steps.push(step);
    if (savePoints.length > 0) this.savePoints.set(step, savePoints);
  }

  /** Drops the chapters that end on or before `tick`. */
  trim(tick: number): void {
    while (this.list[1] && this.list[1].save.tick <= tick) this.list.shift();
  }

  /** Undoes all that came after the moment of a save. If that is not in the recorded time, it undoes everything. */
  rewindTo(save: Save): void {
    const { steps, save: latest } = this.list.at(-1)!;
    if (save.tick >= latest.tick + steps.length) this.list = [];
    for (let chapter; (chapter = this.list.at(-1)); this.list.pop()) {
      const index = save.tick - chapter.save.tick;
      if (index < 0) continue;
      const savePoints = this.savePoints.get(chapter.steps[index] ?? {}) ?? [];
      const at = savePoints.findLastIndex(
        (mark) => !firstMismatch(mark.save as unknown as Json, save as unknown as Json),
      );
      chapter.steps.length = index;
      if (at >= 0) this.add(savePoints[at]!.step, savePoints.slice(0, at + 1));
      if (chapter.steps.length > 0) return;
    }
  }

  /** A copy that ends with `last`. */
  endingWith(last: Step): Chapter[] {
    return this.list.map((chapter, number) => ({
      ...chapter,
      steps: number < this.list.length - 1 ? [...chapter.steps] : [...chapter.steps, last],
    }));
  }
}
