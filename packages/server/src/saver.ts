import { saveWithFallback, type Brain, type EarlierState, type Runtime, type Save } from "@watchword/core";

/** A brain that could not be saved, though it could the last time. */
export interface Failure {
  readonly id: string;
  readonly error: unknown;
}

/** Parses what core has accepted, which may begin with a byte order mark. */
const parse = (text: string): unknown => JSON.parse(text.trimStart());

function isDisposed({ events$ }: Runtime): boolean {
  let completed = false;
  events$.subscribe({ complete: () => (completed = true) }).unsubscribe();
  return completed;
}

/** Saves a zone's runtime, with the last good state of each brain that cannot be saved. */
export class Saver {
  /** By the brain's serial, since a newcomer may have the id of one that has gone. */
  #lastGood = new Map<number, EarlierState>();
  #failing = new Set<number>();

  constructor(private readonly ai: Runtime) {}

  /** Takes a save that has just been loaded as each brain's last good state. */
  loaded(saved: string): void {
    this.#remember(parse(saved) as Save);
  }

  /** Takes a brain's parcel as its last good state. */
  adopted({ serial }: Brain, parcel: string): void {
    this.#lastGood.set(serial, parse(parcel) as EarlierState);
  }

  /** Returns the save's text, and the brains that have begun to fail. Throws if there can be no save at all. */
  save(): { readonly saved: string; readonly failures: readonly Failure[] } {
    if (isDisposed(this.ai))
      throw new Error("The zone's runtime has been disposed, and its brains with it. Close the zone first.");
    const failing = new Set<number>();
    const failures: Failure[] = [];
    const save = saveWithFallback(this.ai, ({ id, serial }, error) => {
      failing.add(serial);
      if (!this.#failing.has(serial)) failures.push({ id, error });
      return this.#lastGood.get(serial);
    });
    const saved = JSON.stringify(save);
    this.#failing = failing;
    this.#remember(save);
    return { saved, failures };
  }

  #remember({ tickRate, tick, brains }: Save): void {
    const before = this.#lastGood;
    this.#lastGood = new Map();
    for (const brain of brains) {
      const serial = brain.serial as number;
      const state = this.#failing.has(serial) ? before.get(serial) : { tickRate, tick, brain };
      if (state) this.#lastGood.set(serial, state);
    }
  }
}
