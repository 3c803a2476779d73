import {
  checkArray,
  checkBoolean,
  checkFinite,
  checkName,
  checkVec,
  checkWhole,
  fields,
  listOf,
  type Check,
} from "@watchword/checks";
import type { Vec } from "@watchword/space";
import type { SavedSearch } from "./search-map.ts";

/** The task that a guard has taken on. */
export interface Duty {
  /** The id of its brain. */
  readonly id: string;
  /** It is chasing or searching, rather than investigating. */
  readonly hunting: boolean;
  /** Where it has offered to go, or is searching. */
  place?: Vec | undefined;
  /** How hard that place was to get to when it offered, or -1 once it has set off. */
  rank?: number;
  /** Its rank is the straight line: its walk has not been measured. */
  estimated?: boolean;
}

/** A search, with the time of the report that began it, in game milliseconds. */
export type SavedSharedSearch = SavedSearch & { readonly since: number };

export interface SavedSquad {
  readonly cellSize: number;
  readonly duties: readonly Duty[];
  /** The work that the runtime's squads have done since the last tick. */
  readonly spent?: number;
  readonly searches?: readonly SavedSharedSearch[];
  /** Which of those each guard is on. */
  readonly hunters?: readonly { readonly id: string; readonly search: number }[];
  /** In older saves, in place of both: the one search of all who hunt. */
  readonly search?: SavedSharedSearch;
}

/** What a guard takes along to another runtime's squad. */
export interface PackedDuty extends Pick<SavedSquad, "search"> {
  readonly duty?: Duty;
}

const duty = /* @__PURE__ */ fields({
  id: checkName,
  hunting: checkBoolean,
  "place?": checkVec,
  "rank?": checkFinite,
  "estimated?": checkBoolean,
});
/** A search has thousands of them, so they are gone through one by one only to name a wrong one. */
const numbers: Check = (what, list) =>
  checkArray(what, list).every((item) => Number.isFinite(item)) || listOf(checkFinite)(what, list);
const search = /* @__PURE__ */ fields({
  since: checkFinite,
  origin: checkVec,
  steps: checkWhole,
  cells: numbers,
  front: numbers,
});

export const checkSavedSquad = /* @__PURE__ */ fields({
  cellSize: checkFinite,
  "spent?": checkFinite,
  duties: /* @__PURE__ */ listOf(duty),
  "searches?": /* @__PURE__ */ listOf(search),
  "hunters?": /* @__PURE__ */ listOf(/* @__PURE__ */ fields({ id: checkName, search: checkWhole })),
  "search?": search,
});
export const checkPackedDuty = /* @__PURE__ */ fields({ "duty?": duty, "search?": search });
