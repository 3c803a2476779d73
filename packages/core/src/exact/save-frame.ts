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

/** Writes the frames of one task into the table. It throws a `Refusal` at what cannot be kept. */
export class FrameSaver {
  /** They count only if the frames are kept. */
  readonly warnings: Warning[] = [];
  private readonly seen = new Set<unknown>();

  constructor(
    private readonly writer: TableWriter,
    private readonly traces: readonly Trace[],
    /** Whether the game names its objects, so that any other is right to copy. */
    private readonly trustsCopies: boolean,
  ) {}

  /** Returns the index of the first frame. `failures` are those that have been thrown into the generator. */
  saveRoot(generator: Generator, frame: Frame | undefined, failures: readonly unknown[]): number {
    const { writer } = this;
    const index = this.save(this.compiled(generator, frame, "It"), true);
    const held = failures.filter((error) => (isReference(error) ? writer.has(error) : this.seen.has(error)));
    const [tag, hash, locals, stops] = writer.table[index] as SavedFrame;
    writer.table[index] = [tag, hash, locals, stops, [...new Set(held)].map((error) => writer.write(error, frame!))];
    return index;
  }

  private compiled(generator: Generator, frame: Frame | undefined, who: string): Frame {
    if (!frame || !isCompiled(generator)) {
      throw new Refusal(
        `${who} is a generator that the plugin has not compiled. It compiles those that have a yield*, outside node_modules.`,
      );
    }
    if (frame.shape.refusal) throw new Refusal(frame.shape.refusal);
    const message = actedBefore.get(generator);
    if (message) this.warnings.push({ code: "acts-again", message });
    return frame;
  }

  /** A frame that is not `running` has returned, and is saved only for the background tasks that it left. */
  private save(frame: Frame, running: boolean): number {
    const current = running ? frame.stop! : undefined;
    const arms = new Map<Stop, number>();
    for (const { arm, stops } of this.traces)
      for (const [owner, stop] of stops) if (owner === frame) arms.set(stop, arm);
    const stops = [...new Set([...arms.keys(), ...(current ? [current] : [])])];
    const siteOfStop = ({ wait }: Stop): WaitSite => frame.shape.waits[wait - 1]!;

    // A frame's own values come before its helpers', since that is the order in which they are read.
    const locals = new Map<string, Kept>();
    for (const stop of stops.toReversed()) this.saveLocals(frame, stop, siteOfStop(stop), locals);
    const parts = stops.map((stop) => this.saveStatement(frame, siteOfStop(stop), stop === current));
    const saved = stops.map((stop, order): SavedStop => {
      const child = this.saveChild(frame, stop, siteOfStop(stop), stop === current);
      const arm = stop === current ? null : child === null ? arms.get(stop)! : -1;
      return [stop.wait, ...parts[order]!, child, arm];
    });
    return this.writer.table.push(["frame", frame.shape.hash, [...locals], saved, []]) - 1;
  }

  private saveChild(frame: Frame, { operand, child }: Stop, { line }: WaitSite, running: boolean): number | null {
    const who = `The helper that ${siteOf(frame.shape, line)} waits for`;
    if (isGenerator(operand)) return this.save(this.compiled(operand, child, who), running);
    if (this.writer.codeOf(operand) === "wait") return null;
    throw new Refusal(`${who} is neither a wait nor a generator. Go through a list with for…of.`);
  }

  private saveLocals(frame: Frame, stop: Stop, site: WaitSite, into: Map<string, Kept>): void {
    const values = stop.read();
    const locals = site.locals.map((index) => frame.shape.locals[index]!);
    locals.forEach(({ time }, order) => time === true && this.writer.times.add(values[order]));
    locals.forEach((local, order) => {
      const value = values[order];
      if (into.has(local.key)) return;
      const live = order < site.live;
      // One that is not used again is kept if that costs little, in case a patch uses it. So is a wait that another is made of.
      const cheap = value !== undefined && !isReference(value) && typeof value !== "symbol";
      if (live || cheap) into.set(local.key, this.saveLocal(frame, site, local, value));
      else if (local.parts && this.writer.codeOf(value))
        this.trySaving(() => into.set(local.key, this.saveLocal(frame, site, local, value)));
    });
  }

