import { checkFinite, checkObject } from "@watchword/checks";
import { defineBrain, forever, race, sleep, toMillis, until, type Duration, type Npc } from "@watchword/core";
import { sighted } from "@watchword/perception";
import { copy, flee, Unreachable, wander, type Vec } from "@watchword/space";
import { NoneFree, ObjectGone, type SmartObjects } from "@watchword/tactics";
import { footing } from "../brains/patrol.ts";
import type { Optional } from "../brains/post.ts";
import type { CharacterHost, Steps } from "./character.ts";

/** The timings of a villager's behaviour. */
export interface VillagerTuning {
  /** By the hour at which each part of its day begins, the tag of the objects that it uses then. Default `{ 7: "work", 18: "leisure", 22: "bed" }`. */
  readonly schedule: Readonly<Record<number, string>>;
  /** How long 24 hours take, for a host that gives no `hour`. Game time begins at noon. Default 4 minutes. */
  readonly dayLength: Duration;
  /** How far it strolls while nothing is free. Default 3. */
  readonly stroll: number;
  /** It goes back to its day once it has seen no hostile for this long. Default 8 seconds. */
  readonly calmTime: Duration;
}

/** What a villager asks the game. */
export interface VillagerHooks {
  /** Returns the hour of the day, from 0 up to 24. It is asked once a second. */
  readonly hour?: (() => number) | undefined;
}

/** What a villager needs of the game. */
export type VillagerHost = CharacterHost &
  VillagerHooks &
  Optional<VillagerTuning> & { readonly objects: SmartObjects };

type Villager = Npc<string, Record<never, never>, { doing: string; threat: Vec }, VillagerHost>;

export const TUNING: VillagerTuning = {
  schedule: { 7: "work", 18: "leisure", 22: "bed" },
  dayLength: 240_000,
  stroll: 3,
  calmTime: 8000,
};

/** The tag for this time of day. Before the first hour in the schedule, the last still holds. */
function dueNow({ id, host, now }: Villager): string {
  const { schedule = TUNING.schedule, dayLength = TUNING.dayLength } = host;
  const hour = host.hour
    ? checkFinite(`Brain "${id}": the hour`, host.hour())
    : 12 + (24 * now()) / toMillis(dayLength);
  const starts = Object.keys(schedule).map(Number);
  const begun = starts.filter((start) => start <= hour % 24);
  return schedule[Math.max(...(begun.length > 0 ? begun : starts))]!;
}

const isSetback = (error: unknown): boolean =>
  error instanceof NoneFree || error instanceof ObjectGone || error instanceof Unreachable;

function* keepBusy({ host }: Villager, tag: string): Steps {
  const { objects, legs, stroll = TUNING.stroll } = host;
  for (;;) {
    try {
      yield* objects.use(legs, tag, { queue: true, meanwhile: wander(legs, { radius: stroll }) });
    } catch (error) {
      if (!isSetback(error)) throw error;
    }
    yield* sleep("500 ms");
  }
}

function* live(npc: Villager): Steps {
  const tag = dueNow(npc);
  npc.blackboard.doing = tag;
  yield* race(
    until(() => dueNow(npc) !== tag, { every: "1 second" }),
    () => keepBusy(npc, tag),
  );
}

function* seekShelter({ blackboard, host: { objects, legs } }: Villager): Steps {
  for (;;) {
    try {
      yield* objects.use(legs, "shelter", { run: () => forever });
    } catch (error) {
      if (!isSetback(error)) throw error;
    }
    yield* race(
      flee(legs, () => blackboard.threat),
      sleep("2 seconds"),
    );
  }
}

function* calmDown({ host }: Villager): Steps {
  while (yield* race(sighted, sleep(host.calmTime ?? TUNING.calmTime)));
}

/** Goes through a daily schedule of smart objects. At the sight of a hostile it runs to one with the tag `"shelter"`, or else away. */
export const villager = /* @__PURE__ */ defineBrain({
  name: "villager",
  exact: true,
  triggers: { sighted },
  blackboard({ pose, objects }: VillagerHost) {
    checkObject("A villager's host.objects, from createSmartObjects,", objects);
    return { doing: "", threat: copy(pose.position) };
  },
  initial: "routine",
  on: { sighted: { do: (npc, { all }) => (npc.blackboard.threat = footing(npc, all[0]!.position)) } },
  states: {
    routine: { run: live, on: { sighted: "hide" }, done: "routine" },
    hide: {
      enter: ({ blackboard }) => (blackboard.doing = "shelter"),
      run: (npc) =>
        race(
          () => calmDown(npc),
          () => seekShelter(npc),
        ),
      done: "routine",
    },
  },
});
