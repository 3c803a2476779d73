import type { Runner } from "../../brain/runner.ts";
import type { Waiter } from "../../tasks/task-tree.ts";
import type { PersistentEngine } from "../persistent-engine.ts";
import type { Json } from "../save/codec.ts";
import type { Difference } from "../save/compare.ts";
import { DIGEST_MASK, type Digest } from "./format.ts";
import { hashOf, hashText, mix, weightOf } from "./hash.ts";
import { waitsOf, type Monitor } from "./monitor.ts";

/** So many brains are all read on every tick. Of more, those that have run are, and a few others in turns. */
const READ_ALL = 128;
const READ_IN_TURN = 8;
/** The numbers of a digest that a difference can name, by their places in it. */
const PARTS = ["brains", "events", "poses", "systems"] as const;
const BRAINS = 0;
const EVENTS = 1;
const SYSTEMS = 3;
const WHOSE = 4;

/** A brain as it was last read. */
interface Reading {
  readonly weight: number;
  hash: number;
  waits: readonly Waiter[];
  /** The hash of their kinds. */
  kinds: number;
}

const hashKinds = (waits: readonly Waiter[]): number => waits.reduce((hash, { kind }) => mix(hash, hashText(kind)), 0);

/**
 * Works out the digest of each tick, for a recorder and a replay alike. A brain changes almost only when it runs, so the
 * hashes of the others are kept. Every chapter has a new one, and so a digest is the same however the run got there.
 */
export class Digester {
  private readonly readings = new Map<Runner, Reading>();
  private readonly ran = new Set<Runner>();
  /** Where the reading in turns has got to. */
  private turn: Iterator<Runner, undefined> | undefined;
  /** The sum of the readings' hashes, and the same with each times its weight. */
  private sum = 0;
  private weighted = 0;

  constructor(
    private readonly engine: PersistentEngine,
    private readonly monitor: Monitor,
  ) {
    for (const runner of engine.roster.values()) {
      this.readWaits(runner);
      this.read(runner);
    }
  }

  hasRun(runner: Runner): void {
    this.ran.add(runner);
  }

  /** The digest of the tick that has just ended. The monitor must have read the inputs since. */
  digest(events: readonly Json[]): Digest {
    let happened = 0;
    let whose = 0;
    const note = (id: string, hash: number): void => {
      happened = (happened + hash) | 0;
      whose = (whose + Math.imul(hash, weightOf(id))) | 0;
    };
    // Each brain's events count in their order. That between brains follows from the rules.
    const told = new Map<string, number>();
    for (const event of events as readonly { brain: string }[])
      told.set(event.brain, mix(told.get(event.brain) ?? 0, hashOf(event)));
    for (const [id, hash] of told) note(id, hash);

    for (const runner of this.ran) {
      if (runner.status === "despawned") {
        this.forget(runner);
        continue;
      }
      if (this.readWaits(runner) || told.has(runner.id)) note(runner.id, hashOf(this.monitor.saveBrain(runner)));
      this.read(runner);
    }
    this.ran.clear();
    this.readInTurn();
    const poses = this.monitor.inputs.poses.hash();
    return [this.sum, happened, poses, this.hashSystems(), this.weighted + whose].map((hash) => hash & DIGEST_MASK);
  }

  /** Whether it found the runtime as the tick with that digest left it, as far as it can tell. */
  matches(digest: Digest): boolean {
    return digest[BRAINS] === (this.sum & DIGEST_MASK) && digest[SYSTEMS] === (this.hashSystems() & DIGEST_MASK);
  }

  /** What two digests tell of a difference. If it lies in one brain alone, they tell in which. */
  compare(expected: Digest, found: Digest): Omit<Difference, "tick"> | undefined {
    const part = PARTS.findIndex((_, index) => expected[index] !== found[index]);
    if (part < 0) return undefined;
    const gap = (index: number): number => found[index]! - expected[index]!;
    const explains = (id: string): boolean =>
      ((Math.imul(gap(BRAINS) + gap(EVENTS), weightOf(id)) - gap(WHOSE)) & DIGEST_MASK) === 0;
    const suspects = part <= EVENTS ? [...this.engine.roster.keys()].filter(explains) : [];
    const brain = suspects.length === 1 ? suspects[0] : undefined;
    return { brain, field: `digest.${PARTS[part]}`, expected: expected[part], found: found[part] };
  }

  /** Returns whether any of its waits has begun or ended since it was last read. */
  private readWaits(runner: Runner): boolean {
    const waits = waitsOf(runner);
    const reading = this.readings.get(runner);
    if (reading?.waits.length === waits.length && waits.every((wait, index) => wait === reading.waits[index]))
      return false;
    if (reading) Object.assign(reading, { waits, kinds: hashKinds(waits) });
    else this.readings.set(runner, { weight: weightOf(runner.id), hash: 0, waits, kinds: hashKinds(waits) });
    return true;
  }

  private read(runner: Runner): void {
    const reading = this.readings.get(runner);
    if (!reading) return;
    const flags = +(runner.status === "running") + 2 * +runner.frozen + 4 * +runner.transitionHeld;
    let hash = mix(mix(reading.weight, reading.kinds), flags);
    hash = mix(mix(hash, hashText(runner.mood)), hashOf(runner.timeScale));
    for (const word of runner.stream.save()) hash = mix(hash, word);
    this.setHash(reading, mix(hash, hashOf(runner.npc.blackboard)));
  }

  /** Finds what has been written to a brain from outside its turns. */
  private readInTurn(): void {
    const { roster } = this.engine;
    for (let left = roster.size <= READ_ALL ? roster.size : READ_IN_TURN; left > 0; left--) {
      this.read(this.turn?.next().value ?? (this.turn = roster.values()).next().value!);
    }
  }

  private forget(runner: Runner): void {
    const reading = this.readings.get(runner);
    if (reading) this.setHash(reading, 0);
    this.readings.delete(runner);
  }

  private setHash(reading: Reading, hash: number): void {
    const change = hash - reading.hash;
    reading.hash = hash;
    this.sum = (this.sum + change) | 0;
    this.weighted = (this.weighted + Math.imul(change, reading.weight)) | 0;
  }

  private hashSystems(): number {
    let sum = 0;
    for (const system of this.engine.systems) {
      const state = system.digestState ? system.digestState() : system.save?.();
      if (state !== undefined) sum = (sum + mix(hashText(system.name), hashOf(state))) | 0;
    }
    return sum;
  }
}
