import { checkText, listOf, soundVec } from "@watchword/checks";
import type { Brain, Runtime, System } from "@watchword/core";
import type { Walls } from "../fixed-walls.ts";
import { passesNear } from "../passes-near.ts";
import { lift, onGround } from "../paths/ground.ts";
import type { Spot } from "../paths/obstacle.ts";
import type { Pose } from "../vec.ts";
import { UndoneChanges, type ChangingWalls } from "./undone-changes.ts";

/** Whether this is the one tick in each second on which waits look out for a walker that the game has put elsewhere. */
export const isLookoutTick = ({ tick, tickRate }: Runtime): boolean => tick % Math.ceil(tickRate) === 0;

/** A walker, as upkeep knows it. */
interface Occupant {
  readonly brain: Brain;
  readonly pose: Pose;
  readonly radius: number;
  readonly keeper: { write(pose: Pose): void };
  soundPose(): Pose;
  /** Has it see to its path in its next step. */
  aim(): void;
}

/** The movement system, as upkeep knows it. */
export interface Walked {
  readonly walls: Walls;
  readonly context: {
    readonly planner: { navigatorFor(radius: number): { moveOut(spot: Spot): Spot | undefined } };
    readonly watchers: ReadonlyMap<{ readonly brain: Brain }, () => void>;
  };
  ordered(): { readonly walkers: readonly Occupant[] };
}

/**
 * What walkers need when their walls change: it moves them out of new walls, and tells the waits that watch those. It runs
 * before movement, and saves the ids of those who are yet to be moved. Only walls that can change bring it into a game.
 */
export class Upkeep implements System<string[] | undefined> {
  readonly omitsEmpty = true;
  readonly inputs: UndoneChanges;
  /** The version of the walls in the last move phase. */
  private version: number;
  /** From a save that has just been loaded. */
  private loaded: readonly string[] | undefined;

  constructor(
    readonly name: string,
    private readonly walls: ChangingWalls,
    private readonly ai: Runtime,
  ) {
    this.inputs = new UndoneChanges(walls);
    this.version = walls.version;
  }

  move(): void {
    const { walls } = this;
    this.inputs.skip();
    if (this.version === walls.version && !this.loaded && !isLookoutTick(this.ai)) return;
    const context = this.movement()?.context;
    for (const walker of this.buried()) {
      const pose = walker.soundPose();
      const spot = onGround(pose.position, walls.up);
      const free = context!.planner.navigatorFor(walker.radius).moveOut(spot);
      if (!free || free === spot) continue;
      walker.keeper.write({ ...pose, position: lift([free], pose.position, pose.position, walls.up)[0]! });
    }
    // A change may have cut any path.
    if (this.version !== walls.version) for (const walker of this.movement()?.ordered().walkers ?? []) walker.aim();
    this.version = walls.version;
    this.loaded = undefined;
    const watchers = [...(context?.watchers ?? [])];
    for (const [, look] of watchers.sort(([a], [b]) => a.brain.serial - b.brain.serial)) look();
  }

  save(): string[] | undefined {
    const ids = this.buried().map(({ brain }) => brain.id);
    return ids.length > 0 ? ids : undefined;
  }

  check(saved: unknown): void {
    listOf(checkText)(this.name, saved);
  }

  load(saved: string[] = []): void {
    this.version = this.walls.version;
    this.loaded = saved;
    this.inputs.skip();
  }

  /** It is found by its name, so that walls bring no movement into a game that has none. */
  private movement(): Walked | undefined {
    const system = this.ai.systems().find(({ name }) => name === "movement") as Walked | undefined;
    return system?.walls === this.walls ? system : undefined;
  }

  /** The walkers that a new wall or tile may have landed on since the last move phase. A door that closes moves nobody. */
  private buried(): Occupant[] {
    const { walls } = this;
    const built = walls.changesSince(this.version)?.filter(({ kind }) => kind !== "door");
    const loaded = new Set(this.loaded);
    if (built?.length === 0 && loaded.size === 0) return [];
    return (this.movement()?.ordered().walkers ?? []).filter(({ brain, pose, radius }) => {
      const position = soundVec(pose, "position");
      return position && (!built || loaded.has(brain.id) || passesNear([position], built, radius, walls.up));
    });
  }
}
