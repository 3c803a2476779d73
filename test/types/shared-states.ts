import { expectTypeOf } from "vitest";
import { defineBrain, hostOf, trigger, type Npc, type State } from "watchword";

const triggers = { order: trigger<string>("order"), dismiss: trigger("dismiss") };
const base = {
  name: "servant",
  triggers,
  blackboard: () => ({ health: 1, task: "" }),
  host: hostOf<{ bow(): void; speak(): void }>(),
  initial: "idle",
} as const;
type Order = Pick<typeof triggers, "order">;

declare const noTriggers: State<"idle">;
declare const fewerTriggers: State<"idle", Order>;
declare const fewerFields: State<"idle", typeof triggers, { task: string }>;
declare const lessOfAll: State<"idle", Order, { task: string }, { bow(): void }>;

defineBrain({ ...base, states: { idle: {}, noTriggers, fewerTriggers, fewerFields, lessOfAll } });
defineBrain({
  ...base,
  states: {
    idle: {},
    a: { ...noTriggers, on: { dismiss: "b" } },
    b: { ...fewerTriggers, on: { ...fewerTriggers.on, dismiss: "c" } },
    c: { ...fewerFields, on: { ...fewerFields.on, dismiss: "idle" } },
    d: {
      ...lessOfAll,
      enter(npc) {
        expectTypeOf(npc.blackboard.mood).toEqualTypeOf<"idle" | "a" | "b" | "c" | "d">();
        expectTypeOf(npc.blackboard.health).toEqualTypeOf<number>();
      },
    },
  },
});

// A state's functions still get an `Npc`, whatever its moods are.
declare function rest<Mood extends string>(npc: Npc<Mood, Order>): Mood;
export const resting = <Mood extends string>(next: Mood): State<Mood, Order> => ({
  enter: (npc): Mood => rest(npc),
  exit: (npc: Npc<Mood, Order>) => npc.id,
  done: next,
});
export const idling: State<"idle", Order> = { enter: (npc) => expectTypeOf(rest(npc)).toEqualTypeOf<"idle">() };

declare const otherMood: State<"flee", Order>;
declare const otherField: State<"idle", Order, { mana: number }>;
declare const otherHost: State<"idle", Order, { task: string }, { fly(): void }>;
// @ts-expect-error it leads to a state that the brain lacks
defineBrain({ ...base, states: { idle: {}, otherMood } });
// @ts-expect-error it needs a field that the blackboard lacks
defineBrain({ ...base, states: { idle: {}, otherField } });
// @ts-expect-error it needs more of the host
defineBrain({ ...base, states: { idle: {}, otherHost } });
