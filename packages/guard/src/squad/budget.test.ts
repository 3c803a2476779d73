import { createRuntime } from "@watchword/core";
import { createPerception } from "@watchword/perception";
import { createMovement, createWalls } from "@watchword/space";
import { afterEach, expect, it, vi } from "vitest";
import { sampled } from "../../../../test/effort.ts";
import { createSquad, spawnStealthGuard } from "../index.ts";
import { GroundGrid } from "./ground-grid.ts";

const at = (x, y = 0) => ({ x, y });
/** The straight paths that fit in a tick. */
const MOST_PATHS = 14;

afterEach(() => vi.restoreAllMocks());

/** Guards in rows east of a fence, with a noise just west of it. The last is far off, but has no fence in its way. */
function barracks(count, squadCount = 1, options = {}) {
  const ai = createRuntime();
  const walls = createWalls([{ min: at(1, -30), max: at(1.5, 30), muffle: 0 }]);
  const perception = createPerception(ai, { walls });
  const world = { ai, perception, movement: createMovement(ai, { walls }) };
  const squads = Array.from({ length: squadCount }, (_, index) => createSquad(ai, { walls, name: `${index}` }));
  const guards = Array.from({ length: count }, (_, index) => {
    const position = index === count - 1 ? at(-25) : at(3 + (index % 20) / 2, Math.floor(index / 20) / 2);
    const pose = { position, facing: at(1) };
    return spawnStealthGuard({ ...world, squad: squads[index % squadCount] }, { pose, hearing: 50, ...options });
  });
  const noise = () => perception.noise({ source: "coin", position: at(0) });
  const sent = () => guards.filter(({ mood }) => mood === "investigate");
  return { ai, guards, noise, sent };
}

/** The calls of a spy in each of some ticks. */
const callsByTick = (ai, spy, ticks) =>
  Array.from({ length: ticks }, () => (spy.mockClear(), ai.step(), spy.mock.calls.length));
const spyOnPaths = ({ guards }) => vi.spyOn(Object.getPrototypeOf(guards[0].host.legs), "pathTo");

it.each([
  [25, 25],
  ...sampled(
    [
      [0, 500],
      [1, 1],
      [500, 500],
    ],
    [],
  ),
])("asks for few paths in each tick when 500 guards in %i squads hear a noise, and sends %i", (squads, sent) => {
  const scene = barracks(500, squads);
  const paths = spyOnPaths(scene);
  scene.noise();
  expect(Math.max(...callsByTick(scene.ai, paths, 80))).toBeLessThanOrEqual(MOST_PATHS);
  expect(scene.sent()).toHaveLength(sent);
});

it("sends the guard with the shortest walk, although 199 are nearer as the crow flies", () => {
  const { ai, guards, noise, sent } = barracks(200);
  noise();
  ai.step(80);
  expect(sent()).toEqual([guards.at(-1)]);
});

it("measures no walk that cannot be the shortest", () => {
  const scene = barracks(200);
  scene.guards[0].host.pose.position.x = -1;
  const paths = spyOnPaths(scene);
  for (const { host } of scene.guards) host.comrade.volunteer(at(0));
  scene.ai.step(80);
  expect(paths.mock.calls.length).toBeLessThanOrEqual(MOST_PATHS);
  expect(scene.guards.filter(({ host }) => host.comrade.isChosen())).toEqual([scene.guards[0]]);
});

it("sends one guard even if there is no time to measure all walks", () => {
  const { ai, noise, sent } = barracks(200, 1, { hesitation: 50 });
  noise();
  ai.step(30);
  expect(sent()).toHaveLength(1);
});

it("is saved exactly while walks are measured, and amid a burst between two ticks", () => {
  const [straight, loaded] = [barracks(40), barracks(40)];
  const reload = () => loaded.ai.load(JSON.stringify(loaded.ai.save()));
  const offer = (from, to) =>
    [straight, loaded].forEach(({ guards }) =>
      guards.slice(from, to).forEach(({ host }) => host.comrade.volunteer(at(0))),
    );
  offer(0, 20);
  reload();
  offer(20, 40);
  for (let tick = 0; tick < 8; tick++) {
    expect(loaded.ai.save()).toEqual(straight.ai.save());
    reload();
    for (const { ai } of [straight, loaded]) ai.step();
  }
});

it("gives 500 guards places to search at the cost of a few, and fans them out", () => {
  const { ai, guards } = barracks(500);
  for (const { host } of guards) host.comrade.report(at(-40), -20_000);
  ai.step();
  const links = vi.spyOn(GroundGrid.prototype, "linksOf");
  const places = guards.map(({ host }) => host.comrade.nextPlace());
  expect(links.mock.calls.length).toBeLessThan(25_000);
  expect(places).not.toContain(undefined);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBeGreaterThan(30);
});

it("spreads many searches over several ticks, each to its full size", () => {
  const { ai, guards } = barracks(12);
  guards.forEach(({ host }, index) => host.comrade.report(at(-100, index), -20_000));
  const links = vi.spyOn(GroundGrid.prototype, "linksOf");
  expect(Math.max(...callsByTick(ai, links, 8))).toBeLessThan(9000);
  const { searches } = ai.save().systems["squad 0"];
  expect(searches.map(({ cells }) => cells.length / 2 >= 4096)).toEqual(guards.map(() => true));
});
