import { refuse } from "@watchword/checks";
import { isEffect } from "effect/Effect";
import { isTaskSource } from "../tasks/task-source.ts";
import type { Wait } from "./wait.ts";

/**
 * A child of a composite wait such as `race` or `sequence`. It is a wait (any Effect), a generator function, a function
 * that returns a wait, or a plain function that just acts.
 */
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

/** The type of the value that a wait or a generator function returns: `ValueOf<typeof walk>`. */
export type ValueOf<T> = ValueIn<WaitOf<T>>;
/** The type of the errors that a wait or a generator function can fail with. */
export type ErrorOf<T> = ErrorIn<WaitOf<T>>;
/** The type of the Effect services that a wait or a generator function needs. */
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
