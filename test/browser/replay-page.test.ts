import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "tsup";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { record } from "watchword";
import { openScenario } from "watchword/guard";
import { inspectPerception } from "watchword/perception";
import { command } from "../../packages/devtools/src/cli/command.ts";
import { root } from "../compile.ts";
import setUpLamp, { MARKUP } from "./lamp-game.ts";
import { useGallery } from "./use-gallery.ts";

const { open } = useGallery();
const folder = mkdtempSync(join(tmpdir(), "watchword-page-"));
afterAll(() => rmSync(folder, { recursive: true }));

const out = join(folder, "page.html");
const tape = join(folder, "tape.json");
const keep = join(root, "examples/levels/keep.tmx");
const watchword = async (...args) => [...(await command(args))];

/** Opens the page from disk. It stands still unless `options` allow motion. */
async function openPage(options = { reducedMotion: "reduce" }) {
  const page = await open(pathToFileURL(out).href, { offline: true, ...options });
  const slider = page.getByRole("slider", { name: "Time" });
  await slider.waitFor();
  async function moodsAt(tick) {
    await slider.fill(String(tick));
    return page.locator(".row .mood").allTextContents();
  }
  return { page, slider, moodsAt };
}

it.each(["run", "replay"])("shows on each tick what %s found there, forwards and backwards", async (name) => {
  const { frames } = JSON.parse((await watchword("run", keep, "--json", "--record", tape)).join(""));
  await watchword(name, name === "run" ? keep : tape, "--html", out);
  const { page, moodsAt } = await openPage();
  expect(await page.locator(".lane i[title*='investigate → chase (sighted)']").count()).toBeGreaterThan(0);
  for (const tick of [1200, 700, frames.length, 1500, 1])
    expect(await moodsAt(tick), `tick ${tick}`).toEqual(frames[tick - 1].guards.map(({ mood }) => mood));
  expect(await page.locator(".notice").isVisible()).toBe(false);
});

/** What each guard of a run sees of the thief as each tick begins, which is the world that its sample finds. */
function truthOf(scenario) {
  const { ai, seek, lastTick } = openScenario(scenario);
  const truth = new Map();
  const view = inspectPerception(ai);
  const start = () => ai.brains().forEach((brain) => truth.set(`${brain.id} ${ai.tick}`, view.explain(brain, "thief")));
  ai.use({ name: "truth", start });
  seek(lastTick);
  return truth;
}

it("gives every change in the page of npm start the cause that its sample found", async () => {
  const { events } = JSON.parse(
    (await watchword("run", keep, "--solid", "--json", "--record", tape, "--html", out)).join(""),
  );
  const truth = truthOf(JSON.parse(readFileSync(tape, "utf8")).notes.scenario);
  const { page } = await openPage();
  const causes = new Map();
  for (const id of ["yard", "hall", "vault"]) {
    await page.getByRole("listbox").getByText(id, { exact: true }).click();
    const own = events.filter(({ brain }) => brain === id).reverse();
    const rows = page.locator(".change");
    expect(await rows.count()).toBe(own.length);
    for (const [index, { tick, from, reason }] of own.entries()) {
      if (from === null) continue;
      const cause = await rows.nth(index).locator(".cause").textContent();
      if (reason === "done" || reason === "after") {
        expect(cause).toContain(reason === "done" ? `It finished ${from}.` : `Its time in ${from} ran out.`);
        continue;
      }
      const { seen, text, wall, reason: verdict } = truth.get(`${id} ${tick}`);
      const expected = wall
        ? `behind the wall from (${wall.min.x}, ${wall.min.y}) to (${wall.max.x}, ${wall.max.y}).`
        : text.slice(0, -1);
      expect([seen, cause], `${id} on tick ${tick}`).toEqual([reason === "sighted", expect.stringContaining(expected)]);
      // The answer below the row agrees with it, though the guard has turned by the end of that tick.
      await rows.nth(index).click();
      expect(await page.locator(".why li").first().textContent()).toMatch(new RegExp(`^${verdict} "thief"`));
      causes.set(`${id} ${(tick / 60).toFixed(2)}`, cause);
    }
  }
  expect(causes.size).toBe(events.filter(({ reason }) => /sight/i.test(reason)).length);
  expect(causes.get("yard 33.92")).toMatch(/^"thief" is behind the wall/);
  expect(causes.get("hall 22.43")).toMatch(/^"thief" is outside the cone/);
});

