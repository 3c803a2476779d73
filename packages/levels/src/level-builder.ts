import { checkVec, show } from "@watchword/checks";
import { createWalls, type Box, type Walls } from "@watchword/space";
import { mentions } from "./conventions.ts";
import { LevelActors, unique } from "./level-actors.ts";
import { describe } from "./level-error.ts";
import { LevelShapes, type Filling } from "./level-shapes.ts";
import type { Level } from "./level.ts";
import type { LevelBudget } from "./limits.ts";
import type { LevelOptions } from "./options.ts";
import type { Paint } from "./paint.ts";
import { TerrainRules } from "./terrain.ts";
import { weigh, type Evidence, type WallSource } from "./wall-evidence.ts";
import { certain, WallRules, type Candidate, type JudgedLayer } from "./wall-rules.ts";
import { traitsOf } from "./wall-traits.ts";

const USUAL_ADVICE = 'Call a layer "Walls", or name one in walls.layers.';

const areaOf = ({ min, max }: Box): number => (max.x - min.x) * (max.y - min.y);

/** A level while it is being read. The reader of every format fills one in. */
export class LevelBuilder {
  readonly shapes: LevelShapes;
  readonly actors: LevelActors;
  readonly rules: WallRules;
  /** Which level of a project it is, for warnings. */
  levelName: string | undefined;
  readonly #terrain: TerrainRules;
  /** By their weight and layer. */
  readonly #sources = new Map<string, WallSource>();
  /** What was taken for walls, in words, and the source that each line is about. */
  readonly #notes = new Map<string, WallSource>();
  readonly #warnings = new Set<string>();
  /** The doors that are named after their objects. */
  readonly #doors = new Map<string, number>();
  /** The layers that hold anything. */
  readonly #used = new Set<string>();
  #sideOn = false;

  constructor(
    private readonly file: string,
    readonly budget: LevelBudget,
    options: LevelOptions,
  ) {
    this.shapes = new LevelShapes(budget);
    this.actors = new LevelActors(budget);
    this.rules = new WallRules(options.walls ?? {}, this.warn);
    this.#terrain = new TerrainRules(options.terrain, this.warn);
  }

  readonly warn = (layer: string | undefined, problem: string): void => {
    this.#warnings.add(describe({ file: this.file, layer }, problem, this.levelName));
  };

  /** Records that something in a layer is taken for walls, and why. */
  wallSource(layer: string, { reason, weight }: Evidence): WallSource {
    const key = `${weight} ${layer}`;
    const source = this.#sources.get(key) ?? { layer, weight, reason };
    this.#sources.set(key, source);
    this.#notes.set(`layer ${show(layer)}: ${reason}`, source);
    return source;
  }

  /** What a tile, an object or an entity puts in the level, if anything: a wall, or terrain. */
  fillingOf(candidate: Candidate, layer: JudgedLayer, verdict = this.rules.of(candidate, layer)): Filling | undefined {
    const { names, name = layer.name } = candidate;
    this.#used.add(layer.name);
    this.#sideOn ||= candidate.kind === "tiles" && names.some((it) => mentions(it, "sideOn"));
    const [own, inherited] = [this.#terrain.named(names), this.#terrain.named([layer.name])];
    // A cost for a whole layer makes no floor of what is a wall in its own right.
    const given =
      own ?? (verdict && verdict !== layer.verdict && inherited?.breach === undefined ? undefined : inherited);
    const breach = given?.breach;
    const evidence = given ? breach !== undefined && certain("what has a breach in the option terrain") : verdict;
    if (!evidence || evidence.weight === "guess") {
      const ground = this.#terrain.groundOf(candidate, layer, given);
      if (ground || !evidence) return ground && { ground };
    }
    const traits = traitsOf(
      { ...layer.properties, ...candidate.properties, ...(given && { breach }) },
      () => unique(name || "door", this.#doors),
      (problem) => this.warn(layer.name, problem),
    );
    if (Object.keys(traits).length === 0) return { source: this.wallSource(layer.name, evidence) };
    // Nobody makes a door or a window of mere art.
    return {
      source: this.wallSource(layer.name, evidence.weight === "collision" ? evidence : certain(evidence.reason)),
      traits,
    };
  }

  /** `advice` says what to do if there are no walls. */
  finish(
    bounds: Box,
    tileSize: number,
    layers: readonly string[],
    { paint, advice = USUAL_ADVICE }: { paint?: Paint; advice?: string | undefined } = {},
  ): Level {
    const actors = this.actors.finish(this.warn);
    const start = actors.targets[0];
    const terrain = this.shapes.terrain();
    const fences = this.shapes.hollow(
      (wall, box) =>
        start !== undefined &&
        areaOf(box) > areaOf(bounds) / 4 &&
        createWalls([wall]).blocked(start.position, start.position),
    );
    for (const { layer } of fences)
      this.warn(layer, "a shape surrounds the player's start, so only its outline is taken for a wall.");
    const kept = weigh([...this.#sources.values()], this.shapes, this.warn);
    const walls = this.shapes.wallsOf(kept);
    // Numbers that are finite in the file can still overflow when they are multiplied.
    for (const shape of [bounds, ...terrain, ...walls]) {
      for (const corner of "polygon" in shape ? shape.polygon : [shape.min, shape.max]) checkVec("a corner", corner);
    }
    if (walls.length === 0) {
      const listed = layers.length > 0 ? `Its layers are ${layers.map(show).join(", ")}.` : "It has no layers.";
      this.warn(undefined, `no walls were found. ${listed} ${advice}`);
    }
    this.#warnOfLeftovers([...kept]);

    let index: Walls | undefined;
    return {
      walls,
      bounds,
      ...actors,
      terrain,
      sideOn: this.#sideOn || layers.some((name) => mentions(name, "sideOn")),
      tileSize,
      wallSources: [...this.#notes].flatMap(([line, source]) => (kept.has(source) ? line : [])),
      warnings: [...this.#warnings],
      solidAt(point) {
        checkVec("solidAt: the point", point);
        index ??= createWalls(walls);
        return index.between(point, point).length > 0;
      },
      paintedAt: (point) => paint?.has(checkVec("paintedAt: the point", point)) ?? false,
    };
  }

  /** Warns of options that matched nothing, and of layers that may be walls although nothing says that they are. */
  #warnOfLeftovers(kept: readonly WallSource[]): void {
    for (const label of this.rules.unmatched) this.warn(undefined, `nothing in it has ${label}.`);
    for (const key of this.#terrain.unmatched)
      this.warn(undefined, `nothing in it is called ${show(key)}, as in the option terrain.`);
    if (this.rules.isDecided) return;
    const isArtAlone = kept.length > 0 && kept.every(({ weight }) => weight === "art" || weight === "guess");
    const taken = new Set(kept.map(({ layer }) => layer));
    for (const layer of this.#used) {
      if (taken.has(layer)) continue;
      if (mentions(layer, "walkability"))
        this.warn(
          layer,
          "it may show where one can walk, or where one cannot, and is left out. If it holds the walls, name it in walls.layers.",
        );
      else if (isArtAlone && mentions(layer, "scenery"))
        this.warn(layer, "it may hold walls too, but is left out. To take it, name it in walls.layers.");
    }
  }
}
