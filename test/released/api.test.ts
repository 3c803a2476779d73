// The check of the released API, tried on a small library with one change at a time.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { findBreaks } from "../../api/find-breaks.js";
import { root } from "../compile.ts";

const DECLARATIONS = `
interface Vec { x: number; y: number; z?: number | undefined; }
interface Trigger<Payload = void> { readonly name: string; readonly last?: Payload; }
type PayloadOf<T> = T extends Trigger<infer Payload> ? Payload : never;
type Argument<P> = undefined extends P ? [payload?: P] : [payload: P];
type Duration = number | "forever";
interface Place_2 { readonly file: string; readonly layer?: string; }
interface Brain {
  readonly status: "running" | "faulted";
  readonly parent?: Brain;
  signal<T extends Trigger<unknown>>(trigger: T, ...payload: Argument<PayloadOf<T>>): void;
}
interface RuntimeOptions { readonly seed?: number; readonly onError?: (error: Error) => void; }
type SpawnOptions<Host> = undefined extends Host ? { readonly id?: string } : { readonly host: Host };
interface Runtime {
  paused: boolean;
  label: string | number;
  get(id: string | number): Brain;
  step(ticks?: number): void;
  report(error?: unknown): void;
  spawn<Host extends object | undefined>(host: Host, options: SpawnOptions<Host>): Host[];
}
interface Legs { readonly radius?: number; moveTo(point: Vec): boolean; }
interface System { readonly name: string; load?(tick: number): void; }
interface RedisClient { eval(script: string): Promise<unknown>; }
type Defined<Mood, Triggers, Blackboard, Host> = { readonly initial: Mood; readonly on: Triggers; readonly edges?: keyof Triggers; blackboard(host: Host): Blackboard; };
const guard: Defined<"patrol", { hit: Trigger }, { home: Vec }, { pose: Vec }>;
class LevelError extends Error { constructor(place: Place_2 | string); readonly file: string; }
function createRuntime(options?: RuntimeOptions): Runtime;
function sleep(ai: Runtime, duration: Duration): number;
function trigger<Payload = void>(name: string): Trigger<Payload>;
function first<T extends string | number>(list: readonly T[]): T;
`;
const EXPORTS = `export { Vec, Trigger, Duration, Brain, RuntimeOptions, Runtime, Legs, System, RedisClient, Defined,
  guard, LevelError, createRuntime, sleep, trigger, first };`;
const REPORT = `\`\`\`ts\n${DECLARATIONS}\ndeclare namespace index_ { ${EXPORTS} }\nexport { index_ }\n\`\`\``;

const folder = join(root, "out/changed-api");
mkdirSync(folder, { recursive: true });

/** What the check finds once each `from` in the library is replaced by `to`. */
function breaksAfter(from, to, entry = "index") {
  const library = DECLARATIONS.replace(/^(const|class|function) /gm, "declare $&") + EXPORTS;
  expect(library).toMatch(from);
  writeFileSync(join(folder, "index.d.ts"), library.replaceAll(from, to));
  return findBreaks(REPORT, { [entry]: join(folder, "index.d.ts") });
}

