import { isObject, messageOf, put, refuse } from "@watchword/checks";
import type { Chart } from "../chart/chart.ts";
import type { Npc } from "../chart/definition.ts";
import type { Brain } from "./brain.ts";

const OWNER = /* @__PURE__ */ Symbol("brain");

/** One pair of functions for all blackboards, so that they can share a hidden class. */
const MOOD: PropertyDescriptor & ThisType<{ [OWNER]: Brain }> = {
  get() {
    return this[OWNER].mood;
  },
  set() {
    throw new TypeError(
      `Brain "${this[OWNER].id}": blackboard.mood is for reading only. To change state, signal a trigger.`,
    );
  },
};

function callBlackboard(chart: Chart, { id, host }: Brain): unknown {
  if (!chart.blackboard) return {};
  try {
    return chart.blackboard(host);
  } catch (cause) {
    if (host !== undefined || chart.blackboard.length === 0 || !(cause instanceof TypeError)) throw cause;
    throw new TypeError(
      `Brain "${id}" has no host, and its blackboard function threw: ${messageOf(cause)}. Spawn it with { host }.`,
      { cause },
    );
  }
}

/** What a definition's `blackboard` gives for a brain. */
export function initialFields(chart: Chart, brain: Brain): Record<string, unknown> {
  const fields = callBlackboard(chart, brain);
  if (!isObject(fields)) {
    refuse(`Brain "${brain.id}": what blackboard returned`, fields, "an object", "Write () => ({ … }), with brackets.");
  }
  if (Object.getPrototypeOf(Object.getPrototypeOf(fields) ?? Object.prototype) !== null) {
    throw new TypeError(
      `Brain "${brain.id}": the blackboard is an instance of a class, but must be plain data. Keep that in the host.`,
    );
  }
  for (const field of Object.keys(fields)) {
    if (Object.getOwnPropertyDescriptor(fields, field)?.get) {
      throw new TypeError(
        `Brain "${brain.id}": blackboard.${field} is a getter, but must be plain data. Make it a function of the blackboard.`,
      );
    }
    if (field === "mood") {
      throw new TypeError(
        `Brain "${brain.id}": blackboard.mood is read-only, and holds the name of the state. Give the field another name.`,
      );
    }
    chart.fields.add(field);
  }
  for (const field of chart.timestamps) {
    if (!Object.hasOwn(fields, field))
      refuse(`Brain "${brain.id}": each of timestamps`, field, "a field of the blackboard");
  }
  return fields;
}

/** A shallow copy of the initial fields, with a `mood` that can only be read and is not enumerable. */
export function createBlackboard(chart: Chart, brain: Brain): Npc["blackboard"] {
  const fields = initialFields(chart, brain);
  // A copy that is made by spreading gets a hidden class of its own as soon as a key is added to it.
  const blackboard = {};
  for (const key of Reflect.ownKeys(fields)) put(blackboard, key, fields[key as string]);
  Object.defineProperty(blackboard, OWNER, { value: brain });
  return Object.defineProperty(blackboard, "mood", MOOD) as Npc["blackboard"];
}

/** Gives a blackboard other fields, in their order. It stays the same object, since the game may hold it. */
export function refill(blackboard: object, fields: Record<string, unknown>): void {
  const old = Object.keys(blackboard);
  const keys = Object.keys(fields);
  // Deleting makes an object slow, so do it only where the keys differ.
  if (old.some((key, index) => key !== keys[index])) for (const key of old) Reflect.deleteProperty(blackboard, key);
  for (const key of keys) put(blackboard, key, fields[key]);
}
