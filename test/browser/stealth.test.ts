import { expect, it } from "vitest";
import { newGame } from "../../examples/stealth/player.fixture.ts";
import { findWalkthrough, shakeOffOtto, walkUpToOtto } from "../../examples/stealth/walkthrough.fixture.ts";
import { countColours } from "./count-colours.ts";
import { openMuseum, tapeOf } from "./museum.ts";
import { useGallery } from "./use-gallery.ts";

const { open } = useGallery();

it("runs by itself from the first move, and draws the museum", async () => {
  const page = await open("stealth/", { viewport: { width: 640, height: 400 } });
  await page.waitForFunction(() => window.game);
  await page.getByText("Move to begin").waitFor();
  expect(await page.evaluate(() => game.ai.tick)).toBe(0);
  await page.keyboard.down("ArrowLeft");
  await page.waitForFunction(() => game.ai.tick > 10);
  await page.getByText("Move to begin").waitFor({ state: "hidden" });
  expect(await page.locator(".mood b").allTextContents()).toEqual([..."●●●●●■"]);
  expect(await countColours(page, "#stage > canvas:not([id])")).toBeGreaterThan(200);
});

it("chases a thief who walks into a cone, searches once the line of sight is broken, and gives up", async () => {
  const { play, frames, tag } = await openMuseum(open);
  const script = newGame();
  walkUpToOtto(script);
  await play(script.tape.splice(0));
  await tag("Otto", /^!.*chase100%$/).waitFor();
  shakeOffOtto(script);
  await play(script.tape);
  await tag("Otto", /^….*search/).waitFor();
  await frames(1200);
  await tag("Otto", /^●.*patrol$/).waitFor();
});

it("catches a thief who stays in view, rewinds while R is held, and begins anew", async () => {
  const { page, play, frames, hold, tick, tag, state } = await openMuseum(open);
  const start = await state();
  await play(tapeOf(walkUpToOtto));
  await frames(120);
  await page.getByText("Otto has you by the collar").waitFor();
  const caught = await tick();
  await frames(60);
  expect(await tick()).toBe(caught);

  await hold("KeyR", 60);
  expect(caught - (await tick())).toBeCloseTo(180, -1);
  await page.locator("#ending").waitFor({ state: "hidden" });
  await tag("Otto", /patrol$/).waitFor();

  await page.keyboard.press("KeyN");
  expect(await state()).toBe(start);
  await page.getByText("Move to begin").waitFor();
});

it("is won by sneaking, just as under Node, and the inspector replays that with no difference", async () => {
  const { page, play, state } = await openMuseum(open);
  const [tape, plain] = [findWalkthrough(), newGame()];
  await play(tape);
  await page.getByText("A perfect crime").waitFor();
  plain.play(tape);
  expect(await state()).toBe(JSON.stringify(plain.ai.save()));

  const { notice, rubies } = await page.evaluate(() => {
    const { time } = game.inspector;
    const rubies = [time.firstTick, time.lastTick - 1].map((tick) => (time.seek(tick), game.loot.ruby));
    time.seek(time.firstTick);
    while (game.ai.tick < time.lastTick - 1) time.step();
    return { notice: time.notice, rubies };
  });
  expect([notice, rubies]).toEqual([undefined, [false, true]]);
});

it("saves with K and loads with L, after a reload too, and waits for a new move", async () => {
  const { page, play, frames, hold, state, tag } = await openMuseum(open);
  async function dawdle() {
    await hold("KeyD", 1);
    await frames(120);
  }
  await play(tapeOf(walkUpToOtto));
  await page.keyboard.press("KeyK");
  const saved = await state();
  await dawdle();
  const future = await state();
  await page.getByText("Otto has you").waitFor();

  await page.reload();
  await page.waitForFunction(() => window.game);
  await page.keyboard.down("KeyW");
  await page.keyboard.press("KeyL");
  await page.keyboard.down("KeyW"); // It repeats.
  await frames(300);
  await page.keyboard.up("KeyW");
  expect(await state()).toBe(saved);
  await tag("Otto", "chase").waitFor();
  await page.getByText("Move to go on").waitFor();
  await dawdle();
  expect(await state()).toBe(future);
  await page.getByText("Move to go on").waitFor({ state: "hidden" });
});

it("throws a coin at a left click or with Space, and a guard goes to see", async () => {
  const { page, hold, frames, tag, click } = await openMuseum(open);
  await hold("KeyD", 80);
  await hold("KeyW", 100);
  for (const button of ["middle", "right"]) await click({ x: 200, y: 420 }, button);
  await click({ x: 60, y: 420 });
  await page.getByText("Coins: 2").waitFor();
  const landings = await page.evaluate(() => game.coins.purse.thrown.map(({ to }) => to));
  expect(landings).toEqual([{ x: expect.closeTo(60, -1), y: expect.closeTo(420, -1) }]);
  await frames(100);
  await tag("Otto", "investigate").waitFor();
  await page.keyboard.press("Space");
  await page.getByText("Coins: 1").waitFor();
});

