import { describe, expect, it } from "vitest";
import { leadUpstairsAndSlip, newGame, slipAcross } from "../../examples/three/player.fixture.ts";
import { countColours } from "./count-colours.ts";
import { useGallery } from "./use-gallery.ts";

const UPSTAIRS = 3.2;
const { open } = useGallery();
/** The navmesh lies a little above the floor. */
const onFloor = (height) => expect.closeTo(height, 0.5);

/** The scene on a clock that the test owns. */
async function scene() {
  const page = await open("three/?paused", { viewport: { width: 640, height: 400 } });
  await page.waitForFunction(() => window.game);
  await page.evaluate(() => {
    window.guardOf = (id) => game.guards.find(({ brain }) => brain.id === id);
    window.changes = [];
    game.ai.events$.subscribe((event) => event.type === "transition" && changes.push(event));
  });
  const step = (ticks) => page.evaluate((ticks) => game.ai.step(ticks), ticks);
  return {
    page,
    step,
    put: (...place) => page.evaluate((place) => void game.player.position.set(...place), place),
    player: () => page.evaluate(() => ({ ...game.player.position })),
    height: (id) => page.evaluate((id) => guardOf(id).model.position.y, id),
    moods: (id) => page.evaluate((id) => changes.filter(({ brain }) => brain === id).map(({ to }) => to), id),
    /** Steps until an expression holds, for at most a minute of game time. */
    async until(condition) {
      const ticks = await page.evaluate(
        `{ let ticks = 0; while (!(${condition}) && ticks++ < 3600) game.ai.step(); ticks }`,
      );
      expect(ticks, condition).toBeLessThan(3600);
    },
    async hold(key, ticks) {
      await page.keyboard.down(key);
      await step(ticks);
      await page.keyboard.up(key);
    },
    /** Plays a tape as key events, all from inside the page, since a drawing comes between any two calls from outside. */
    play: (tape) =>
      page.evaluate((tape) => {
        for (const { x, z } of tape) {
          for (const [code, isDown] of Object.entries({ KeyA: x < 0, KeyD: x > 0, KeyW: z < 0, KeyS: z > 0 })) {
            dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code }));
          }
          game.ai.step();
        }
      }, tape),
  };
}

it("runs by itself, and draws the level", async () => {
  const page = await open("three/", { viewport: { width: 640, height: 400 } });
  await page.waitForFunction(() => window.game?.ai.tick > 10);
  expect(await page.locator(".mood").allTextContents()).toEqual(["●patrol", "●patrol", "●patrol"]);
  expect(await countColours(page, "canvas")).toBeGreaterThan(200);
});

it("patrols both floors, and never finds a player who stays behind the hedge", async () => {
  const { page, until, height, step } = await scene();
  await until(`guardOf("rounds").model.position.x > 0`);
  expect(await height("rounds")).toEqual(onFloor(UPSTAIRS));
  await until(`guardOf("rounds").model.position.x < 0`);
  expect(await height("rounds")).toEqual(onFloor(0));
  await step(7200);
  expect(await page.evaluate(() => changes)).toEqual([]);
});

it("walks the player by keyboard, up the stairs and over the railing, but not through a wall", async () => {
  const { page, hold, put, step, player } = await scene();
  await page.evaluate(() => game.guards.forEach(({ senses }) => senses.eyes.tune({ sight: null })));
  await hold("KeyW", 60);
  expect(await player()).toEqual({ x: expect.closeTo(0), y: onFloor(0), z: expect.closeTo(6.5, 0.5) });
  await put(11.5, 0, 4);
  await hold("ArrowUp", 120);
  await hold("KeyA", 60);
  expect(await player()).toEqual({ x: expect.closeTo(7, 1), y: onFloor(UPSTAIRS), z: expect.closeTo(-5, 0.5) });
  await hold("KeyS", 12);
  await step(60);
  expect(await player()).toEqual({ x: expect.closeTo(7, 1), y: onFloor(0), z: expect.closeTo(-3.3) });
});

it.each([
  { way: "across the yard", script: slipAcross, chased: false },
  { way: "after a chase up the stairs", script: leadUpstairsAndSlip, chased: true },
])("lets the player slip under the terrace by keys, $way", async ({ script, chased }) => {
  const plain = newGame();
  plain.wait(180);
  expect(script(plain, 1) ?? false).toBe(chased);
  const { page, play, until, step } = await scene();
  await play(plain.tape);
  await page.locator("output", { hasText: "Under the terrace" }).waitFor();
  if (chased) await until(`game.guards.some(({ brain }) => brain.mood === "search")`);
  await until(`game.guards.every(({ brain }) => brain.mood === "patrol")`);
  await step(600);
  expect(await page.evaluate(() => game.captures)).toEqual([]);
});

