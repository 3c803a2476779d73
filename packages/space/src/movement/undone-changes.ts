import { checkBoolean, checkFinite, fields, listOf, oneOf } from "@watchword/checks";
import type { Inputs } from "@watchword/core";
import type { FixedWalls, WallChange } from "../fixed-walls.ts";

/** Walls that can be told of a change. */
export interface ChangingWalls extends FixedWalls {
  changed(change: WallChange): void;
}

/**
 * Records the changes that the game has made and taken back, such as a wall that it tried out between two ticks. They leave
 * no edit behind, but walkers who pass there plan again, and must do so in a replay too.
 */
export class UndoneChanges implements Inputs {
  /** The version of the walls at the last `read`. */
  private version: number | undefined;

  constructor(private readonly walls: ChangingWalls) {}

  /** Leaves out all up to the next `read`: a replay makes the changes of a tick or a load by itself. */
  skip(): void {
    this.version = undefined;
  }

  read(): [string, WallChange[]][] {
    const { walls } = this;
    const changes = walls.changesSince(this.version ?? walls.version) ?? [];
    this.version = walls.version;
    const seen = new Map<string, WallChange>();
    const repeated = new Map<string, WallChange>();
    for (const change of changes) {
      const key = JSON.stringify({ ...change, opens: undefined });
      const earlier = seen.get(key);
      if (earlier) repeated.set(key, earlier.opens ? earlier : change);
      if (!earlier?.opens) seen.set(key, change);
    }
    return repeated.size > 0 ? [["undone", [...repeated.values()]]] : [];
  }

  write(key: string, changes: unknown = []): void {
    const area = { left: checkFinite, top: checkFinite, right: checkFinite, bottom: checkFinite };
    listOf(fields({ kind: oneOf("door", "wall", "tile"), ...area, "opens?": checkBoolean }))(key, changes);
    for (const change of changes as WallChange[]) this.walls.changed(change);
  }
}
