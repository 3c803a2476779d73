import type { Box, TerrainArea, Vec, Wall } from "@watchword/space";

/** A guard that was drawn in the editor. */
export interface LevelGuard {
  /** Its name in the editor, with a number added if another guard or target has that already. */
  readonly id: string;
  /** Its `brain` property. Default `"guard"`. */
  readonly brain: string;
  /** The first point of its route. */
  readonly position: Vec;
  readonly route: Vec[];
  /** Its other custom properties, as they are typed in the editor. */
  readonly options: Record<string, unknown>;
}

/** Something in a level for guards to sense, such as a player start. */
export interface LevelTarget {
  readonly id: string;
  readonly position: Vec;
}

/**
 * An object or entity that is neither a guard nor a target, for the game to make what it likes of: a lamp, loot, an
 * exit, or a wall to draw.
 */
export interface LevelObject {
  /** Its name in Tiled, empty if it has none. In LDtk, the entity's identifier. */
  readonly name: string;
  /** Its class in Tiled, empty if it has none. In LDtk, the entity's identifier. */
  readonly class: string;
  readonly layer: string;
  /** The centre of its bounds. */
  readonly position: Vec;
  readonly bounds: Box;
  /** Its outline, or a point's one place. */
  readonly points: Vec[];
  /** Radians, clockwise on the screen. Its points and bounds are turned already. */
  readonly rotation: number;
  /** Its custom properties, as they are typed in the editor. They include those of its template and its tile. */
  readonly properties: Record<string, unknown>;
}

/** What a map holds for guards, in the editor's pixels: x runs right and y runs down. */
export interface Level {
  /** Boxes and polygons. Neighbouring cells are merged, and a map with none opens with a warning. */
  readonly walls: Wall[];
  /** The map's own extent. Walls and objects can lie outside it. For an infinite map, it is that of the chunks. */
  readonly bounds: Box;
  readonly guards: LevelGuard[];
  readonly targets: LevelTarget[];
  /** Every object that is neither a guard nor a target, in the file's order. Walls are among them. */
  readonly objects: LevelObject[];
  /** Its costed ground, which `tileMapOf` lays on tiles. Where areas overlap, the later one holds. */
  readonly terrain?: TerrainArea[];
  /** Whether its names, such as "Platforms" or "ladder", suggest a game that is seen from the side. */
  readonly sideOn?: boolean;
  /** The shorter side of a cell. */
  readonly tileSize: number;
  /** What was taken for walls, in words. */
  readonly wallSources: string[];
  /** What may not be as the designer meant. Each is one line that names the file, and in LDtk the level. */
  readonly warnings: string[];
  /** Returns whether a point is in a wall, or on its edge. */
  solidAt(point: Vec): boolean;
  /** Returns whether any layer has a tile at a point, which tells a room's floor from the void round it. */
  paintedAt?(point: Vec): boolean;
}
