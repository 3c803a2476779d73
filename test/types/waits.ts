import type { EventEmitter } from "node:events";
import type { Subject } from "rxjs";
import { expectTypeOf } from "vitest";
import { each, fail, nextEvent, nextValue, sleep, timeout, trigger, until, type TimedOut, type Wait } from "watchword";

const used = trigger<string | number>("used");
const named = used.where((item) => typeof item === "string");
expectTypeOf(each(named, (name) => sleep(name.length))).toEqualTypeOf<Wait<never>>();
expectTypeOf(each(used, () => fail("full" as const))).toEqualTypeOf<Wait<never, "full">>();
expectTypeOf(
  each(named, function* (name) {
    yield* timeout(name.length, used);
  }),
).toEqualTypeOf<Wait<never, TimedOut>>();
// @ts-expect-error -- Only a trigger wakes an until.
void until(() => true, named);

/** As three.js declares its `EventDispatcher`. */
interface Dispatcher<Events> {
  addEventListener<T extends keyof Events & string>(type: T, listener: (event: Events[T] & { type: T }) => void): void;
  removeEventListener<T extends keyof Events & string>(type: T, listener: (event: Events[T]) => void): void;
}
declare const mixer: Dispatcher<{ loop: { action: object }; finished: { action: object; direction: number } }>;
declare const action: object;
declare const emitter: EventEmitter;
declare const hour$: Subject<number>;

void nextEvent(mixer, "finished", (event) => event.action === action);
void nextEvent(emitter, "end", (_: unknown, clip: string) => clip === "slam");
expectTypeOf(nextEvent(new EventTarget(), "end")).toEqualTypeOf<Wait<Event>>();
expectTypeOf(nextValue(hour$, (hour) => hour > 22)).toEqualTypeOf<Wait<number, unknown>>();
// @ts-expect-error -- It emits nothing.
void nextEvent(action, "end");
