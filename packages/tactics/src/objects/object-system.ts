import { checkWhole, fields, listOf, show } from "@watchword/checks";
import type { ArrivingWait, Inputs, Runtime, SavedWait, System } from "@watchword/core";
import type { Surroundings } from "../surroundings.ts";
import type { WorkQueue } from "../work-queue.ts";
import { Catalogue } from "./catalogue.ts";
import { claimShape, type ClaimTicket, type Counter, type SavedClaim } from "./claim-ticket.ts";
import { NoneFree, ObjectGone } from "./errors.ts";
import { isTwin, readObject, type SmartObject } from "./smart-object.ts";

/** The name of the wait that holds a claim. */
export const CLAIM = "objects.claim";

interface SavedObjects {
  readonly objects: readonly SmartObject[];
  readonly named: number;
}

const bySerial = (a: ClaimTicket, b: ClaimTicket): number => a.brain.serial - b.brain.serial || a.number - b.number;

/**
 * Saves the objects, and looks after the claims on them. A change to an object has no effect on any brain until one of the
 * hooks finds it, so a replay needs only the objects as they were at each tick, and whose claims a new one has displaced.
 */
export class ObjectSystem implements System<SavedObjects>, Counter {
  readonly name = "smart objects";
  readonly errors = [NoneFree, ObjectGone];
  readonly catalogue = new Catalogue<ClaimTicket>();
  readonly holders = new Set<ClaimTicket>();
  readonly queuers = new Set<ClaimTicket>();
  readonly luggage: NonNullable<System["luggage"]> = {
    check: (_, waits) => checkClaims(waits),
    unpack: (_brain, _part, { waits }) => this.admit(waits),
  };
  readonly inputs: Inputs = {
    read: () => [
      ["named", this.catalogue.named],
      ...this.catalogue.list().map((object) => [`object ${object.id}`, object] as const),
      ...[...this.holders].flatMap(({ isDisplaced, number }) =>
        isDisplaced ? [[`displaced ${number}`, true] as const] : [],
      ),
    ],
    write: (key, value) => {
      if (key === "named") this.catalogue.named = checkWhole(key, value);
      else if (key.startsWith("displaced "))
        [...this.holders].find(({ number }) => value && key === `displaced ${number}`)?.displace();
      else if (value) this.catalogue.put(readObject(key, value));
      else this.catalogue.delete(key.slice("object ".length));
    },
  };

  constructor(
    readonly ai: Runtime,
    readonly surroundings: Surroundings,
    readonly queue: WorkQueue,
    private readonly checkKind: (what: string, kind: string | undefined) => unknown,
  ) {}

  start(): void {
    if (!this.catalogue.changed) return;
    this.catalogue.changed = false;
    const lost = [...this.holders].filter((ticket) => ticket.isLost);
    for (const ticket of lost.sort(bySerial)) if (this.holders.has(ticket)) ticket.verify();
  }

  move(): void {
    this.start();
  }

  /** Those who queue keep their numbers, and so are served before any newcomer. */
  callQueue(): void {
    for (const ticket of this.queuers) ticket.wait();
  }

  save(): SavedObjects {
    return { objects: this.catalogue.list(), named: this.catalogue.named };
  }

  check(saved: unknown, waits: readonly SavedWait[]): void {
    const checkObject = (what: string, object: unknown): unknown =>
      this.checkKind(`${what}.kind`, readObject(what, object).kind);
    fields({ objects: listOf(checkObject), named: checkWhole })("saved", saved);
    checkClaims(waits);
  }

  load({ objects, named }: SavedObjects): void {
    this.catalogue.replaceAll(objects.map((object) => readObject("saved", object)));
    this.catalogue.named = named;
  }

  /** An adopted brain keeps its claim if the same object is here and free. One that has none joins the end of the line. */
  private admit(waits: readonly ArrivingWait[]): void {
    const { catalogue } = this;
    for (const wait of waits.filter(({ name }) => name === CLAIM)) {
      const { object: id, slot = 0, noted, displaced } = wait.saved as SavedClaim;
      if (id === undefined) {
        wait.saved = { number: this.queue.issue() };
        continue;
      }
      const here = catalogue.get(id);
      if (
        displaced ||
        !here ||
        !noted ||
        !isTwin(here, noted) ||
        !catalogue.offers(id, slot) ||
        catalogue.holderOf(id, slot)
      )
        wait.startOver();
    }
  }

  reconcile(waits: readonly ArrivingWait[]): void {
    const earlier = new Set(waits.map(({ brain }) => brain));
    const taken = new Set<string>();
    for (const wait of waits.filter(({ name }) => name === CLAIM)) {
      const { object, slot = 0, displaced } = wait.saved as SavedClaim;
      if (object === undefined || displaced) continue;
      const holder = this.catalogue.holderOf(object, slot);
      if ((holder && !earlier.has(holder.brain.id)) || taken.has(`${slot} ${object}`)) wait.startOver();
      taken.add(`${slot} ${object}`);
    }
  }
}

function checkClaims(waits: readonly SavedWait[]): void {
  const checkClaim = claimShape();
  for (const { name, brain, saved } of waits) if (name === CLAIM) checkClaim(`The claim of ${show(brain)}`, saved);
}
