// Plays "Until dawn" with the browser's own keyboard and mouse. With SHOTS set to a folder, each stage's picture goes there.
import { join } from "node:path";
import { expect, it } from "vitest";
import { decide, GATES } from "../../examples/village/player.fixture.ts";
import { countColours } from "./count-colours.ts";
import { useGallery } from "./use-gallery.ts";

const { open } = useGallery();

/** The game, on a clock that the test owns. */
async function openVillage() {
  const page = await open("village/?paused");
  await page.waitForFunction(() => window.game);
  const held = new Set();
  const frames = (count) =>
    page.evaluate((count) => Array.from({ length: count }, () => session.update(1000 / 60)).length, count);

  async function pointAt(point) {
    const { x, y } = await page.evaluate(({ x, y }) => {
      const { scene } = session;
      const { left, top, width, height } = document.querySelector("#stage").getBoundingClientRect();
      const within = (at, size) => Math.max(1, Math.min(size - 1, at));
      return {
        x: left + within(scene.x + x * scene.scale.x, width),
        y: top + within(scene.y + y * scene.scale.y, height),
      };
    }, point);
    await page.mouse.move(x, y);
  }

  async function hold(keys) {
    for (const [key, isDown] of Object.entries(keys)) {
      if (isDown === held.has(key)) continue;
      if (!held.delete(key)) held.add(key);
      if (key === "mouse") await page.mouse[isDown ? "down" : "up"]();
      else await page.keyboard[isDown ? "down" : "up"](key);
    }
  }

  return {
    page,
    frames,
    pointAt,
    state: () => page.evaluate(() => game.save()),
    async look(name) {
      await page.evaluate(() => session.draw());
      if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
    },
    /** Plays until the game is over, or `done` holds in the page. */
    async playUntil(done) {
      while (!(await page.evaluate(`game.isOver() || (${done})()`))) {
        const { move, aim, fire, stun, trap } = await page.evaluate(decide);
        await pointAt(aim);
        await hold({
          KeyA: move.x < 0,
          KeyD: move.x > 0,
          KeyW: move.y < 0,
          KeyS: move.y > 0,
          KeyQ: stun,
          KeyE: trap,
          mouse: fire,
        });
        await frames(12);
      }
    },
  };
}

it("runs by itself, and draws the village", async () => {
  const page = await open("village/", { viewport: { width: 640, height: 400 } });
  await page.getByText("The dead are in the woods").waitFor();
  await page.waitForFunction(() => game.ai.tick > 5);
  expect(await countColours(page, "#stage > canvas:not([id])")).toBeGreaterThan(200);
});

it("saves in the cutscene, skips it, slows down smoothly, and opens the inspector", async () => {
  const { page, frames, look, state } = await openVillage();
  await frames(330);
  await look("opening");
  await page.keyboard.press("KeyK");
  const saved = await state();
  await page.keyboard.press("Enter");
  await look("skipped");
  await page.getByText("Barricade the four gates").waitFor();
  await page.keyboard.press("KeyN");
  await page.keyboard.press("KeyL");
  await look("opening-loaded");
  await page.getByText("Then we shut the four gates").waitFor();
  expect(await state()).toBe(saved);

  await page.keyboard.press("Enter");
  for (const key of ["ShiftLeft", "KeyS"]) await page.keyboard.down(key);
  await frames(90);
  const ys = await page.evaluate(() =>
    Array.from({ length: 30 }, () => (session.update(1000 / 60), session.scene.y / session.scene.scale.y)),
  );
  const strides = ys.slice(1).map((y, index) => ys[index] - y);
  for (const stride of strides) expect(stride).toBeCloseTo((0.2 * 4.6 * 1.15) / 60, 2);

  await page.keyboard.up("ShiftLeft");
  await page.keyboard.press("KeyI");
  await look("inspector");
  await page.locator("#inspector").getByText("villager-1").first().waitFor();
});