  private saveLocal(frame: Frame, site: WaitSite, local: Local, value: unknown): Kept {
    const name = `the local "${local.key.replace(/#.*/, "")}"`;
    const where = siteOf(frame.shape, site.line);
    if (
      typeof value === "number" &&
      (local.time === true || (local.parameter && value !== 0 && this.writer.times.has(value)))
    ) {
      if (Number.isFinite(value)) return ["time", value + 0];
    }
    const code = this.writer.codeOf(value);
    if (code && local.parameter) return ["given"];
    const kept = this.tryWriting(value, frame);
    if (!(kept instanceof Unsavable)) {
      if (!local.parameter) this.checkCopies(where, name, local);
      return kept;
    }
    if (local.parameter) return ["given"];
    const remakes = local.parts && kept.code && !local.changed && !(kept.code === "function" && local.called);
    if (remakes) return ["remake", ...local.parts.map((slot) => this.saveSlot(frame, site, slot))];
    const remedy = kept.code
      ? ". Make it where it is used, or assign it once, from a literal or a call that returns a wait"
      : "";
    throw new Refusal(`In ${where}, ${name} holds ${kept.what}${remedy}.`);
  }

  /** All that a stop needs besides the locals. */
  private saveStatement(frame: Frame, site: WaitSite, current: boolean): [SavedStop[1], SavedStop[2], SavedStop[3]] {
    const where = siteOf(frame.shape, site.line);
    if (!current && site.passable === undefined) {
      throw new Refusal(
        `A background task still runs that ${where} started in a loop or inside an expression. Start it outside, or use all or race.`,
      );
    }
    for (const [code, text] of site.hazards ?? [])
      this.warnings.push({ code, message: `In ${siteOf(frame.shape)}, ${text}` });
    const need = (value: unknown, name: string): Value => {
      const kept = this.tryWriting(value, frame);
      if (kept instanceof Unsavable) throw new Refusal(`In ${where}, ${name} holds ${kept.what}.`);
      this.checkCopies(where, name, { key: "", result: name === "a pending error" || undefined });
      return kept;
    };
    const cursors = (site.cursors ?? []).map((slot) => {
      const cursor = frame.slots[slot] as Cursor;
      const position = cursor.position();
      if (position === undefined) {
        throw new Refusal(
          `A loop round ${where} goes through a generator or an iterator. Spread that into an array first.`,
        );
      }
      return [need(cursor.collection, "the list of a for…of loop"), cursor.view ?? null, position] as const;
    });
    const completions = (site.completions ?? []).map((slot) => {
      const how = frame.slots[slot] as readonly unknown[] | undefined;
      if (how) return how.map((error) => need(error, "a pending error"));
      throw new Refusal(
        `${where} waits in a finally block that a return, break or continue led to. Let the try block end by itself.`,
      );
    });
    return [site.slots.map((slot) => this.saveSlot(frame, site, slot)), cursors, completions];
  }

  private saveSlot(frame: Frame, site: WaitSite, { index, parts, receiver, time }: Slot): Kept {
    const value = frame.slots[index];
    const where = siteOf(frame.shape, site.line);
    if (time && Number.isFinite(value)) {
      this.writer.times.add(value);
      return ["time", (value as number) + 0];
    }
    const remake = (): Kept => ["remake", ...parts!.map((part) => this.saveSlot(frame, site, part))];
    if (parts && this.writer.codeOf(value)) return remake();
    const kept = this.tryWriting(value, frame);
    // A copy of the object whose method makes a wait would be of no use.
    if (receiver && parts && this.writer.strangers.includes(value as object) && !Array.isArray(value)) return remake();
    if (!(kept instanceof Unsavable)) {
      this.checkCopies(where, "a part of the wait", { key: "" });
      return kept;
    }
    if (parts && (kept.code || receiver)) return remake();
    throw new Refusal(`In ${where}, a part of the wait's statement holds ${kept.what}.`);
  }

  /** Warns of a copy that may stand for one of the game's objects, which the code would then no longer reach. */
  private checkCopies(where: string, name: string, { changed, result }: Local): void {
    const { strangers } = this.writer;
    if (this.trustsCopies || strangers.length === 0 || !(changed || (!result && !strangers.every(isValueLike)))) return;
    const message =
      `In ${where}, ${name} holds an object that is not on the blackboard or near the host, so a save copies it. ` +
      "If it is one of the game's, give the runtime the option objects, or keep its id. If it is not, write { ...value } or [...list].";
    this.warnings.push({ code: "local-copied", message });
  }

  private tryWriting(value: unknown, frame: Frame): Value | Unsavable {
    const { writer } = this;
    const { length } = writer.table;
    writer.strangers.length = 0;
    this.seen.add(value);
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
