// The hosts of the four characters: their default figures, and the checks of those.
import {
  checkAmount,
  checkBoolean,
  checkFinite,
  checkFunction,
  checkName,
  checkObject,
  checkVec,
  checkWhole,
  refuse,
  type Check,
} from "@watchword/checks";
import { toMillis, type Brain, type BrainOf, type Duration } from "@watchword/core";
import type { Seen } from "@watchword/perception";
import { degrees, distance } from "@watchword/space";
import type { SmartObjects, Tactics } from "@watchword/tactics";
import {
  hostBuilder,
  type CommonFigures,
  type Optional,
  type Post,
  type ReadyHost,
  type World,
} from "../brains/post.ts";
import { companion, TUNING as COMPANION, type CompanionHooks, type CompanionTuning } from "./companion.ts";
import { raider, TUNING as RAIDER, type RaiderHooks, type RaiderTuning } from "./raider.ts";
import { TUNING as VILLAGER, villager, type VillagerHooks, type VillagerTuning } from "./villager.ts";
import { TUNING as ZOMBIE, zombie, type ZombieHooks, type ZombieTuning } from "./zombie.ts";

/** A zombie's figures. By default it walks 1.5 units a second, sees 8 far and 100° to either side, and hears 25 far. */
export interface ZombieFigures extends CommonFigures, ZombieTuning, ZombieHooks {
  readonly hearing: number;
}

/** A raider's figures. By default it runs 4 units a second, sees 16 far and 80° to either side, and hears 20 far. */
export interface RaiderFigures extends CommonFigures, RaiderTuning, RaiderHooks {
  readonly hearing: number;
  /** If false, it fights in the open, and the world needs no `tactics`. Default true. */
  readonly cover: boolean;
}

/** A companion's figures. By default it runs 5 units a second, and sees 10 far all round. */
export interface CompanionFigures extends CommonFigures, CompanionTuning, CompanionHooks {}

/** A villager's figures. By default it walks 2.5 units a second, and sees 8 far and 100° to either side. */
export interface VillagerFigures extends CommonFigures, VillagerTuning, VillagerHooks {}

/** The options of a ready character that has no route: where it stands, and any of its figures. */
export type CharacterOptions<Figures> = Omit<Post, "route" | "say"> & Optional<Figures>;

const length: Check = (what, value) => checkFinite(what, value) > 0 || refuse(what, value, "above 0");
const count: Check = (what, value) => checkWhole(what, value, 1);
const time: Check = (what, value) => length(what, toMillis(value as Duration, what));
const hook: Check = (what, value) => value === undefined || checkFunction(what, value);

const ATTACKS_LEADER = {
  code: "attacks-leader",
  message: "A companion attacks the target that stands where its leader does. Give both the same team.",
};

function checkSchedule(what: string, schedule: unknown): void {
  const entries = Object.entries(checkObject(what, schedule));
  if (entries.length === 0) refuse(what, schedule, 'a tag for at least one hour, such as { 7: "work" }');
  for (const [key, tag] of entries) {
    if (String(Number(key)) !== key || !(Number(key) >= 0 && Number(key) < 24))
      refuse(`${what}: a key`, key, "an hour from 0 up to 24");
    checkName(`${what}[${key}]`, tag);
  }
}

function checkAll(checks: Readonly<Record<string, Check>>): (who: string, figures: object) => void {
  return (who, figures) =>
    Object.entries(checks).forEach(([name, check]) => check(`${who} ${name}`, Reflect.get(figures, name)));
}

function need<System>(system: System | undefined, who: string, name: string, maker: string): System {
  return system ?? refuse(`The ${name} of ${who}'s world`, system, `made by ${maker}(ai)`);
}

/** Creates the `host` function of a `zombie` or a variant of it, with legs, eyes and ears. */
export function zombieHost(
  world: World,
  options: CharacterOptions<ZombieFigures>,
): (brain: Brain) => ReadyHost<ZombieFigures> {
  const defaults = {
    ...ZOMBIE,
    speed: 1.5,
    range: 8,
    halfAngle: degrees(100),
    hearing: 25,
    bite: undefined,
    smash: undefined,
  };
  const check = checkAll({
    pack: checkName,
    reach: length,
    swingTime: time,
    lingerTime: time,
    bite: hook,
    smash: hook,
  });
  return hostBuilder<ZombieFigures>(world, options, defaults, check, (_, { hearing }) => ({
    hearing: { range: hearing },
  }));
}

