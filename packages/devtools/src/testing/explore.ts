import {
  checkFunction,
  checkObject,
  checkOptions,
  checkWhole,
  listNames,
  messageOf,
  refuse,
  show,
} from "@watchword/checks";
import { createRuntime, type Definition, type Duration, type PayloadOf, type TriggerTable } from "@watchword/core";
import type { Heard } from "@watchword/perception";
import type * as FastCheck from "fast-check";
import { statesOf } from "../graph.ts";
import { failureOf, type Finding } from "./explore-failure.ts";
import { HARNESS_KEYS, testBrain, type Harness, type HarnessOptions } from "./harness.ts";
import { anyMove, perform, shorten, type Move, type SENSED } from "./moves.ts";

/** A list to pick from, or a fast-check arbitrary. */
export type PayloadValues<T> = readonly T[] | { generate(...args: never[]): { readonly value: T } };

/** The names of the triggers that `explore` cannot send unless it is given payloads for them. */
export type TriggersWithPayload<Triggers> = Exclude<
  {
    [Name in keyof Triggers]-?: undefined extends PayloadOf<Triggers[Name]>
      ? never
      : [Name, PayloadOf<Triggers[Name]>] extends ["heard", Heard]
        ? never
        : Name;
  }[keyof Triggers],
  (typeof SENSED)[number]
>;

/** The values that `explore` may send with each trigger. */
export type ExplorePayloads<Triggers> = {
  readonly [Name in keyof Triggers]?: PayloadValues<PayloadOf<Triggers[Name]>>;
} & {
  readonly [Name in TriggersWithPayload<Triggers>]: unknown;
};

/** The options of `explore`, besides what `testBrain` does. A `host` with state of its own must be a function. */
export type ExploreOptions<
  Mood extends string,
  Triggers extends TriggerTable,
  Blackboard,
  Host,
> = HarnessOptions<Host> & {
  /** A fault is a finding. */
  readonly onError?: never;
  /** By name. Each is asked after every signal and every tick, and is broken if it returns false or throws. */
  readonly invariants?: { readonly [name: string]: (harness: Harness<Mood, Triggers, Blackboard, Host>) => unknown };
  /** States that are not final, but are meant never to be left. */
  readonly lasting?: readonly Mood[];
  /** How many stories to try. Default 200. */
  readonly runs?: number;
  /** The most moves in a story. Default 30. */
  readonly moves?: number;
  /** The longest delay between two moves. Default 10 seconds. */
  readonly maxDelay?: Duration;
} & ([TriggersWithPayload<Triggers>] extends [never]
    ? { readonly payloads?: ExplorePayloads<Triggers> }
    : {
        /** The values to send with each trigger. An empty list keeps a trigger from being sent. */
        readonly payloads: ExplorePayloads<Triggers>;
      });

/** An `options` argument, which is optional unless one of its keys is required. */
export type OptionsArgument<Options> = Record<never, never> extends Options ? [options?: Options] : [options: Options];

const OWN_KEYS = ["invariants", "lasting", "payloads", "runs", "moves", "maxDelay"];
/** How many random moves a state must withstand to count as a trap, and then how many of the longest delays. */
const ESCAPE_MOVES = 400;
const ESCAPE_DELAYS = 60;

async function loadFastCheck(): Promise<typeof FastCheck> {
  try {
    return await import("fast-check");
  } catch (cause) {
    throw new Error("explore needs the package fast-check. Install it: npm install --save-dev fast-check", { cause });
  }
}

/**
 * Fuzzes a brain with seeded random signals, sightings and delays. It rejects with an `ExploreFailure` if the brain
 * faults, breaks an invariant, or gets into a state that nothing takes it out of.
 *
 * @example
 * ```ts
 * import { sentry } from "watchword/guard";
 * import { explore } from "watchword/testing";
 *
 * await explore(sentry, {
 *   payloads: { damaged: [10, 80] },
 *   lasting: ["flee"],
 *   invariants: { "never heals": ({ blackboard }) => blackboard.health <= 100 },
 * });
 * ```
 */
