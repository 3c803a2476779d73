import { anything, checkObject, checkWhole, fields } from "@watchword/checks";
import type { BrainPart } from "../brain-part.ts";
import type { ErrorClass, Json } from "../save/codec.ts";
import { openDocument } from "../save/document.ts";
import type { SavedBrain, Snapshot } from "../save/format.ts";
import { brainReader, checkTickRate, readSystems } from "../save/read-save.ts";

export const PARCEL_FORMAT = "watchword parcel";
export const PARCEL_VERSION = 1;

/** One brain on its way to another runtime. It is plain JSON. */
export interface Parcel {
  readonly format: typeof PARCEL_FORMAT;
  readonly version: number;
  /** The sender's ticks per second. */
  readonly tickRate: number;
  /** The sender's tick at the release. */
  readonly tick: number;
  readonly brain: SavedBrain;
  /** Each system's luggage. */
  readonly systems: { [name: string]: Json };
}

/** A parcel that has been checked and decoded. */
export interface Opened extends Pick<Parcel, "tickRate" | "tick"> {
  readonly brain: Snapshot;
  readonly luggage: ReadonlyMap<string, unknown>;
}

const checkParcel = /* @__PURE__ */ fields({
  format: anything,
  version: anything,
  tickRate: checkTickRate,
  tick: checkWhole,
  brain: checkObject,
  systems: checkObject,
});

/** Checks all of a parcel that can be checked without its definition and systems. */
export function readParcel(source: unknown, parts: readonly BrainPart[], errors: readonly ErrorClass[]): Opened {
  const { tickRate, tick, brain, systems } = openDocument<Parcel>(source, PARCEL_FORMAT, PARCEL_VERSION, checkParcel);
  return {
    tickRate,
    tick,
    brain: brainReader(tick, parts, errors)(brain, ["brain"]),
    luggage: readSystems(systems, errors),
  };
}