it("plays by itself, chooses a brain by a click, and shows markup as text", async () => {
  const drone = (id, x) => ({ id, brain: "drone", position: { x, y: 0 } });
  const file = join(folder, "a&amp;b.json");
  writeFileSync(file, JSON.stringify({ ticks: 12, guards: [drone("west", -9), drone(MARKUP, 0), drone("east", 9)] }));
  await watchword("run", file, "--html", out);
  const { page } = await openPage({});
  await page.getByText("tick 12").waitFor();
  await page.locator("canvas").click();
  await page.locator("h2").getByText(MARKUP, { exact: true }).waitFor();
  expect([await page.title(), await page.locator("img").count()]).toEqual(["a&amp;b.json · Watchword replay", 0]);
});

it("takes its keys anywhere on the page, except from a field", async () => {
  await watchword("run", keep, "--html", out);
  const { page, slider } = await openPage();
  const picture = () => page.evaluate("document.querySelector('canvas').getContext('2d').getTransform().a");
  for (const key of [".", ".", ".", ","]) await page.keyboard.press(key);
  await page.getByLabel("Filter brains").pressSequentially(". p");
  expect([await slider.inputValue(), await page.locator(".phase").textContent()]).toEqual(["2", "paused"]);

  await page.getByLabel("Filter brains").fill("");
  await page.locator(".change").nth(2).click();
  await page.keyboard.press("Space");
  expect(await page.locator(".phase").textContent()).toBe("playing");
  for (const key of ["Escape", "Space"]) await page.keyboard.press(key);
  expect(await page.locator(".phase").textContent()).toBe("paused");
  const scale = await picture();
  await page.keyboard.press("+");
  await expect.poll(picture, { timeout: 30_000 }).toBeCloseTo(scale * 1.25);
});

it("scrubs through 10,000 brains, and brings one that is clicked into the list", async () => {
  const guards = Array.from({ length: 10_000 }, (_, index) => ({
    id: `drone-${index}`,
    brain: "drone",
    position: { x: (index % 100) * 50, y: Math.floor(index / 100) * 50 },
  }));
  const file = join(folder, "crowd.json");
  writeFileSync(file, JSON.stringify({ ticks: 6, guards }));
  await watchword("run", file, "--html", out);
  const { page, moodsAt } = await openPage();
  expect((await moodsAt(6)).length).toBeLessThan(10);
  await moodsAt(2);
  await page.getByText("tick 2").waitFor();
  await page.locator("canvas").click();
  const row = page.getByRole("option", { selected: true });
  expect(await row.locator(".id").textContent()).toMatch(/^drone-(49|50)(49|50)$/);
});

it("works as the built command writes it", async () => {
  // Inside the checkout, where the built command finds its dependencies.
  mkdirSync(join(root, "out"), { recursive: true });
  const outDir = mkdtempSync(join(root, "out/build-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({ outDir, dts: false, silent: true });
  execFileSync(process.execPath, [join(outDir, "cli.js"), "run", keep, "--html", out]);
  expect(readFileSync(out, "utf8")).toContain(readFileSync(join(outDir, "viewer.bundle.js"), "utf8").slice(0, 1000));
  const { page, moodsAt } = await openPage();
  expect([await moodsAt(1), (await moodsAt(2010))[0]]).toEqual([["patrol", "patrol", "patrol"], "chase"]);
  expect(await page.locator(".waits b").allTextContents()).toEqual(["sequence", "movement.follow"]);
});

it("holds a game's own code, and names a difference", async () => {
  const { ai, spawn } = setUpLamp();
  ai.spawn(spawn().definition);
  const recorder = record(ai);
  ai.step(8);
  writeFileSync(tape, JSON.stringify(recorder.stop()));
  const args = ["replay", tape, "--setup", join(import.meta.dirname, "lamp-game.ts"), "--html", out];
  await watchword(...args);
  const { page, moodsAt } = await openPage();
  expect([await moodsAt(5), await moodsAt(4)]).toEqual([["off"], ["on"]]);
  await page.getByRole("tab", { name: "Memory" }).click();
  expect(await page.locator(".fields .line > *").allTextContents()).toEqual([MARKUP, JSON.stringify(MARKUP)]);

  writeFileSync(tape, readFileSync(tape, "utf8").replace('"reason":"after"', '"reason":"done"'));
  await expect(watchword(...args)).rejects.toThrow("differs on tick 5");
  const differing = await openPage();
  await differing.moodsAt(8);
  expect(await differing.page.locator(".notice").innerText()).toContain("differs from the recording on tick 5");
});