it("keeps a guard's tag and bark off the thief, on whichever side of him they stand", async () => {
  const { page, play, drawn } = await openMuseum(open);
  await play(tapeOf(walkUpToOtto));
  await page.locator('.tag[data-id="Otto"] q:not(:empty)').waitFor();
  // prettier-ignore
  for (const [guard, thief] of [[400, 370], [400, 340], [400, 430], [45, 75], [660, 630]]) {
    await page.evaluate(
      ([guard, thief]) => {
        Object.assign(game.ai.get("Otto").host.pose.position, { x: 150, y: guard });
        Object.assign(game.pose.position, { x: 160, y: thief });
      },
      [guard, thief],
    );
    await drawn();
    const [stage, tag] = await Promise.all(["#stage", '.tag[data-id="Otto"]'].map((it) => page.locator(it).boundingBox()));
    const [top, bottom] = [tag.y, tag.y + tag.height].map((y) => ((y - stage.y) * 704) / stage.height);
    expect(Math.max(top - thief, thief - bottom), `from a thief at ${thief}`).toBeGreaterThan(16);
    expect(Math.min(top, 704 - bottom), "from the edge").toBeGreaterThanOrEqual(0);
  }
});

it("tells of a guard's sense behind his back, and draws it as far as it reaches", async () => {
  const { page, hold, drawn } = await openMuseum(open);
  await page.getByText("even behind his back").waitFor();
  await hold("KeyD", 1);
  /** The picture of a speck of the lit hall, with Otto so far in front of it, and whether he would sense a thief there. */
  async function behindOtto(gap) {
    const sensed = await page.evaluate((gap) => {
      const { pose, senses } = game.ai.get("Otto").host;
      const start = { ...game.pose.position };
      Object.assign(pose.position, { x: 480 + gap, y: 368 });
      Object.assign(pose.facing, { x: 1, y: 0 });
      Object.assign(game.pose.position, { x: 480, y: 368 });
      game.target.visibility = 1;
      const { seen } = senses.explain("thief");
      Object.assign(game.pose.position, start);
      return seen;
    }, gap);
    await drawn();
    const { x, y, width } = await page.locator("#stage").boundingBox();
    const clip = { x: x + (480 * width) / 1280, y: y + (368 * width) / 1280, width: 1, height: 1 };
    return { sensed, picture: (await page.screenshot({ clip })).toString("base64") };
  }
  const [far, outside, inside] = [await behindOtto(70), await behindOtto(43), await behindOtto(34)];
  expect(outside).toEqual({ sensed: false, picture: far.picture });
  expect(inside.sensed).toBe(true);
  expect(inside.picture).not.toBe(far.picture);
});

it("with the inspector open, chooses a guard at a click, throws no coin at him, and shows the banners", async () => {
  const { page, play, frames, click, drawn, tag } = await openMuseum(open);
  const choice = () => page.evaluate(() => [game.inspector.chosen, game.coins.purse.held]);
  await play(tapeOf(walkUpToOtto));
  await page.evaluate(() => (game.inspector.open = true));
  for (const paused of [true, false]) {
    await page.keyboard.press("Space");
    expect(await page.evaluate(() => game.ai.paused)).toBe(paused);
  }
  await page.locator("#overlay").waitFor();
  await drawn();
  await click(await page.evaluate(() => ({ ...game.ai.get("Bruno").host.pose.position })));
  expect(await choice()).toEqual(["Bruno", 3]);
  await tag("Max").click();
  expect(await choice()).toEqual(["Max", 3]);
  await click({ x: 100, y: 600 });
  expect(await choice()).toEqual(["Max", 2]);

  await frames(120);
  await page.getByText("Otto has you by the collar").waitFor();
  await page.keyboard.press("KeyN");
  await page.getByText("Move to begin").waitFor();
});

it("shows the captor in the inspector, scrubs back, and plays on from there once that is closed", async () => {
  const { page, play, frames, tick, tag, hold } = await openMuseum(open);
  await hold("KeyD", 1);
  await page.evaluate(() => (game.inspector.chosen = "Max"));
  await play(tapeOf(walkUpToOtto));
  await frames(120);
  await page.keyboard.press("KeyI");
  await page.locator("#inspector h2", { hasText: "Otto" }).waitFor();
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#overlay");
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  });

  await page.locator("#inspector input[type=range]").fill("100");
  await tag("Otto", /patrol$/).waitFor();
  await frames(30);
  expect(await page.evaluate(() => [game.ai.tick, game.thief.mood, game.inspector.time.notice])).toEqual([
    100,
    "sneak",
    undefined,
  ]);

  await page.keyboard.press("Shift+KeyI");
  await page.locator("#overlay").waitFor({ state: "hidden" });
  await frames(30);
  expect(await tick()).toBe(130);
  await hold("KeyR", 20);
  expect(await tick()).toBeCloseTo(70, -1);
});
