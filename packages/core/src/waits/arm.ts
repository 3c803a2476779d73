import { refuse } from "@watchword/checks";
import { isEffect } from "effect/Effect";
import { isTaskSource } from "../tasks/task-source.ts";
import type { Wait } from "./wait.ts";

/** A part of a larger wait: an Effect, or a function that is a generator, returns an Effect, or just acts. */
export type Arm = Wait<unknown, unknown, unknown> | (() => unknown);

type AsWait<T> =
  T extends Wait<unknown, unknown, unknown>
    ? T
    : T extends Generator<infer Yielded, infer A, never>
      ? Wait<A, ErrorIn<Yielded>, ServicesIn<Yielded>>
      : Wait<T>;
type WaitOf<T> = T extends Wait<unknown, unknown, unknown> ? T : T extends () => infer Out ? AsWait<Out> : never;
type ValueIn<T> = T extends Wait<infer A, unknown, unknown> ? A : never;
type ErrorIn<T> = T extends Wait<unknown, infer E, unknown> ? E : never;
type ServicesIn<T> = T extends Wait<unknown, unknown, infer R> ? R : never;

/** The value that an arm returns: `ValueOf<typeof walk>`. */
export type ValueOf<T> = ValueIn<WaitOf<T>>;
/** The errors that an arm can fail with. */
export type ErrorOf<T> = ErrorIn<WaitOf<T>>;
/** The Effect services that an arm needs. */
export type ServicesOf<T> = ServicesIn<WaitOf<T>>;

/** Refuses at the call what is no arm, and fewer arms than `least`. */
export function checkArms(name: string, arms: readonly unknown[], least: number): void {
  if (arms.length < least) throw new TypeError(`${name} needs at least one arm.`);
  for (let index = 0; index < arms.length; index++) {
    const arm = arms[index];
    if (typeof arm === "function" || isTaskSource(arm) || isEffect(arm)) continue;
    refuse(
      `${name}: arm ${index + 1}`,
      arm,
      "a wait or a function",
      Array.isArray(arm)
        ? `Spread the list: ${name}(...arms).`
        : "Pass a generator function without calling it, and a promise as call(() => promise).",
    );
  }
}
