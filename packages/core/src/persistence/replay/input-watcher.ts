import type { Json } from "../save/codec.ts";
import { firstMismatch } from "../save/compare.ts";
import type { AllUnchanged, Mark, System, Unchanged, WatchedInputs, WatchedPose } from "../system.ts";
import type { Setting } from "./format.ts";
import { weightOf } from "./hash.ts";
import { PoseTable } from "./pose-table.ts";

type Encode = (system: string, value: unknown) => Json;

/** The inputs that a system lists after one call of `Unchanged`, and what it said of them in that call. */
class Source {
  pose: WatchedPose | undefined = undefined;
  /** NaN equals nothing, so a new source is read. */
  a: Mark = NaN;
  b: Mark = undefined;
  c: Mark = undefined;
  d: Mark = undefined;
  keys: string[] = [];
  /** Its pose's row in the table, or -1. A source that has a pose lists one input, always by the same key. */
  row = -1;

  constructor(readonly owner: object) {}
}

/** What has changed among all systems' inputs. A replay removes before it writes. */
interface Changes {
  readonly gone: Setting[];
  readonly written: Setting[];
}

/** One system's inputs, as they were last read. */
class SystemInputs {
  /** By key. The value of an input that has a pose is not kept, since the simulation changes it on every tick. */
  private readonly known = new Map<string, { readonly value: Json | undefined; readonly reading: number }>();
  /** In the order in which the system names them, which seldom changes. */
  private readonly sources: Source[] = [];
  /** For the inputs that it lists before any call of `Unchanged`, as most systems do all of theirs. */
  private readonly unnamed = new Source(this);
  /** The last call of `AllUnchanged`, with the rows of its owners' poses once those are needed. */
  private run:
    { readonly start: number; readonly count: number; readonly edits: number; rows?: Set<number> } | undefined;
  private reading = 0;

  // These last for one reading.
  private next = 0;
  private current = this.unnamed;
  /** The sources from the first that was out of order, until they are named. */
  private displaced: Map<object, Source> | undefined;
  /** The keys that are gone unless they are listed again. */
  private doubtful: string[] = [];

  constructor(
    private readonly name: string,
    private readonly inputs: WatchedInputs,
    private readonly poses: PoseTable,
    private readonly encode: Encode,
  ) {}

  /** Reads what may have changed, and adds to `changes` what has. */
  read(changes: Changes | undefined): void {
    const { name, known, sources } = this;
    const reading = ++this.reading;
    this.next = 0;
    this.reopen(this.unnamed);
    for (const [key, value] of this.inputs.read(this.unchanged, this.allUnchanged)) {
      const { current } = this;
      const { pose } = current;
      current.keys.push(key);
      if (pose && current.row < 0) current.row = this.poses.add(pose, weightOf(key));
      const json = changes || !pose ? this.encode(name, value) : undefined;
      if (changes && (pose || firstMismatch(known.get(key)?.value, json))) changes.written.push([name, key, json!]);
      known.set(key, { value: pose ? undefined : json, reading });
    }
    if (this.next < sources.length) for (const source of sources.splice(this.next)) this.reopen(source);
    for (const source of this.displaced?.values() ?? []) this.reopen(source);
    this.displaced = undefined;
    for (const key of this.doubtful.splice(0)) {
      if (known.get(key)?.reading !== reading && known.delete(key)) changes?.gone.push([name, key]);
    }
  }

  private readonly unchanged: Unchanged = (owner, pose, a, b, c, d) => {
    const expected = this.sources[this.next];
    const source = expected?.owner === owner ? expected : this.find(owner);
    this.next++;
    const same = source.pose === pose && source.a === a && source.b === b && source.c === c && source.d === d;
    const { moved } = this.poses;
    if (same && !(moved.size > 0 && moved.has(source.row))) return true;
    this.reopen(source, pose);
    source.pose = pose;
    source.a = a;
    source.b = b;
    source.c = c;
    source.d = d;
    return false;
  };

  private readonly allUnchanged: AllUnchanged = (count, edits) => {
    const { run, next: start } = this;
    if (this.displaced || run?.start !== start || run.count !== count || run.edits !== edits) {
      this.run = { start, count, edits };
      return false;
    }
    for (const row of this.poses.moved) {
      run.rows ??= new Set(this.sources.slice(start, start + count).map((source) => source.row));
      if (run.rows.has(row)) return false;
    }
    this.next += count;
    return true;
  };

  private find(owner: object): Source {
    const { sources } = this;
    this.displaced ??= new Map(sources.splice(this.next).map((source) => [source.owner, source]));
    const source = this.displaced.get(owner) ?? new Source(owner);
    this.displaced.delete(owner);
    sources.push(source);
    return source;
  }

  /** Takes a source's inputs from it. It gets those that are listed next, and keeps its row if it still has that `pose`. */
  private reopen(source: Source, pose?: WatchedPose): void {
    const { keys, row } = source;
    if (row >= 0 && source.pose !== pose) {
      this.poses.remove(row, weightOf(keys[0]!));
      source.row = -1;
    }
    for (const key of keys.splice(0)) this.doubtful.push(key);
    this.current = source;
  }
}

/** Finds what the game has changed in the systems' inputs, at little cost for those that it has left alone. */
export class InputWatcher {
  readonly poses = new PoseTable();
  private readonly bySystem = new Map<System, SystemInputs>();

  constructor(
    private readonly systems: readonly System[],
    private readonly encode: Encode,
  ) {}

  /** Takes the inputs as they are: what has changed since the last look was the simulation's doing. */
  accept(): void {
    this.read(undefined);
  }

  /** What has changed since the last look. */
  changes(): Setting[] {
    const changes: Changes = { gone: [], written: [] };
    this.read(changes);
    return changes.gone.concat(changes.written);
  }

  private read(changes: Changes | undefined): void {
    const { poses, bySystem } = this;
    poses.update(changes !== undefined);
    for (const system of this.systems) {
      if (!system.inputs) continue;
      if (!bySystem.has(system)) bySystem.set(system, new SystemInputs(system.name, system.inputs, poses, this.encode));
      bySystem.get(system)!.read(changes);
    }
  }
}