it("goes back in the inspector through the player's moves, and brings back the dead", async () => {
  const { page, frames, look, state } = await openVillage();
  for (const key of ["Enter", "Enter", "KeyI"]) await page.keyboard.press(key);
  await page.keyboard.down("KeyD");
  await frames(40);
  const [past, tick] = [await state(), await page.evaluate(() => game.ai.tick)];
  await page.keyboard.up("KeyD");
  for (const key of ["KeyS", "KeyQ", "KeyE"]) await page.keyboard.down(key);
  await page.evaluate(() => game.entities.enemies.entities[0].brain.despawn());
  await frames(200);
  const present = await state();
  const census = (save) => JSON.parse(save).brains.length;
  expect(census(present)).toBe(census(past) - 1);

  const slider = page.getByRole("slider", { name: "Time" });
  const last = await page.evaluate(() => game.ai.tick);
  await look("before-going-back");
  await page.getByText(`tick ${last}`).waitFor();
  await slider.fill(String(tick - 10));
  await frames(5);
  await slider.fill(String(tick));
  expect(await state()).toBe(past);
  await slider.fill(String(last - 1));
  expect(await page.evaluate(() => session.devtools.inspector.time.notice)).toBeUndefined();
  await page.keyboard.press(".");
  expect(await state()).toBe(present);
});

it(
  "is won by one who shuts the gates and fights, with a save and a load in the boss fight",
  { timeout: 600_000 },
  async () => {
    const { page, frames, pointAt, playUntil, look, state } = await openVillage();
    await page.keyboard.press("Enter");
    await page.keyboard.down("KeyW");
    await frames(20);
    await page.keyboard.up("KeyW");
    for (const gate of GATES) {
      await pointAt(gate);
      await page.mouse.down({ button: "right" });
      await page.mouse.up({ button: "right" });
      await frames(4);
    }
    await look("dusk");
    expect(
      await page.evaluate(
        (gates) => gates.map(({ x, y }) => game.map.get(Math.floor(x), Math.floor(y))).join(""),
        GATES,
      ),
    ).toBe("B".repeat(12));
    await page.keyboard.press("Enter");
    await playUntil(() =>
      game.entities.enemies.entities.some(({ kind, brain }) => kind === "raider" && brain.mood !== "patrol"),
    );
    await look("raiders");
    await playUntil(() => game.entities.count("zombie") >= 500);
    expect(await page.evaluate(() => game.night.mood)).toBe("horde");
    await playUntil(() => game.entities.count("zombie") < 440);
    await look("horde");

    await playUntil(() => game.ai.get("butcher-1")?.mood === "summon" && game.ai.get("butcher-1").blackboard.slamAt);
    await look("boss");
    await page.keyboard.press("KeyI");
    await page.evaluate(
      () => (session.devtools.inspector.chosen = game.ai.brains().find(({ mood }) => mood === "cover")?.id),
    );
    await look("boss-inspected");
    await page.keyboard.press("KeyI");
    await look("boss-again");
    await page.keyboard.press("KeyK");
    const saved = await state();
    await playUntil(() => game.ai.get("butcher-1").mood === "rage");
    await page.keyboard.press("KeyL");
    expect(await state()).toBe(saved);
    await look("boss-loaded");
    await page.getByText("The Butcher calls the dead").waitFor();

    await playUntil(() => false);
    await frames(200);
    await look("won");
    expect(await page.locator("#ending h2").textContent()).toBe("The sun rises");
  },
);

it("keeps its quick save over a reload, and loses nothing to storage that is spoilt or full", async () => {
  const { page, frames, state } = await openVillage();
  const notice = (key) =>
    page.evaluate((code) => {
      dispatchEvent(new KeyboardEvent("keydown", { code }));
      return document.querySelector("#notice").textContent;
    }, key);
  await page.keyboard.press("KeyN");
  await frames(60);
  await page.keyboard.press("KeyK");
  const saved = await state();
  await page.reload();
  await page.waitForFunction(() => window.game);
  expect([await notice("KeyL"), await page.evaluate(() => game.seed), await state()]).toEqual(["Loaded", 2, saved]);

  await frames(10);
  const later = await state();
  await page.evaluate(() => {
    localStorage.setItem("watchword village quick save", "7 { torn");
    Storage.prototype.setItem = () => {
      throw new DOMException("The storage is full.");
    };
  });
  expect([await notice("KeyL"), await state()]).toEqual([expect.stringMatching(/^Not loaded: ./), later]);
  expect(await notice("KeyK")).toContain("until this page is closed");
  await frames(10);
  expect([await notice("KeyL"), await state()]).toEqual(["Loaded", later]);
});

it("is lost by one who walks off and leaves the gates open", async () => {
  const { page, frames, look } = await openVillage();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.down("KeyS");
  await frames(120);
  await page.keyboard.up("KeyS");
  while (!(await page.evaluate(() => game.isOver()))) await frames(120);
  await look("lost");
  expect(await page.locator("#goal").textContent()).toBe("The village has fallen.");
  await page.keyboard.press("KeyN");
  await look("new");
  await page.getByText("The dead are in the woods").waitFor();
});
