import { checkOptions, checkVec, isObject, listNames, messageOf, show } from "@watchword/checks";
import {
  createRuntime,
  toMillis,
  type AnyDefinition,
  type Brain,
  type Definition,
  type Duration,
  type Runtime,
  type RuntimeEvent,
  type RuntimeOptions,
  type TriggerTable,
} from "@watchword/core";
import { createPerception, type Senses, type Target } from "@watchword/perception";
import { copy, createMovement, type Pose, type Vec } from "@watchword/space";
import { tellStory } from "../story.ts";
import { fakeLegs, type FakeLegs } from "./fake-legs.ts";

/** What the harness puts in a brain's host. */
export interface Fakes {
  readonly legs: FakeLegs;
  /** They see all round and without limit, on every tick, whatever `see` has put in view, and have suspicion. */
  readonly senses: Senses;
  /** At the origin, facing along x. */
  readonly pose: Pose;
}

/** What a test gives of a host: all that the fakes lack, and any of them that it replaces. */
export type HostOverrides<Host> = Omit<Host, keyof Fakes> & Partial<Pick<Host, keyof Host & keyof Fakes>>;

/** The options of `testBrain`. `host` is needed only if the definition wants more than the fakes. */
export type HarnessOptions<Host> = Omit<RuntimeOptions, "maxFrame"> & {
  /** Of the fake legs, in units per second. Default 5. */
  readonly speed?: number | undefined;
} & (Fakes extends Host
    ? { readonly host?: HostOverrides<Host> | ((fakes: Fakes, ai: Runtime) => HostOverrides<Host>) }
    : { readonly host: HostOverrides<Host> | ((fakes: Fakes, ai: Runtime) => HostOverrides<Host>) });

/** One brain on a simulated clock. */
export interface Harness<
  Mood extends string = string,
  Triggers extends TriggerTable = TriggerTable,
  Blackboard = unknown,
  Host = unknown,
>
  extends
    Fakes,
    Pick<Brain<Mood, Triggers, Blackboard, Host>, "mood" | "blackboard" | "host" | "signal">,
    Pick<Runtime, "step" | "advance"> {
  readonly ai: Runtime;
  readonly definition: AnyDefinition;
  readonly brain: Brain<Mood, Triggers, Blackboard, Host>;
  /** Every event so far. */
  readonly story: readonly RuntimeEvent[];
  /** Every mood so far, the initial one first. */
  readonly moods: readonly Mood[];
  /** What the brain has given to `host.say`, unless the host has a `say` of its own. */
  readonly said: readonly string[];
  /** Returns every event so far, as lines of text. */
  text(): string;
  /**
   * Steps until the brain enters a mood, or is in it, and returns the milliseconds that took. Throws after `limit`, by
   * default a minute.
   */
  until(mood: Mood, limit?: Duration): number;
  /** Puts a hostile target in view, or moves it. The brain senses that on the next tick. */
  see(position: Vec, id?: string): void;
  /** Takes a target that `see` has put in view out of it. */
  hide(id?: string): void;
}

export const HARNESS_KEYS = ["host", "speed", "tickRate", "seed", "onError", "onWarning", "services", "objects"];

/** Refuses a misspelt name, with which a test would wait in vain, or pass for the wrong reason. */
export function checkNamed(kind: string, name: string, table: object = {}): void {
  if (!Object.hasOwn(table, name))
    throw new TypeError(`There is no ${kind} ${show(name)}. ${listNames(name, `${kind}s`, Object.keys(table))}`);
}

/** The fakes, and over them the given host. It is copied, since several harnesses may share it. */
function withFakes(given: unknown, fakes: Fakes, say: (line: string) => void): unknown {
  if (!isObject(given)) return given ?? { ...fakes, say };
  const host = Object.assign(Object.create(Object.getPrototypeOf(given) as object) as object, fakes, given);
  // With no `say`, a ready brain would complain on the console.
  return host.say === undefined ? Object.assign(host, { say }) : host;
}

