import { anything, checkObject, checkWhole, fields } from "@watchword/checks";
import type { BrainPart } from "../../brain/brain-part.ts";
import type { ErrorClass, Json } from "../save/codec.ts";
import { openDocument } from "../save/document.ts";
import type { SavedBrain, Snapshot } from "../save/format.ts";
import { brainReader, checkTickRate, readSystems } from "../save/read-save.ts";

export const PARCEL_FORMAT = "watchword parcel";
export const PARCEL_VERSION = 2;

/** One serialised brain, as returned by `release`, for `adopt` to take into another runtime. It is plain JSON. */
export interface Parcel {
  /** Marks the JSON as a parcel. */
  readonly format: typeof PARCEL_FORMAT;
  /** The version of the format. */
  readonly version: number;
  /** The sender's ticks per second. */
  readonly tickRate: number;
  /** The sender's tick at the release. */
  readonly tick: number;
  /** The brain's state. */
  readonly brain: SavedBrain;
  /** Each system's data about the brain, from its `luggage`. */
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
    brain: brainReader(tick, parts, errors)(brain),
    luggage: readSystems(systems, errors),
  };
}
