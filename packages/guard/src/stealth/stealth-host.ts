import { checkAmount, checkFunction } from "@watchword/checks";
import { toMillis, type Brain, type BrainOf } from "@watchword/core";
import type { SensesOptions, SuspicionOptions } from "@watchword/perception";
import { degrees } from "@watchword/space";
import {
  hostBuilder,
  type CommonFigures,
  type ReadyHost,
  type Optional,
  type Post,
  type World,
} from "../brains/post.ts";
import { DEFAULT_TUNING, type StealthTuning, type StealthHooks, type StealthHost } from "./npc.ts";
import { stealthGuard } from "./stealth-guard.ts";

/**
 * A stealth guard's figures. By default it walks 2 units a second, and sees 10 far and 50° to either side. It turns 6
 * radians a second.
 */
export interface StealthFigures extends CommonFigures, StealthTuning {
  /** Units per second, in a chase or a search. Default 4.5. */
  readonly runSpeed: number;
  /** How far it hears a noise of loudness 1. Default 8. */
  readonly hearing: number;
  /** How its suspicion rises and drains. By default noises add none: it goes to see about them. */
  readonly suspicion: SuspicionOptions;
}

/** The options of `spawnStealthGuard` and `stealthGuardHost`. */
export type StealthOptions = Post & Optional<StealthFigures> & StealthHooks;

// A spread would be work at import, which no bundler drops.
export const DEFAULTS: StealthFigures & StealthHooks = /* @__PURE__ */ Object.assign({}, DEFAULT_TUNING, {
  speed: 2,
  runSpeed: 4.5,
  turnRate: 6,
  range: 10,
  halfAngle: /* @__PURE__ */ degrees(50),
  hearing: 8,
  suspicion: {},
  onCue: undefined,
  onStrike: undefined,
  isBody: undefined,
});

/** The share of its range within which it is sure that nobody is there, dim light or not. */
const SURE_RANGE = 0.7;

function checkFigures(who: string, figures: typeof DEFAULTS): void {
  const lengths = ["runSpeed", "hearing", "attackRange", "earshot"] as const;
  for (const name of lengths) checkAmount(`${who} ${name}`, figures[name]);
  for (const name of Object.keys(DEFAULT_TUNING) as (keyof StealthTuning)[]) toMillis(figures[name], `${who} ${name}`);
  for (const name of ["onCue", "onStrike", "isBody"] as const) {
    if (figures[name] !== undefined) checkFunction(`${who} ${name}`, figures[name]);
  }
}

function sensesOf({ team = "guards", sight }: SensesOptions, figures: StealthFigures): SensesOptions {
  const { hearing, attackRange, suspicion } = figures;
  return {
    team,
    sight: { ...sight, zones: [{ range: attackRange, halfAngle: Math.PI }] },
    hearing: { range: hearing },
    // What is still remembered is not noticed anew, and it wants to hear of every noise and every call.
    memory: { hearing: 0, shared: 1000 },
    suspicion: { ...suspicion, jumps: { hearing: 0, ...suspicion.jumps } },
  };
}

/**
 * Creates the `host` function of a `stealthGuard` or a variant of it, with legs, senses, and a place in the world's
 * `squad`. Give it to `ai.spawn`, also from the `spawn` option of `ai.load`.
 */
export function stealthGuardHost(
  world: World,
  options: StealthOptions,
): (brain: Brain) => ReadyHost<StealthFigures> & StealthHost {
  const build = hostBuilder(world, options, DEFAULTS, checkFigures, sensesOf);
  return (brain) => {
    const host = build(brain);
    const { legs, pose, speed, runSpeed, range, halfAngle } = host;
    return {
      ...host,
      comrade: world.squad?.add(brain, { pose, range: range * SURE_RANGE, halfAngle, legs }),
      hurry(running) {
        legs.speed = running ? runSpeed : speed;
      },
    };
  };
}

/**
 * Spawns a `stealthGuard` with legs and senses, into the world's `squad` if it has one, and returns its brain.
 *
 * @example
 * ```ts
 * import { spawnStealthGuard, type World } from "watchword/guard";
 *
 * declare const world: World;
 * declare function hurt(target: string): void;
 *
 * spawnStealthGuard(world, {
 *   pose: { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } },
 *   onCue: (cue, guard) => console.log(guard, cue),
 *   onStrike: hurt,
 * });
 * ```
 */
export function spawnStealthGuard(
  world: World,
  options: StealthOptions,
): BrainOf<typeof stealthGuard, ReadyHost<StealthFigures>> {
  const host = stealthGuardHost(world, options);
  return world.ai.spawn(stealthGuard, { id: options.id, host });
}
