import type { Json } from "../save/codec.ts";
import { viewOf } from "../save/compare.ts";
import type { Save } from "../save/format.ts";
import type { Chapter, Step } from "./format.ts";
import { hashOf } from "./hash.ts";
import { PackedList } from "./packed-list.ts";

type Opening = Omit<Chapter, "steps">;

/** A save that the game made between two ticks, after some input, by its hash; and the step up to that moment. */
export interface SavePoint {
  readonly save: number;
  readonly step: Step;
}

interface PackedChapter {
  /** That of its save. */
  readonly tick: number;
  readonly opening: PackedList<Opening>;
  steps: PackedList<Step>;
  /** By the index of their step. Most chapters have none. */
  savePoints?: PackedList<readonly [index: number, points: readonly SavePoint[]]> | undefined;
}

const sizeOf = ({ opening, steps }: PackedChapter): number => opening.size + steps.size;
const unpack = ({ opening, steps }: PackedChapter): Opening & { steps: Step[] } => ({
  ...opening.items()[0]!,
  steps: steps.items(),
});

/** What a recorder has kept so far. */
export class Chapters {
  private list: PackedChapter[] = [];
  /** The size of all but the last. */
  private closedSize = 0;

  /** The tick on which the last chapter began. */
  get latestSave(): number {
    return this.list.at(-1)!.tick;
  }

  /** The tick on which the first chapter began. */
  get firstTick(): number {
    return this.list[0]!.tick;
  }

  /** About how many characters their JSON text would have. */
  get size(): number {
    return this.closedSize + sizeOf(this.list.at(-1)!);
  }

  /** The last chapter's save, as a patch is made for it. */
  latestView(): Json {
    return viewOf(this.list.at(-1)!.opening.items()[0]!.save) as unknown as Json;
  }

  /** Takes over an earlier recording's chapters, up to the moment of a save. Returns the last, if any is left. */
  adopt(chapters: readonly Chapter[], save: Save): Chapter | undefined {
    for (const { steps, ...opening } of chapters) {
      this.begin(opening);
      for (const step of steps) this.add(step, []);
    }
    this.rewindTo(save);
    const last = this.list.at(-1);
    return last && unpack(last);
  }

  begin(opening: Opening): void {
    const last = this.list.at(-1);
    last?.steps.shrink();
    last?.savePoints?.shrink();
    if (last) this.closedSize += sizeOf(last);
    this.list.push({ tick: opening.save.tick, opening: new PackedList([opening]).shrink(), steps: new PackedList() });
  }

  add(step: Step, savePoints: readonly SavePoint[]): void {
    const chapter = this.list.at(-1)!;
    if (savePoints.length > 0) (chapter.savePoints ??= new PackedList()).push([chapter.steps.length, savePoints]);
    chapter.steps.push(step);
  }

  /** Drops the chapters that end on or before `tick`. */
  trim(tick: number): void {
    while (this.list[1] && this.list[1].tick <= tick) this.closedSize -= sizeOf(this.list.shift()!);
  }

  /** Undoes all that came after the moment of a save. If that is not in the recorded time, it undoes everything. */
  rewindTo(save: Save): void {
    const { steps, tick: latest } = this.list.at(-1)!;
    const isRecorded = save.tick < latest + steps.length;
    for (let chapter; (chapter = this.list.at(-1)); this.dropLast()) {
      const index = save.tick - chapter.tick;
      if (index < 0 || !isRecorded) continue;
      const marked = chapter.savePoints?.items() ?? [];
      const savePoints = marked.find(([at]) => at === index)?.[1] ?? [];
      const hash = savePoints.length > 0 && hashOf(save);
      const at = savePoints.findLastIndex((point) => point.save === hash);
      chapter.steps = new PackedList(chapter.steps.items().slice(0, index));
      chapter.savePoints &&= new PackedList(marked.filter(([at]) => at < index));
      if (at >= 0) this.add(savePoints[at]!.step, savePoints.slice(0, at + 1));
      if (chapter.steps.length > 0) return;
    }
  }

  /** A copy that ends with `last`. */
  endingWith(last: Step): Chapter[] {
    const chapters = this.list.map(unpack);
    chapters.at(-1)!.steps.push(last);
    return chapters;
  }

  private dropLast(): void {
    this.list.pop();
    const last = this.list.at(-1);
    if (last) this.closedSize -= sizeOf(last);
  }
}
