import { createRuntime, defineBrain } from "@watchword/core";
import { createSquad, spawnStealthGuard } from "@watchword/guard";
import { createPerception } from "@watchword/perception";
import { createMovement, createTileMap, createWalls } from "@watchword/space";
import { createTactics, distanceFrom, grid, hiddenFrom, soonest } from "@watchword/tactics";
import { expect, it } from "vitest";
import { createOverlay } from "../index.ts";

const at = (x, y = 0) => ({ x, y });

/** Draws at 10 pixels to a unit, and gives the labels, and the corners of each shape back in units. */
function picture(overlay, layer) {
  for (const name of Object.keys(overlay.layers)) overlay.layers[name] = layer === undefined || name === layer;
  const labels = [];
  const shapes = [];
  const plates = [];
  const dots = [];
  const context = {
    canvas: { width: 400, height: 400 },
    getTransform: () => ({ a: 10, b: 0, c: 0, d: 10, e: 200, f: 200 }),
    measureText: ({ length }) => ({ width: length * 6 }),
    fillText: (text) => labels.push(text),
    roundRect: (left, _, width) => plates.push([left, left + width]),
    fillRect: (...dot) => dots.push(dot),
    beginPath: () => shapes.push([]),
    lineTo: (x, y) => shapes.at(-1).push([x, y].map((pixels) => Math.round((pixels - 200) * 10) / 100 + 0)),
  };
  overlay.draw(new Proxy(context, { get: (own, name) => own[name] ?? (() => {}) }));
  return { labels, plates, dots, shapes: shapes.filter(({ length }) => length > 0) };
}

function yard() {
  const ai = createRuntime();
  const overlay = createOverlay(ai);
  const walls = [{ min: at(4, -1), max: at(5, 1) }];
  const perception = createPerception(ai, { walls });
  const world = { ai, perception, movement: createMovement(ai, { walls }), squad: createSquad(ai, { walls }) };
  const post = (id, position) => spawnStealthGuard(world, { id, pose: { position, facing: at(1) } });
  const thief = at(8);
  const target = perception.addTarget({ id: "thief", pose: { position: thief } });
  return { ...world, overlay, thief, target, post, gate: post("gate", at(0)) };
}

it("draws a stopped ray up to its wall, and names moods and targets", () => {
  const { overlay, target } = yard();
  target.visibility = 0.9;
  const [wall, toWall, beyond] = picture(overlay, "rays").shapes.map((shape) => shape.join(" "));
  expect([wall, toWall, beyond]).toEqual(["4,-1 5,-1 5,1 4,1", "0,0 4,0", "4,0 8,0"]);
  expect(picture(overlay).labels).toEqual(["thief · 90% visible", "gate · patrol"]);
});

it("fills a zone only as far as the target shows", () => {
  const { overlay, target } = yard();
  target.visibility = 0.3;
  const reachOf = (shape) => Math.round(Math.max(...shape.map(([x, y]) => Math.hypot(x, y))));
  expect(picture(overlay, "zones").shapes.slice(0, 2).map(reachOf)).toEqual([10, 3]);
});

it("draws the squad's search map, the path, and where the thief was last seen", () => {
  const { ai, overlay, thief, gate } = yard();
  expect(picture(overlay, "search").shapes).toEqual([]);
  Object.assign(thief, at(3, 3));
  while (gate.mood !== "chase") ai.step();
  Object.assign(thief, at(500));
  while (gate.mood !== "search") ai.step();
  ai.step(2);
  overlay.focus = "gate";
  expect(picture(overlay, "search").shapes.length).toBeGreaterThan(10);
  expect(picture(overlay, "paths").shapes).toHaveLength(1);
  expect(picture(overlay, "memories").labels).toEqual([expect.stringMatching(/^thief\? sight, \d\.\d s$/)]);
});

it("shows a noise for a second, but not before it was made, nor once disposed", () => {
  const { ai, overlay, perception } = yard();
  const heard = () => picture(overlay, "noises").labels;
  const toss = () => (perception.noise({ source: "coin", position: at(-15) }), ai.step());
  const before = ai.save();
  expect(heard()).toEqual([]);
  toss();
  expect(heard()).toEqual(["noise: coin"]);
  ai.load(before);
  expect(heard()).toEqual([]);
  toss();
  ai.advance("1 second");
  expect(heard()).toEqual([]);
  overlay.dispose();
  toss();
  expect(heard()).toEqual([]);
});

