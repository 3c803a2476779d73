import {
  anything,
  checkAmount,
  checkArray,
  checkBoolean,
  checkFinite,
  checkName,
  checkObject,
  checkPart,
  checkText,
  checkWhole,
  fields,
  fits,
  formatPath,
  isObject,
  listOf,
  oneOf,
  orNull,
  refuse,
  show,
  type Check,
} from "@watchword/checks";
import { MAX_SLACK } from "../../time/frame-pacer.ts";
import { checkSavedTransition } from "../../chart/saved-state.ts";
import type { ResumePoint } from "../../tasks/resume-point.ts";
import type { BrainPart } from "../../brain/brain-part.ts";
import { frames } from "../frame-store.ts";
import { decode, Decoder, type ErrorClass } from "./codec.ts";
import { openDocument } from "./document.ts";
import { isCarrying, SAVE_FORMAT, SAVE_VERSION, type Save, type Snapshot } from "./format.ts";

/** A save that has been checked and decoded. */
export interface Contents extends Omit<Save, "brains" | "systems" | "format" | "version"> {
  readonly brains: readonly Snapshot[];
  readonly systems: ReadonlyMap<string, unknown>;
}

/** A deadline may lie beyond the safe integers: nothing stops a sleep of a million years. */
function dueFrom(earliest: number): Check {
  return (what, due) =>
    (Number.isInteger(due) && (due as number) >= earliest) || refuse(what, due, `a whole tick, ${earliest} or later`);
}

/** Checks a resume point of a save that was made on `tick`. */
function pointChecker(tick: number): Check {
  const checkDue = dueFrom(tick);
  const checkPoint = orNull((what, value) => {
    checkFields(what, value);
    const { wait, result, due } = value as ResumePoint;
    if (wait === "sleep" && !result) checkPart(what, "due", checkDue, due);
  });
  const checkFields = fields({
    wait: checkName,
    "at?": checkWhole,
    "arms?": listOf(checkPoint),
    "due?": anything,
    "early?": checkFinite,
    "data?": anything,
    "result?": fields({ failed: checkBoolean, value: anything }),
    "kept?": checkWhole,
    "landing?": checkWhole,
  });
  return checkPoint;
}

function checkBlackboard(what: string, value: unknown): void {
  if (Object.getPrototypeOf(checkObject(what, value)) !== Object.prototype) refuse(what, value, "a plain object");
  if (Object.hasOwn(value as object, "mood")) throw new TypeError(`${what} has a mood, a reserved field.`);
}

const isWord = (word: unknown): boolean => typeof word === "number" && word === (word | 0);

function checkRandom(what: string, value: unknown): void {
  const words = checkArray(what, value);
  // Unlike `every`, `findIndex` visits the holes of a sparse list.
  const wrong = words.length !== 4 || words.findIndex((word) => !isWord(word)) >= 0 || !words.some(Boolean);
  if (wrong) refuse(what, words, "four 32-bit integers, not all zero");
}

/** Returns the function that checks and decodes a brain that was saved on `tick`, and that `path` leads to at each call. */
export function brainReader(
  tick: number,
  parts: readonly BrainPart[],
  errors: readonly ErrorClass[],
  path: (string | number)[] = ["brain"],
): (json: unknown) => Snapshot {
  const decoder = new Decoder(path, errors);
  const blackboards = new Decoder(path, false);
  const due = dueFrom(tick + 1);
  const point = pointChecker(tick);
  const checkSnapshot = fields({
    id: checkName,
    name: checkName,
    serial: anything,
    status: oneOf("running", "faulted"),
    mood: checkText,
    blackboard: checkBlackboard,
    "deleted?": listOf(checkText),
    random: checkRandom,
    "after?": listOf(
      fields({ to: orNull(checkText), delay: orNull(checkAmount), due: orNull(due), "early?": checkFinite }),
    ),
    "body?": (what, body) => body === "ended" || body === "declined" || body === "asked" || point(what, body),
    "reaction?": fields({ trigger: checkName, payload: anything, place: point }),
    "held?": checkSavedTransition,
    "deferred?": checkSavedTransition,
    "backlog?": listOf(fields({ trigger: checkName, payload: anything })),
    "directed?": checkBoolean,
    "frames?": anything,
    ...Object.fromEntries(parts.map((part) => [`${part.key}?`, part.checker(due)])),
  });

  return (json) => {
    const brain = { ...(isObject(json) ? json : checkObject(formatPath(path), json)) };
    if (brain.blackboard !== undefined) brain.blackboard = blackboards.child("blackboard", brain.blackboard);
    for (const key in brain)
      if (isCarrying(key) && brain[key] !== undefined) brain[key] = decoder.child(key, brain[key]);
    if (!fits(checkSnapshot, brain)) checkSnapshot(formatPath(path), brain);
    frames.store?.unseal(path, brain as Snapshot);
    return brain as Snapshot;
  };
}

export const checkTickRate: Check = (what, rate) => checkFinite(what, rate) > 0 || refuse(what, rate, "above 0");

/** Decodes each system's part of a save or a parcel. */
export function readSystems(systems: object, errors: readonly ErrorClass[]): Map<string, unknown> {
  return new Map(Object.entries(systems).map(([name, json]) => [name, decode(json, ["systems", name], errors)]));
}

function checkCarry(what: string, value: unknown): void {
  const carry = checkFinite(what, value);
  if (carry < 0 || carry >= 1000) refuse(what, carry, "from 0 up to 1000");
}

function checkSlack(what: string, value: unknown): void {
  if (Math.abs(checkFinite(what, value)) > MAX_SLACK) refuse(what, value, `within ${MAX_SLACK} of 0`);
}

const checkSave = /* @__PURE__ */ fields({
  format: anything,
  version: anything,
  tickRate: checkTickRate,
  tick: checkWhole,
  carry: checkCarry,
  "slack?": checkSlack,
  seed: checkFinite,
  spawned: checkWhole,
  brains: checkArray,
  systems: checkObject,
});

/** Checks all of a save that can be checked without its definitions and systems. */
export function readSave(source: unknown, parts: readonly BrainPart[], errors: readonly ErrorClass[]): Contents {
  const save = openDocument<Save>(source, SAVE_FORMAT, SAVE_VERSION, checkSave);
  const path = ["brains", 0];
  const readBrain = brainReader(save.tick, parts, errors, path);
  const ids = new Set<string>();
  let serial = 0;
  const checkSerial: Check = (what, value) => (serial = checkWhole(what, value, serial + 1, save.spawned));
  const brains = [...save.brains].map((json, index) => {
    path[1] = index;
    const brain = readBrain(json);
    if (!fits(checkSerial, brain.serial)) checkSerial(`brains[${index}].serial`, brain.serial);
    if (ids.add(brain.id).size === index) throw new Error(`It has two brains with the id ${show(brain.id)}.`);
    return brain;
  });
  return { ...save, brains, systems: readSystems(save.systems, errors) };
}
