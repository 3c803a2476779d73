import type { Warning } from "../engine/warnings.ts";
import { actedBefore } from "./acted.ts";
import type { Cursor } from "./cursor.ts";
import type { Frame, Stop } from "./frame.ts";
import { isCompiled, isGenerator } from "./marks.ts";
import { isReference } from "./references.ts";
import { siteOf, type Local, type Slot, type WaitSite } from "./shape.ts";
import { isValueLike, Unsavable, type TableWriter } from "./table-writer.ts";
import type { Kept, SavedFrame, SavedStop, Value } from "./table.ts";

/** Why a generator falls back to rule 17. It is thrown, and never reaches the game. */
export class Refusal {
  constructor(readonly cause: string) {}
}

/** A stop that has left a background task, in each frame down to the wait whose task had the index `arm`. */
export interface Trace {
  readonly arm: number;
  readonly stops: readonly (readonly [Frame, Stop])[];
}

/** All that a stop needs besides the locals. */
interface Statement {
  readonly slots: SavedStop[1];
  readonly cursors: SavedStop[2];
  readonly completions: SavedStop[3];
}

/** What the code does with a value. */
type Use = Pick<Local, "changed" | "result">;

const siteIn = ({ shape }: Frame, { wait }: Stop): WaitSite => shape.waits[wait - 1]!;

// The words of refusals and warnings, which most saves have no need to build.
const where = ({ shape }: Frame, { line }: WaitSite): string => siteOf(shape, line);
const helperOf = (frame: Frame, stop: Stop): string => `The helper that ${where(frame, siteIn(frame, stop))} waits for`;
const nameOf = ({ key }: Local): string => `the local "${key.replace(/#.*/, "")}"`;

function refuseUncompiled(who: string): never {
  throw new Refusal(
    `${who} is a generator that the plugin has not compiled. It compiles those that have a yield*, outside node_modules.`,
  );
}

/** Writes the frames of one task into the table. It throws a `Refusal` at what cannot be kept. */
export class FrameSaver {
  /** They count only if the frames are kept. */
  readonly warnings: Warning[] = [];
  /** The values that it has written, objects aside. */
  private readonly seen: unknown[] = [];

  constructor(
    private readonly writer: TableWriter,
    private readonly traces: readonly Trace[],
    /** Whether the game names its objects, so that any other is right to copy. */
    private readonly trustsCopies: boolean,
  ) {}

  /** Returns the index of the first frame. `failures` are those that have been thrown into the generator. */
  saveRoot(generator: Generator, frame: Frame | undefined, failures: readonly unknown[]): number {
    const { writer } = this;
    const index = this.save(this.compiled(generator, frame) ?? refuseUncompiled("It"), true);
    if (failures.length === 0) return index;
    const held = failures.filter((error) => (isReference(error) ? writer.has(error) : this.seen.includes(error)));
    const [tag, hash, locals, stops] = writer.table[index] as SavedFrame;
    writer.table[index] = [tag, hash, locals, stops, [...new Set(held)].map((error) => writer.write(error, frame!))];
    return index;
  }

  /** The frame of a generator, if that is compiled. */
  private compiled(generator: Generator, frame: Frame | undefined): Frame | undefined {
    if (!frame || !isCompiled(generator)) return undefined;
    if (frame.shape.refusal) throw new Refusal(frame.shape.refusal);
    const message = actedBefore.get(generator);
    if (message) this.warnings.push({ code: "acts-again", message });
    return frame;
  }

  /** A frame that is not `running` has returned, and is saved only for the background tasks that it left. */
  private save(frame: Frame, running: boolean): number {
    const current = running ? frame.stop! : undefined;
    const stops: Stop[] = [];
    const arms: number[] = [];
    for (const trace of this.traces) {
      for (const [owner, stop] of trace.stops) {
        if (owner !== frame) continue;
        if (!stops.includes(stop)) stops.push(stop);
        arms[stops.indexOf(stop)] = trace.arm;
      }
    }
    if (current && !stops.includes(current)) stops.push(current);
    return this.saveStops(frame, stops, arms, current);
  }

