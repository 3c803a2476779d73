import { checkObject } from "@watchword/checks";
import type { Runtime, System } from "@watchword/core";
import type { WatchedInputs } from "@watchword/core/parts";
import { refuseUnshared } from "./fixed-walls.ts";
import type { ChangingWalls } from "./movement/undone-changes.ts";
import { Upkeep } from "./movement/upkeep.ts";

/** Walls that can change, as saves and recordings know them. */
interface Editable extends ChangingWalls {
  readonly levelDoors: ReadonlyMap<string, boolean>;
  readonly edits: ReadonlyMap<string, unknown>;
  readonly editCount: number;
  checkEdit(key: string, value: unknown): void;
  edit(key: string, value: unknown): void;
}

type Table = Record<string, unknown>;

const DOOR = "door ";
/** Past so many edits, a digest only counts them. */
const MAX_DIGESTED = 16;

/**
 * A system that puts edits of walls in saves and recordings. "doors" has the level's own doors, by their names, as it has had
 * in every version of the format. Each of the others has all else that has changed in one `Walls`.
 */
class EditSystem implements System<Table | undefined> {
  readonly omitsEmpty = true;
  readonly inputs: WatchedInputs = {
    read: (unchanged) => (unchanged?.(this, undefined, this.walls.editCount) ? [] : this.entries()),
    write: (name, value) => this.write(name, value),
  };
  /** What the keys of its edits begin with, and its names for them leave out. */
  private readonly prefix: string;

  constructor(
    readonly name: string,
    readonly walls: Editable,
  ) {
    this.prefix = name === "doors" ? DOOR : "";
  }

  save(): Table | undefined {
    const entries = this.entries();
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  digestState(): unknown {
    const { size } = this.walls.edits;
    return size > MAX_DIGESTED ? size : this.save();
  }

  check(saved: unknown): void {
    for (const [name, value] of Object.entries(checkObject(this.name, saved)))
      this.walls.checkEdit(this.prefix + name, value);
  }

  load(saved: Table = {}): void {
    for (const [name] of this.entries()) if (!Object.hasOwn(saved, name)) this.write(name, undefined);
    for (const [name, value] of Object.entries(saved)) this.write(name, value);
  }

  private owns(key: string): boolean {
    return (key.startsWith(DOOR) && this.walls.levelDoors.has(key.slice(DOOR.length))) === (this.prefix === DOOR);
  }

  /** They are sorted, so that a save does not show in what order they came. */
  private entries(): [string, unknown][] {
    const { edits } = this.walls;
    const keys = [...edits.keys()].filter((key) => this.owns(key));
    return keys.sort().map((key) => [key.slice(this.prefix.length), edits.get(key)]);
  }

  private write(name: string, value: unknown): void {
    const { walls } = this;
    const key = this.prefix + name;
    if (!this.owns(key) || JSON.stringify(value) === JSON.stringify(walls.edits.get(key))) return;
    if (value !== undefined) walls.checkEdit(key, value);
    walls.edit(key, value);
  }
}

/** Adds the systems that save the edits of some walls and see to their walkers, unless a runtime has them. */
export function joinRuntime(walls: Editable, ai: Runtime): void {
  const systems = ai.systems().filter((system) => system instanceof EditSystem);
  if (systems.some((system) => system.walls === walls)) return;
  const others = systems.filter(({ name }) => name !== "doors").length;
  if (walls.levelDoors.size > 0) {
    if (others < systems.length) refuseUnshared("Walls with doors");
    ai.use(new EditSystem("doors", walls));
  }
  const number = others > 0 ? ` ${others + 1}` : "";
  ai.use(new EditSystem(`changed walls${number}`, walls));
  ai.use(new Upkeep(`walkers in walls${number}`, walls, ai));
}
