import { loadLevel } from "@watchword/levels";
import { afterEach, describe, expect, it, vi } from "vitest";
import { slow } from "../../../test/effort.ts";
import { openScenario, recordScenario, runScenario, ScenarioError } from "./index.ts";
import { LIMITS } from "./scenario.ts";

const at = (x, y = 0) => ({ x, y });
const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const guards = (count, more = () => ({})) =>
  list(count, (index) => ({ id: `g${index}`, brain: "guard", position: at(0), ...more(index) }));
const targets = (count, place = () => at(3)) =>
  list(count, (index) => ({ id: `t${index}`, track: [{ tick: 1, position: place(index) }] }));
const posts = (count) => list(count, (index) => ({ min: at(index * 2, 5), max: at(index * 2 + 1, 6) }));
const limitTo = (bytes) => vi.spyOn(LIMITS, "memory", "get").mockReturnValue(bytes);
afterEach(() => vi.restoreAllMocks());

describe("before the first tick", () => {
  slow("refuses the most guards and the most targets on one spot, however it is played", () => {
    const crowd = { ticks: 2, guards: guards(10_000), targets: targets(1000) };
    for (const play of [runScenario, recordScenario, openScenario]) {
      expect(() => play(crowd)).toThrow(
        new ScenarioError(
          ["targets"],
          "are too many: 10000 guards × 1000 targets make 10000000 pairs that are near enough to meet, which takes " +
            "the run's memory to 5654 MB or more, but the limit is 1500 MB. Have fewer of either, or spread them out.",
        ),
      );
    }
  });

  const spread = (more) => ({
    ticks: 2,
    guards: guards(50, (index) => ({ position: at(index * 100), ...more })),
    targets: targets(50, (index) => at(index * 100 + 3)),
  });

  it("counts only the pairs that can meet", () => {
    limitTo(1e6);
    expect(runScenario({ ...spread(), senseInterval: 0 }).frames[0].guards[49].mood).toBe("investigate");
  });

  it.each([
    ["sight", { options: { range: 1e4 } }],
    ["speed", { options: { speed: 1e6 } }],
    ["a team's calls", { brain: "stealthGuard", team: "watch", options: { earshot: 1e4 } }],
  ])("counts those that meet by %s", (_, more) => {
    limitTo(1e6);
    expect(() => runScenario(spread(more))).toThrow("make 2500 pairs");
  });

  it("refuses many radii among many walls, unless there are no paths", () => {
    const sizes = guards(1000, (index) => ({ options: { radius: index / 1e4 } }));
    const scenario = { ticks: 0, walls: posts(3000), guards: sizes };
    expect(() => runScenario(scenario)).toThrow("walls are too many: paths need 3000 boxes and edges × 1000 different");
    expect(runScenario({ ...scenario, paths: false }).events).toHaveLength(1000);
  });

  it("refuses a heap of walls that each cover the whole ground", () => {
    const walls = list(15_000, () => ({ min: at(1, 1), max: at(99, 99) }));
    expect(() => runScenario({ ticks: 1, walls, guards: guards(1) })).toThrow("walls overlap too much for paths");
  });

  it("refuses a level's walls before it plans the intruder's way among them", async () => {
    const level = await loadLevel({ data: "type octile\nheight 1\nwidth 1\nmap\n.\n" });
    const walls = list(30_000, () => ({ min: at(1, 1), max: at(99, 99) }));
    expect(() => runScenario({ level: { ...level, walls }, guards: guards(1) })).toThrow("walls overlap too much");
  });

  it("allows for the copies of the state that a recorder holds", () => {
    limitTo(1e6);
    const scenario = { ticks: 1, guards: guards(10), targets: targets(100) };
    expect(runScenario(scenario).frames).toHaveLength(1);
    expect(() => recordScenario(scenario)).toThrow(
      "guards and what they can know of the targets are too much to record",
    );
  });
});

describe("while it plays", () => {
  it("refuses events that outgrow the memory", () => {
    limitTo(50_000);
    const signals = list(500, (index) => ({ tick: 1 + Math.floor(index / 100), brain: "g0", trigger: "damaged" }));
    const scenario = { ticks: 9, guards: guards(1, () => ({ options: { flinch: 0 } })), signals };
    expect(() => runScenario(scenario)).toThrow(
      "ticks is 9, but by tick 3 its events would take the run's memory past",
    );
  });

  it("refuses searches that outgrow it", () => {
    limitTo(100_000);
    const track = [at(3), at(3), at(3), at(1e4)].map((position, index) => ({ tick: index + 1, position }));
    const hunter = guards(1, () => ({ brain: "stealthGuard" }));
    const scenario = { ticks: 20, tickRate: 0.5, senseInterval: 0, guards: hunter, targets: [{ id: "thief", track }] };
    expect(() => runScenario(scenario)).toThrow(/by tick \d+ its stealth guards' searches would take/);
  });

  const patrol = {
    ticks: 600,
    guards: guards(1, () => ({ route: [at(9, 7), at(0)] })),
    targets: targets(1, () => at(99)),
  };

  it("refuses a recording that outgrows it, and counts each part once", () => {
    const size = JSON.stringify(recordScenario(patrol).recording).length;
    limitTo(200_000 + size * 6);
    expect(recordScenario(patrol).frames).toHaveLength(600);
    limitTo(200_000 + size * 2);
    expect(() => recordScenario(patrol)).toThrow(/by tick \d+ its recording would take/);
  });

  it("seeks through fewer saves when there is no room for them all", () => {
    const roomy = openScenario(patrol);
    limitTo(170_000);
    const tight = openScenario(patrol);
    const save = vi.spyOn(tight.ai, "save");
    for (const tick of [600, 500, 10]) for (const opened of [roomy, tight]) opened.seek(tick);
    expect(save).toHaveBeenCalledTimes(2);
    expect(tight.ai.save()).toEqual(roomy.ai.save());
  });
});