  /** `arms` has the index that the task of each earlier stop had. */
  private saveStops(frame: Frame, stops: readonly Stop[], arms: readonly number[], current: Stop | undefined): number {
    // A frame's own values come before its helpers', since that is the order in which they are read.
    const locals: [key: string, value: Kept][] = [];
    for (let order = stops.length - 1; order >= 0; order--) this.saveLocals(frame, stops[order]!, locals);
    const statements = stops.map((stop) => this.saveStatement(frame, siteIn(frame, stop), stop === current));
    const saved = stops.map((stop, order): SavedStop => {
      const { slots, cursors, completions } = statements[order]!;
      const child = this.saveChild(frame, stop, stop === current);
      const arm = stop === current ? null : child === null ? arms[order]! : -1;
      return [stop.wait, slots, cursors, completions, child, arm];
    });
    return this.writer.table.push(["frame", frame.shape.hash, locals, saved, []]) - 1;
  }

  private saveChild(frame: Frame, stop: Stop, running: boolean): number | null {
    const { operand, child } = stop;
    if (isGenerator(operand))
      return this.save(this.compiled(operand, child) ?? refuseUncompiled(helperOf(frame, stop)), running);
    if (this.writer.codeOf(operand) === "wait") return null;
    throw new Refusal(`${helperOf(frame, stop)} is neither a wait nor a generator. Go through a list with for…of.`);
  }

  private saveLocals(frame: Frame, stop: Stop, into: [key: string, value: Kept][]): void {
    const site = siteIn(frame, stop);
    const { locals } = frame.shape;
    const values = stop.read();
    const ofLaterStops = into.map(([key]) => key);
    site.locals.forEach((index, order) => locals[index]!.time === true && this.writer.times.push(values[order]));
    site.locals.forEach((index, order) => {
      const local = locals[index]!;
      const value = values[order];
      if (ofLaterStops.includes(local.key)) return;
      const live = order < site.live;
      // One that is not used again is kept if that costs little, in case a patch uses it. So is a wait that another is made of.
      const cheap = value !== undefined && !isReference(value) && typeof value !== "symbol";
      if (live || cheap) into.push([local.key, this.saveLocal(frame, site, local, value)]);
      else if (local.parts && (Array.isArray(value) ? value : [value]).some((part) => this.writer.codeOf(part)))
        this.trySaving(() => into.push([local.key, this.saveLocal(frame, site, local, value)]));
    });
  }

  private saveLocal(frame: Frame, site: WaitSite, local: Local, value: unknown): Kept {
    if (
      typeof value === "number" &&
      (local.time === true || (local.parameter && value !== 0 && this.writer.times.includes(value)))
    ) {
      if (Number.isFinite(value)) return ["time", value + 0];
    }
    if (local.parameter && this.writer.codeOf(value)) return ["given"];
    const kept = this.tryWriting(value, frame);
    if (!(kept instanceof Unsavable)) {
      if (!local.parameter && this.isDoubtful(local)) this.warnOfCopy(frame, site, nameOf(local));
      return kept;
    }
    if (local.parameter) return ["given"];
    const remakes = local.parts && kept.code && !local.changed && !(kept.code === "function" && local.called);
    if (remakes) return this.remake(frame, site, local.parts);
    const remedy = kept.code
      ? ". Make it where it is used, or assign it once, from a literal or a call that returns a wait"
      : "";
    throw new Refusal(`In ${where(frame, site)}, ${nameOf(local)} holds ${kept.what}${remedy}.`);
  }

  private saveStatement(frame: Frame, site: WaitSite, current: boolean): Statement {
    if (!current && site.passable === undefined) {
      throw new Refusal(
        `A background task still runs that ${where(frame, site)} started in a loop or inside an expression. Start it outside, or use all or race.`,
      );
    }
    site.hazards?.forEach(([code, text]) =>
      this.warnings.push({ code, message: `In ${siteOf(frame.shape)}, ${text}` }),
    );
    return {
      cursors: site.cursors?.map((slot) => this.saveCursor(frame, site, frame.slots[slot] as Cursor)) ?? [],
      completions: site.completions?.map((slot) => this.saveCompletion(frame, site, frame.slots[slot])) ?? [],
      slots: site.slots.map((slot) => this.saveSlot(frame, site, slot)),
    };
  }