export async function explore<Mood extends string, Triggers extends TriggerTable, Blackboard, Host>(
  definition: Definition<Mood, Triggers, Blackboard, Host>,
  ...[options]: OptionsArgument<ExploreOptions<NoInfer<Mood>, NoInfer<Triggers>, NoInfer<Blackboard>, NoInfer<Host>>>
): Promise<void> {
  const given = checkOptions("explore: options", options ?? {}, [
    ...HARNESS_KEYS.filter((key) => key !== "onError"),
    ...OWN_KEYS,
  ]);
  const {
    invariants = {},
    lasting = [],
    payloads = {},
    runs = 200,
    moves = 30,
    maxDelay = 10_000,
    ...setup
  } = given as ExploreOptions<string, TriggerTable, unknown, unknown>;
  const checks = Object.entries(checkObject("explore: invariants", invariants) as typeof invariants);
  for (const [name, check] of checks) {
    checkFunction(`explore: the invariant ${show(name)}`, check);
    if (check.constructor.name === "AsyncFunction")
      throw new TypeError(`explore: the invariant ${show(name)} is async, but must answer at once.`);
  }
  const states = new Map(statesOf(definition));
  for (const mood of lasting) {
    if (!states.has(mood))
      throw new TypeError(`explore: lasting names ${show(mood)}. ${listNames(mood, "states", [...states.keys()])}`);
  }
  // A runtime gives each warning once, so this one speaks for those of all stories.
  const { ticksIn, warn: onWarning } = createRuntime({ tickRate: setup.tickRate, onWarning: setup.onWarning });
  const maxTicks = ticksIn(maxDelay);
  if (maxTicks === Infinity) refuse("explore: maxDelay", maxDelay, "finite");

  const fc = await loadFastCheck();
  const seed = setup.seed ?? 0;
  const move = anyMove(fc, definition, checkObject("explore: payloads", payloads), maxTicks);
  const escapes: Move[] = [
    ...fc.sample(move, { seed, numRuns: ESCAPE_MOVES, unbiased: true }),
    ["step", maxTicks * ESCAPE_DELAYS],
  ];

  function tell(story: readonly Move[]): Finding | undefined {
    const errors: unknown[] = [];
    const harness = testBrain(definition as Definition, {
      ...setup,
      onWarning,
      onError: (error) => errors.push(error),
    });
    const finding = (title: string, problem: string, assertion: string, cause?: unknown): Finding => ({
      title,
      problem,
      assertion,
      cause,
      story: harness.text(),
    });
    function inspect(): Finding | undefined {
      if (errors.length > 0) {
        return finding(
          "does not fault",
          `faults: ${messageOf(errors[0])}`,
          'expect(scene.brain.status).toBe("running");',
          errors[0],
        );
      }
      if (harness.brain.status !== "running") return undefined;
      for (const [name, check] of checks) {
        const broken = (cause?: unknown): Finding =>
          finding(
            name,
            `breaks the invariant ${show(name)}.`,
            `expect(invariants[${JSON.stringify(name)}](scene)).not.toBe(false);`,
            cause,
          );
        try {
          if (check(harness) === false) return broken();
        } catch (cause) {
          return broken(cause);
        }
      }
      return undefined;
    }
    function trapped(): Finding | undefined {
      const { mood, moods } = harness;
      if (states.size === 1 || states.get(mood)?.final || lasting.includes(mood)) return undefined;
      const assertion = `// Then, after whatever should lead out of it:\n  expect(scene.mood).not.toBe(${JSON.stringify(mood)});`;
      const found = finding(
        `can leave ${mood}`,
        `cannot leave ${show(mood)}. If that is meant, make it final, or list it in lasting. If it takes long, raise maxDelay.`,
        assertion,
      );
      let seen = moods.length;
      const left = (): true | undefined => {
        while (moods[seen] === mood) seen++;
        return seen < moods.length || harness.brain.status !== "running" || undefined;
      };
      return escapes.some((escape) => perform(harness, escape, left)) ? undefined : found;
    }

    try {
      let found = inspect();
      for (const next of story) found ??= perform(harness, next, inspect);
      return found ?? trapped();
    } finally {
      harness.ai.dispose();
    }
  }

  const stories = fc.array(move, { maxLength: checkWhole("explore: moves", moves, 1), size: "max" });
  const property = fc.property(stories, (story) => tell(story) === undefined);
  const { counterexample } = fc.check(property, { seed, numRuns: checkWhole("explore: runs", runs, 1) });
  if (!counterexample) return;

  const first = tell(counterexample[0]);
  if (!first)
    throw new Error(
      "explore: a story failed once and then passed. If the host has state, give a function that makes a new one.",
    );
  const story = shorten(counterexample[0], (candidate) => tell(candidate)?.title === first.title);
  throw failureOf(fc, definition.name, setup, story, tell(story) ?? first);
}