/** Creates the `host` function of a `raider` or a variant of it, with legs, eyes, ears and the world's `tactics`. */
export function raiderHost(
  world: World,
  options: Post & Optional<RaiderFigures>,
): (brain: Brain) => ReadyHost<RaiderFigures> & { readonly tactics: Tactics | undefined } {
  const defaults = {
    ...RAIDER,
    speed: 4,
    range: 16,
    halfAngle: degrees(80),
    hearing: 20,
    cover: true,
    shoot: undefined,
  };
  function check(who: string, figures: RaiderFigures): void {
    checkAll({
      health: checkAmount,
      fleeHealth: checkAmount,
      minRange: checkAmount,
      maxRange: length,
      cover: checkBoolean,
    })(who, figures);
    checkAll({ burst: count, peeks: count, shotTime: time, reloadTime: time, shoot: hook })(who, figures);
    if (figures.minRange >= figures.maxRange)
      refuse(`${who} minRange`, figures.minRange, `below maxRange, ${figures.maxRange}`);
  }
  const build = hostBuilder<RaiderFigures>(world, options, defaults, check, (_, { hearing }) => ({
    hearing: { range: hearing },
  }));
  const tactics = options.cover === false ? undefined : need(world.tactics, "a raider", "tactics", "createTactics");
  return (brain) => ({ ...build(brain), tactics });
}

/** Creates the `host` function of a `companion` or a variant of it, with legs and eyes. */
export function companionHost(
  world: World,
  options: CharacterOptions<CompanionFigures> & CompanionHooks,
): (brain: Brain) => ReadyHost<CompanionFigures> {
  const { leader } = checkObject("A ready brain's options", options) as Partial<CompanionHooks>;
  const defaults = {
    ...COMPANION,
    speed: 5,
    range: 10,
    halfAngle: Math.PI,
    leader: leader!,
    attack: undefined,
    revive: undefined,
  };
  const build = hostBuilder<CompanionFigures>(
    world,
    options,
    defaults,
    checkAll({
      leader: (what, pose) => checkVec(`${what}.position`, checkObject(what, pose).position),
      formation: checkObject,
      leash: length,
      attackRange: length,
      attackTime: time,
      reach: length,
      reviveTime: time,
      attack: hook,
      revive: hook,
    }),
  );
  function attack(target: Seen): void {
    if (distance(target.position, options.leader.position) === 0) world.ai.warn(ATTACKS_LEADER);
    options.attack?.(target);
  }
  return (brain) => ({ ...build(brain), attack });
}

/** Creates the `host` function of a `villager` or a variant of it, with legs, eyes and the world's `objects`. */
export function villagerHost(
  world: World,
  options: CharacterOptions<VillagerFigures>,
): (brain: Brain) => ReadyHost<VillagerFigures> & { readonly objects: SmartObjects } {
  const defaults = { ...VILLAGER, speed: 2.5, range: 8, halfAngle: degrees(100), hour: undefined };
  const check = checkAll({ schedule: checkSchedule, dayLength: time, stroll: length, calmTime: time, hour: hook });
  const build = hostBuilder<VillagerFigures>(world, options, defaults, check);
  const objects = need(world.objects, "a villager", "objects", "createSmartObjects");
  return (brain) => ({ ...build(brain), objects });
}

/** Spawns a `zombie` with the host that `zombieHost` builds, and returns its brain. */
export function spawnZombie(
  world: World,
  options: CharacterOptions<ZombieFigures>,
): BrainOf<typeof zombie, ReadyHost<ZombieFigures>> {
  const host = zombieHost(world, options);
  return world.ai.spawn(zombie, { id: options.id, host });
}

/** Spawns a `raider` with the host that `raiderHost` builds, and returns its brain. */
export function spawnRaider(
  world: World,
  options: Post & Optional<RaiderFigures>,
): BrainOf<typeof raider, ReadyHost<RaiderFigures>> {
  const host = raiderHost(world, options);
  return world.ai.spawn(raider, { id: options.id, host });
}

/** Spawns a `companion` with the host that `companionHost` builds, and returns its brain. */
export function spawnCompanion(
  world: World,
  options: CharacterOptions<CompanionFigures> & CompanionHooks,
): BrainOf<typeof companion, ReadyHost<CompanionFigures>> {
  const host = companionHost(world, options);
  return world.ai.spawn(companion, { id: options.id, host });
}

/** Spawns a `villager` with the host that `villagerHost` builds, and returns its brain. */
export function spawnVillager(
  world: World,
  options: CharacterOptions<VillagerFigures>,
): BrainOf<typeof villager, ReadyHost<VillagerFigures> & { readonly objects: SmartObjects }> {
  const host = villagerHost(world, options);
  return world.ai.spawn(villager, { id: options.id, host });
}