  private saveCursor(frame: Frame, site: WaitSite, cursor: Cursor): Statement["cursors"][number] {
    const position = cursor.position();
    if (position === undefined) {
      throw new Refusal(
        `A loop round ${where(frame, site)} goes through a generator or an iterator. Spread that into an array first.`,
      );
    }
    return [this.need(frame, site, cursor.collection, "the list of a for…of loop", {}), cursor.view ?? null, position];
  }

  private saveCompletion(frame: Frame, site: WaitSite, how: unknown): Value[] {
    if (Array.isArray(how))
      return how.map((error) => this.need(frame, site, error, "a pending error", { result: true }));
    throw new Refusal(
      `${where(frame, site)} waits in a finally block that a return, break or continue led to. Let the try block end by itself.`,
    );
  }

  /** Writes a value that cannot be made again. */
  private need(frame: Frame, site: WaitSite, value: unknown, name: string, use: Use): Value {
    const kept = this.tryWriting(value, frame);
    if (kept instanceof Unsavable) throw new Refusal(`In ${where(frame, site)}, ${name} holds ${kept.what}.`);
    if (this.isDoubtful(use)) this.warnOfCopy(frame, site, name);
    return kept;
  }

  private saveSlot(frame: Frame, site: WaitSite, { index, parts, receiver, time }: Slot): Kept {
    const value = frame.slots[index];
    if (time && Number.isFinite(value)) {
      this.writer.times.push(value);
      return ["time", (value as number) + 0];
    }
    if (parts && this.writer.codeOf(value)) return this.remake(frame, site, parts);
    const kept = this.tryWriting(value, frame);
    // A copy of the object whose method makes a wait would be of no use.
    if (receiver && parts && this.writer.strangers.includes(value as object) && !Array.isArray(value))
      return this.remake(frame, site, parts);
    if (!(kept instanceof Unsavable)) {
      if (this.isDoubtful({})) this.warnOfCopy(frame, site, "a part of the wait");
      return kept;
    }
    if (parts && (kept.code || receiver)) return this.remake(frame, site, parts);
    throw new Refusal(`In ${where(frame, site)}, a part of the wait's statement holds ${kept.what}.`);
  }

  private remake(frame: Frame, site: WaitSite, parts: readonly Slot[]): Kept {
    const kept: Kept[] = ["remake"];
    for (const part of parts) kept.push(this.saveSlot(frame, site, part));
    return kept as unknown as Kept;
  }

  /** Whether the value just written has a copy that may stand for one of the game's objects, which the code would then no longer reach. */
  private isDoubtful(use: Use): boolean {
    const { strangers } = this.writer;
    return (
      !this.trustsCopies && strangers.length > 0 && (use.changed ?? (!use.result && !strangers.every(isValueLike)))
    );
  }

  private warnOfCopy(frame: Frame, site: WaitSite, name: string): void {
    const message =
      `In ${where(frame, site)}, ${name} holds an object that is not on the blackboard or near the host, so a save copies it. ` +
      "If it is one of the game's, give the runtime the option objects, or keep its id. If it is not, write { ...value } or [...list].";
    this.warnings.push({ code: "local-copied", message });
  }

  private tryWriting(value: unknown, frame: Frame): Value | Unsavable {
    const { writer } = this;
    const { length } = writer.table;
    if (writer.strangers.length > 0) writer.strangers = [];
    if (!isReference(value)) this.seen.push(value);
    try {
      return writer.write(value, frame);
    } catch (error) {
      if (!(error instanceof Unsavable)) throw error;
      writer.rewind(length);
      return error;
    }
  }

  private trySaving(save: () => void): void {
    try {
      save();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