// prettier-ignore
it.each([
  ["a helper type is renamed", "PayloadOf", "Carried"],
  ["a suffix shifts", "Place_2", "Place"],
  ["an export has another name inside", /(?<=\{ )Vec,|\bVec\b/g, (word) => (word === "Vec," ? "Vec$1 as Vec," : "Vec$1")],
  ["parameters and type parameters are renamed", /\b(Payload|ticks|Host)\b/g, "$1Renamed"],
  ["a helper type is exported", "export { ", "export { PayloadOf, "],
  ["a comment is written", "interface Legs", "/** Moves a body. */ interface Legs"],
  ["an interface becomes an alias", "interface Legs", "type Legs ="],
  ["a method becomes a function property", "step(ticks?: number): void", "readonly step: (ticks?: number) => void"],
  ["an option is added", "readonly seed?", "readonly exact?: boolean; readonly seed?"],
  ["an option is added in a conditional type", "readonly id?", "readonly team?: string; readonly id?"],
  ["an option widens", "seed?: number", "seed?: number | bigint"],
  ["an optional parameter is added", "duration: Duration", "duration: Duration, why?: string"],
  ["a parameter becomes optional", "duration: Duration", "duration?: Duration"],
  ["an overload is added", "declare function first", "declare function first(): never;\ndeclare function first"],
  ["an input gains a case", `number | "forever"`, `number | "forever" | { ticks: number }`],
  ["a constraint widens", "T extends string | number", "T"],
  ["a type parameter with a default is added", "trigger<Payload = void>", "trigger<Payload = void, Name = string>"],
  ["Runtime gains a member", "paused: boolean;", "paused: boolean; warn(text: string): void;"],
  ["Brain gains a member", "readonly parent?", "readonly age: number; readonly parent?"],
  ["a class gains a private member", "constructor(", "private cause2; #own; constructor("],
  ["void becomes a result", "step(ticks?: number): void", "step(ticks?: number): number"],
  ["Legs gains an optional member", "readonly radius?", "stop?(): void; readonly radius?"],
  ["a hook is handed more", "load?(tick: number)", "load?(tick: number, rate: number)"],
  ["a ready brain gains a trigger", "{ hit: Trigger }", "{ hit: Trigger; heard: Trigger }"],
  ["Legs gains an overload that released legs satisfy", "moveTo(", "moveTo(point: Vec, force: true): boolean | 0; moveTo("],
  ["a ready brain remembers more", "{ home: Vec }", "{ home: Vec; wary: boolean }"],
  ["a ready brain's host gains an option", "{ pose: Vec }", "{ pose: Vec; pace?: number }"],
])("passes when %s", (_, from, to) => {
  expect(breaksAfter(from, to)).toEqual([]);
});

// prettier-ignore
it.each([
  ["a function is removed", " sleep,", "", "sleep is removed"],
  ["a type is no longer exported", " Legs,", "", "Legs is removed"],
  ["a class is exported as a type", " LevelError,", " type LevelError,", "LevelError has become a type only"],
  ["a member is removed", "paused: boolean;", "", "Runtime.paused is removed"],
  ["an optional member is removed", "readonly parent?: Brain;", "", "Brain.parent is removed"],
  ["an option is removed", "readonly seed?: number;", "", "RuntimeOptions.seed is removed"],
  ["an option is removed in a conditional type", "readonly id?: string", "", ".id is removed"],
  ["an option of a helper type is removed", "readonly layer?: string;", "", "LevelError.constructor(place).layer is removed"],
  ["a parameter is removed", "step(ticks?: number)", "step()", "Runtime.step(ticks) is removed"],
  ["an option becomes required", "seed?:", "seed:", "RuntimeOptions.seed has become required"],
  ["a parameter becomes required", "report(error?:", "report(error:", "Runtime.report() needs more arguments"],
  ["a required option is added", "readonly seed?", "readonly rate: number; readonly seed?", "rate is new and required"],
  ["a required option is added in a conditional type", "readonly host: Host", "readonly host: Host; team: string", "Runtime.spawn"],
  ["a required parameter is added", "duration: Duration", "duration: Duration, why: string", "sleep() needs more"],
  ["an option narrows", "seed?: number", "seed?: 1 | 2", "RuntimeOptions.seed"],
  ["an input loses a case", `number | "forever"`, "number", "Duration has lost the case"],
  ["a function's parameter narrows", "(name: string)", `(name: "a")`, "trigger"],
  ["a method's parameter narrows", "step(ticks?: number)", "step(ticks?: 1)", "Runtime.step(ticks)"],
  ["a constructor's parameter narrows", "Place_2 | string", "Place_2", "LevelError.constructor(place)"],
  ["a constructor becomes private", "constructor(", "private constructor(", "LevelError"],
  ["a list must be mutable", "list: readonly T[]", "list: T[]", "first"],
  ["a generic method's constraint narrows", "Host extends object | undefined", "Host extends object", "Runtime.spawn"],
  ["a constraint narrows beside a new overload", "first<T extends string | number>", "first(): never;\ndeclare function first<T extends string>", "first"],
  ["an inferring helper changes", "? Payload : never", "? Payload[] : never", "Brain.signal"],
  ["a type parameter loses its default", "trigger<Payload = void>", "trigger<Payload>", "released type arguments"],
  ["a type's parameter loses its default", "interface Trigger<Payload = void>", "interface Trigger<Payload>", "requires 1 type argument"],
  ["a result widens", "number): Brain;", "number): Brain | undefined;", "Runtime.get()"],
  ["a generic result widens", "T[]): T;", "T[]): T | undefined;", "first"],
  ["a result is removed", "Duration): number", "Duration): void", "sleep() gives void"],
  ["a result gains a case", `| "faulted"`, `| "faulted" | "asleep"`, "Brain.status"],
  ["a result loses a case", ` | "faulted"`, "", `Brain.status has lost the case "faulted"`],
  ["a result's member becomes optional", "readonly status:", "readonly status?:", "Brain.status has become optional"],
  ["a member becomes read-only", "paused:", "readonly paused:", "Runtime.paused has become read-only"],
  ["a member that users set narrows", "label: string | number", "label: string", "Runtime.label"],
  ["a callback is handed something wider", "(error: Error)", "(error: unknown)", "RuntimeOptions.onError(error)"],
  ["a hook is handed something wider", "tick: number", "tick: number | string", "System.load(tick)"],
  ["Legs gains a required member", "readonly radius?", "stop(): void; readonly radius?", "Legs.stop is new and required"],
  ["Legs must give a narrower result", "Vec): boolean", "Vec): true", "Legs.moveTo()"],
  ["System gains a required member", "load?", "start(): void; load?", "System.start is new and required"],
  ["an interface becomes a union", "interface RedisClient", "type RedisClient = { send(): void } |", "has become a union"],
  ["Legs gains an overload that released legs lack", "moveTo(", "moveTo(id: string): boolean; moveTo(", "Legs.moveTo"],
  ["a ready brain loses a trigger", "{ hit: Trigger }", "{ heard: Trigger }", "hit is removed"],
  ["a ready brain's host needs more", "{ pose: Vec }", "{ pose: Vec; legs: Legs }", "legs is new and required"],
])("fails when %s", (_, from, to, expected) => {
  expect(breaksAfter(from, to).join("\n")).toContain(expected);
});

it("fails when an entry is removed", () => {
  expect(breaksAfter("Vec", "Vec", "other")).toEqual(["index: the entry is removed."]);
});
