import { checkBoolean, tableOf } from "@watchword/checks";
import type { Inputs, Runtime, System } from "@watchword/core";
import type { Up } from "./vec.ts";
import type { Wall } from "./wall.ts";
import { createWalls, type Walls } from "./walls.ts";

/** The system that puts the state of doors in saves and recordings. */
class DoorSystem implements System<Record<string, boolean>> {
  readonly name = "doors";
  readonly inputs: Inputs = { read: () => this.states(), write: (door, open) => this.restore(door, open) };

  constructor(readonly walls: Walls) {}

  save(): Record<string, boolean> {
    return Object.fromEntries(this.states());
  }

  check(saved: unknown): void {
    tableOf(checkBoolean)("doors", saved);
  }

  load(saved: Record<string, boolean>): void {
    for (const [door, open] of Object.entries(saved)) this.restore(door, open);
  }

  private states(): [string, boolean][] {
    return this.walls.doors.map((door) => [door, this.walls.isOpen(door)]);
  }

  private restore(door: string, open: unknown): void {
    if (this.walls.doors.includes(door)) this.walls.setOpen(door, open === true);
  }
}

/**
 * Returns the indexed walls for a system of `ai` to use. The first time that it meets walls with doors, it adds the
 * system "doors", which puts their state in saves and recordings. Throws if a runtime's systems do not share those walls.
 */
export function wallsIn(ai: Runtime, given: readonly Wall[] | Walls = [], up?: Up): Walls {
  const walls = createWalls(given, { up });
  if (walls.doors.length === 0) return walls;
  const doors = ai.systems().find((system) => system instanceof DoorSystem);
  if (doors?.walls === walls) return walls;
  if (doors || given !== walls) {
    throw new TypeError(
      "Walls with doors must be shared. Make them once, with createWalls(list), and give that to each system.",
    );
  }
  ai.use(new DoorSystem(walls));
  return walls;
}