it("has guards who lose the player on the stairs keep apart, and search beyond them", async () => {
  const { page, put, until } = await scene();
  await page.evaluate(() => {
    guardOf("yard").model.position.set(11, 0, 3.5);
    guardOf("rounds").model.position.set(12, 0, 3.5);
  });
  await put(11.5, 2.5, -2.5);
  await page.evaluate(() => ["yard", "rounds"].forEach((id) => guardOf(id).model.lookAt(11.5, 0, -2.5)));
  await until("game.captures.length > 0");
  const { searchers, longestOverlap } = await page.evaluate(() => {
    const searchers = {};
    let [overlap, longestOverlap] = [0, 0];
    for (let tick = 0; tick < 600; tick++) {
      game.ai.step();
      const places = game.guards.map(({ model }) => model.position);
      overlap = places.some((a) => places.some((b) => a !== b && a.distanceTo(b) < 0.5)) ? overlap + 1 : 0;
      longestOverlap = Math.max(longestOverlap, overlap);
      for (const { brain, model } of game.guards) {
        if (brain.mood === "search") searchers[brain.id] ||= Math.abs(model.position.x) < 9;
      }
    }
    return { searchers, longestOverlap };
  });
  expect(searchers, "whether each has left the stairs").toMatchObject({ yard: true, rounds: true });
  expect(longestOverlap).toBeLessThan(20);
});

describe.each([
  { way: "up", id: "yard", tick: 1440, place: [-7, UPSTAIRS, -4.5], from: 0, to: UPSTAIRS },
  { way: "down", id: "terrace", tick: 240, place: [8, 0, 2], from: UPSTAIRS, to: 0 },
])("a player on the other floor", ({ way, id, tick, place, from, to }) => {
  it(`is seen, chased ${way} the stairs and caught, and the guard searches that floor and goes back`, async () => {
    const { page, step, put, until, height, moods } = await scene();
    await step(tick);
    await put(...place);
    await until(`guardOf("${id}").brain.mood === "chase"`);
    expect(await height(id)).toEqual(onFloor(from));
    await page.locator(`[data-guard=${id}]`, { hasText: "!chase" }).waitFor();

    await until("game.captures.length > 0");
    expect(await height(id)).toEqual(onFloor(to));
    await page.getByText("Caught!").waitFor();

    const caught = await page.evaluate(() => game.ai.tick);
    await until(`guardOf("${id}").brain.blackboard.goal`);
    expect(await page.evaluate((id) => guardOf(id).brain.blackboard.goal.y, id)).toEqual(onFloor(to));

    await until(`guardOf("${id}").brain.mood === "patrol"`);
    expect(await page.evaluate(() => game.captures.at(-1)), "the last capture").toBeLessThan(caught + 10);
    expect(await height(id)).toEqual(onFloor(from));
    expect(await moods(id)).toEqual(["suspicious", "chase", "search", "return", "patrol"]);
  });
});

it("has its sight blocked by a wall and by the upper floor, from either side", async () => {
  const { page } = await scene();
  /** Why a guard who stands at `from` and looks towards `to` does or does not see a player there. */
  const sight = (from, to) =>
    page.evaluate(
      ([from, to]) => {
        const { model, senses } = guardOf("yard");
        model.position.set(...from);
        model.lookAt(to[0], from[1], to[2]);
        game.player.position.set(...to);
        return senses.explain("player").reason;
      },
      [from, to],
    );
  expect(await sight([0, 0, 3], [0, 0, -3])).toBe("blocked");
  expect(await sight([5, 0, 3], [5, 0, -3])).toBe("seen");
  expect(await sight([-3, 0, -6], [3, UPSTAIRS, -6])).toBe("blocked");
  expect(await sight([-3, UPSTAIRS, -6], [3, 0, -6])).toBe("blocked");
  expect(await sight([-3, 0, -6], [3, 0, -6])).toBe("seen");
  expect(await sight([5, 0, 2], [5, UPSTAIRS, -4.5])).toBe("seen");
});

it("has the same future after a load, from any moment of a chase between the floors", async () => {
  const { page, step, put } = await scene();
  await step(300);
  await put(-7, UPSTAIRS, -4.5);
  const { differing, captures } = await page.evaluate(() => {
    const { ai, player, captures } = game;
    const differing = [];
    while (ai.tick < 1200) {
      const [saved, place] = [JSON.stringify(ai.save()), player.position.clone()];
      ai.step(23);
      const future = JSON.stringify(ai.save());
      player.position.copy(place);
      ai.load(saved);
      ai.step(23);
      if (JSON.stringify(ai.save()) !== future) differing.push(ai.tick);
    }
    return { differing, captures };
  });
  expect(captures).not.toEqual([]);
  expect(differing).toEqual([]);
});

it("stands and complains where the navmesh has no way", async () => {
  const { page, until } = await scene();
  await page.evaluate(() => {
    const { host } = guardOf("yard").brain;
    window.said = [];
    host.say = (line) => said.push(line);
    host.route[1] = { x: 8, y: 1.8, z: 7.2 }; // The top of a crate.
  });
  await until("said.length > 0");
  expect(await page.evaluate(() => [said, guardOf("yard").model.position.x])).toEqual([
    ["I cannot get there, so I will stand here."],
    -6,
  ]);
});