/**
 * Creates a test harness: it spawns a definition in a runtime of its own, with fake legs and senses in its host. Unless
 * `onError` is given, a fault is thrown from the call that caused it, with the events so far.
 *
 * @example
 * ```ts
 * import { guard } from "watchword/guard";
 * import { testBrain } from "watchword/testing";
 *
 * const scene = testBrain(guard);
 * scene.see({ x: 5, y: 0 });
 * scene.until("chase");
 * scene.hide();
 * scene.until("return");
 * ```
 */
export function testBrain<Mood extends string, Triggers extends TriggerTable, Blackboard, Host>(
  definition: Definition<Mood, Triggers, Blackboard, Host>,
  ...[options]: Fakes extends Host
    ? [options?: HarnessOptions<NoInfer<Host>>]
    : [options: HarnessOptions<NoInfer<Host>>]
): Harness<Mood, Triggers, Blackboard, Host> {
  const {
    host,
    speed = 5,
    ...runtimeOptions
  } = checkOptions("testBrain: options", options ?? {}, HARNESS_KEYS) as HarnessOptions<unknown>;
  const story: RuntimeEvent[] = [];
  const moods: Mood[] = [];
  const said: string[] = [];
  const text = (): string => [...tellStory(story, ai.tickRate)].join("\n");
  function onError(cause: unknown): never {
    throw new Error(`The brain has faulted: ${messageOf(cause)}\n\n${text()}`, { cause });
  }

  const ai: Runtime = createRuntime({ ...runtimeOptions, onError: runtimeOptions.onError ?? onError });
  const movement = createMovement(ai);
  const perception = createPerception(ai, { interval: 0 });
  ai.events$.subscribe((event) => {
    story.push(event);
    if (event.type === "transition" && event.brain === definition.name) moods.push(event.to as Mood);
  });

  const pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
  let fakes!: Fakes;
  function buildHost(brain: Brain): unknown {
    const senses = perception.add(brain, { pose, sight: { range: Infinity, halfAngle: Math.PI }, suspicion: true });
    fakes = { legs: fakeLegs(movement.add(brain, { pose, speed })), senses, pose };
    return withFakes(
      typeof host === "function" ? (host as (fakes: Fakes, ai: Runtime) => unknown)(fakes, ai) : host,
      fakes,
      (line) => void said.push(line),
    );
  }
  const brain = ai.spawn(definition as Definition, { id: definition.name, host: buildHost }) as Brain<
    Mood,
    Triggers,
    Blackboard,
    Host
  >;
  const targets = new Map<string, { readonly pose: { position: Vec }; readonly target: Target }>();

  return {
    ...fakes,
    ai,
    definition,
    brain,
    story,
    moods,
    said,
    text,
    blackboard: brain.blackboard,
    host: brain.host,
    get mood() {
      return brain.mood;
    },
    signal: (trigger, ...payload) => brain.signal(trigger, ...payload),
    step: ai.step,
    advance: ai.advance,
    until(mood, limit = 60_000) {
      checkNamed("state", mood, definition.states);
      const [start, seen, ticks] = [ai.tick, moods.length, ai.ticksIn(limit)];
      if (ticks === Infinity)
        throw new RangeError("until: the limit must be finite, or a failing test would never end.");
      while (brain.mood !== mood && !moods.includes(mood, seen)) {
        if (ai.tick - start >= ticks || brain.status !== "running") {
          const time = typeof limit === "string" ? limit : `${toMillis(limit)} ms`;
          throw new Error(
            `The mood did not become ${show(mood)} within ${time}. It is ${show(brain.mood)}.\n\n${text()}`,
          );
        }
        ai.step();
      }
      return ((ai.tick - start) * 1000) / ai.tickRate;
    },
    see(position, id = "intruder") {
      const pose = targets.get(id)?.pose ?? { position };
      pose.position = copy(checkVec("see: the position", position));
      if (!targets.has(id)) targets.set(id, { pose, target: perception.addTarget({ id, pose }) });
    },
    hide(id = "intruder") {
      targets.get(id)?.target.remove();
      targets.delete(id);
    },
  };
}