it("names only the brain in focus in a crowd, and changes nothing by drawing", () => {
  const { ai, overlay, post } = yard();
  for (let count = 0; count < 70; count++) post(`extra-${count}`, at(-10, count / 10));
  const before = ai.save();
  overlay.focus = "extra-7";
  expect(picture(overlay).labels).toEqual(["thief", "extra-7 · patrol"]);
  expect(ai.save()).toEqual(before);
});

it("still names the few who have senses in a crowd that has none", () => {
  const { ai, overlay, movement } = yard();
  const moth = defineBrain({ name: "moth", initial: "rest", states: { rest: {} } });
  for (let count = 0; count < 70; count++)
    movement.add(ai.spawn(moth), { pose: { position: at(-10, count / 10), facing: at(1) }, speed: 1 });
  const { labels, dots } = picture(overlay);
  expect([labels, dots.length]).toEqual([["thief", "gate · patrol"], 70]);
});

it("lets no id turn its label round", () => {
  const { overlay, post } = yard();
  post("\u202eevil", at(-10));
  expect(picture(overlay, "moods").labels.at(-1)).toBe("\\u202eevil · patrol");
});

it("keeps a label on the canvas for as long as its subject is", () => {
  const { overlay, thief } = yard();
  const plateAt = (x) => (Object.assign(thief, at(x)), picture(overlay, "targets").plates[0].join());
  expect([-20, 0, 20, 22].map(plateAt)).toEqual(["0,40", "180,220", "360,400", "400,440"]);
});

it.each([
  [(ai) => createOverlay(ai, { layers: { cones: false } }), 'Did you mean "zones"?'],
  [(ai) => createOverlay(ai, { squads: [{}] }), "squads[0].likelihood is missing"],
  [(ai) => createOverlay(ai).draw(null), 'canvas.getContext("2d")'],
])("refuses bad input %#", (misuse, message) => expect(() => misuse(createRuntime())).toThrow(message));

it("draws the bounds, and walls as they come and go", () => {
  const ai = createRuntime();
  const walls = createWalls([], { bounds: { min: at(-9, -9), max: at(9, 9) } });
  createPerception(ai, { walls });
  createMovement(ai);
  const overlay = createOverlay(ai);
  const drawn = () => picture(overlay, "walls").shapes.map((shape) => shape.join(" "));
  const id = walls.add({ min: at(4, -1), max: at(5, 1), breach: 3 });
  expect(drawn()).toEqual(["-9,-9 9,-9 9,9 -9,9", "4,-1 5,-1 5,1 4,1"]);
  walls.remove(id);
  expect(drawn()).toEqual(["-9,-9 9,-9 9,9 -9,9"]);
});

it("draws a tile map's costed ground and solid tiles as they change", () => {
  const ai = createRuntime();
  const walls = createTileMap([".~~B"], { tiles: { "~": { cost: 3 }, B: { solid: true, breach: 8 } } });
  createMovement(ai, { walls });
  const overlay = createOverlay(ai);
  const drawn = () => picture(overlay, "walls").shapes.map((shape) => shape.join(" "));
  expect(drawn()).toEqual(["1,0 3,0 3,1 1,1", "0,0 4,0 4,1 0,1", "3,0 4,0 4,1 3,1"]);
  walls.set(3, 0, "~");
  expect(drawn()).toEqual(["1,0 4,0 4,1 1,1", "0,0 4,0 4,1 0,1"]);
});

it("draws the last query's candidates, with their scores and what refused them", () => {
  const ai = createRuntime();
  const tactics = createTactics(ai, { walls: [{ min: at(4, -1), max: at(5, 1) }] });
  const overlay = createOverlay(ai);
  function ask(id, ...query) {
    const run = tactics.find({ pose: { position: at(0) } }, ...query).best();
    ai.spawn(defineBrain({ name: id, initial: "ask", states: { ask: { run } } }), { id });
    ai.step();
  }
  ask("few", [at(2), at(3), at(8)], hiddenFrom(at(10)), soonest());
  ask("many", grid({ radius: 3, spacing: 1 }), distanceFrom(at(0), { max: 0 }));
  expect(picture(overlay, "queries").labels).toEqual(["1.00", "distanceFrom × 28"]);
  overlay.focus = "few";
  expect(picture(overlay, "queries").labels).toEqual(["0.91", "≤ 1.00", "hiddenFrom"]);
});
