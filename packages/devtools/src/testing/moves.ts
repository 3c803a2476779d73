import { isObject, listNames, refuse, show } from "@watchword/checks";
import type { AnyDefinition } from "@watchword/core";
import { heard, type Heard } from "@watchword/perception";
import type * as FastCheck from "fast-check";
import { isMap, isSet } from "../built-ins.ts";
import type { Harness } from "./harness.ts";

/** One line of a story: a call of a harness's. */
export type Move =
  | readonly ["signal", trigger: string, payload?: unknown]
  | readonly ["step", ticks: number]
  | readonly ["see", position: { readonly x: number; readonly y: number }]
  | readonly ["hide"];

/** These come from the harness's senses, unless payloads are given for them. */
export const SENSED = [
  "sighted",
  "lostSight",
  "noticed",
  "lost",
  "forgotten",
  "suspicious",
  "alerted",
  "calm",
] as const;

/** What perception's `heard` is sent with, unless payloads are given for it. */
const NOISES: readonly Heard[] = [
  { id: "stranger", sense: "hearing", position: { x: 7, y: 2 }, loudness: 1, strength: 0.5, attitude: "hostile" },
  { id: "stranger", sense: "hearing", position: { x: -1, y: 0 }, loudness: 2, strength: 1, attitude: "hostile" },
  { id: "friend", sense: "hearing", position: { x: 0, y: -9 }, loudness: 1, strength: 0.25, attitude: "friendly" },
];

/** Any one move that the definition could hear of. */
export function anyMove(
  fc: typeof FastCheck,
  definition: AnyDefinition,
  payloads: Readonly<Record<string, unknown>>,
  maxTicks: number,
): FastCheck.Arbitrary<Move> {
  const names = Object.keys(definition.triggers ?? {});
  const stray = Object.keys(payloads).find((name) => !names.includes(name));
  if (stray !== undefined)
    throw new TypeError(`explore: payloads names ${show(stray)}. ${listNames(stray, "triggers", names)}`);

  const isSensed = (name: string): boolean =>
    !Object.hasOwn(payloads, name) && (SENSED as readonly string[]).includes(name);
  const signals = names.flatMap((name): FastCheck.Arbitrary<Move>[] => {
    const values = Object.hasOwn(payloads, name)
      ? payloads[name]
      : Reflect.get(definition.triggers!, name) === heard
        ? NOISES
        : undefined;
    if (isSensed(name) || (Array.isArray(values) && values.length === 0)) return [];
    if (values === undefined) return [fc.constant(["signal", name])];
    if (!Array.isArray(values) && !(isObject(values) && "generate" in values))
      refuse(`explore: payloads.${name}`, values, "a list of values, or a fast-check arbitrary");
    const payload = Array.isArray(values)
      ? fc.constantFrom(...(values as unknown[]))
      : (values as unknown as FastCheck.Arbitrary<unknown>);
    return [fc.tuple(fc.constant("signal" as const), fc.constant(name), payload)];
  });
  const coordinate = fc.integer({ min: -10, max: 10 });
  const sights: FastCheck.Arbitrary<Move>[] = names.some(isSensed)
    ? [
        fc.tuple(fc.constant("see" as const), fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true })),
        fc.constant(["hide"]),
      ]
    : [];
  // Short delays find races, and long ones outlast timers.
  const delays = [1, Math.ceil(maxTicks / 30), maxTicks].map((max) => fc.integer({ min: 1, max }));
  const step = fc.tuple(fc.constant("step" as const), fc.oneof(...delays));
  const deeds = [...signals, ...sights];
  return deeds.length === 0
    ? step
    : fc.oneof({ weight: 3, arbitrary: fc.oneof(...deeds) }, { weight: 2, arbitrary: step });
}

/** A copy of plain data, since a brain may change a payload, and the next story needs it as it was. */
function fresh(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(fresh);
  if (!isObject(value)) return value;
  if (isSet(value)) return new Set([...value].map(fresh));
  if (isMap(value)) return new Map(fresh([...value]) as [unknown, unknown][]);
  if (Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) !== null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, fresh(field)]));
}

/** Makes a move, and calls `check` after it and after each of its ticks. Stops as soon as `check` gives something. */
export function perform<T>(harness: Harness, move: Move, check: () => T | undefined): T | undefined {
  if (move[0] === "signal") harness.signal(move[1], fresh(move[2]));
  else if (move[0] === "see") harness.see(move[1]);
  else if (move[0] === "hide") harness.hide();
  else {
    for (let tick = 0; tick < move[1]; tick++) {
      harness.step();
      const found = check();
      if (found !== undefined) return found;
    }
    return undefined;
  }
  return check();
}

/** The shortest story within reach that still `fails`: no run of moves can be cut from it, and no step shortened. */
export function shorten(story: readonly Move[], fails: (story: readonly Move[]) => boolean): readonly Move[] {
  function* simpler(): Generator<readonly Move[]> {
    for (let length = story.length; length > 0; length--) {
      for (let start = 0; start + length <= story.length; start++) yield story.toSpliced(start, length);
    }
    for (const [index, move] of story.entries()) {
      for (let other = index + 2; other < story.length; other++)
        yield story.filter((_, at) => at !== index && at !== other);
      if (move[0] !== "step") continue;
      const next = story[index + 1];
      if (next?.[0] === "step") yield story.toSpliced(index, 2, ["step", move[1] + next[1]]);
      for (let cut = move[1] >> 1; cut > 0; cut >>= 1) yield story.with(index, ["step", move[1] - cut]);
    }
  }
  for (let improved = true; improved;) {
    improved = false;
    for (const candidate of simpler()) {
      if (!(improved = fails(candidate))) continue;
      story = candidate;
      break;
    }
  }
  return story;
}
