import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { playFights } from "../../examples/arena/campaign.fixture.ts";
import { Campaign } from "../../examples/arena/campaign.ts";
import { STYLES } from "../../examples/arena/fight/pilot.ts";
import { useGallery } from "./use-gallery.ts";

const { open } = useGallery();
const texts = (page, selector) => page.locator(selector).allTextContents();

/** Opens the arena, with its module as `arena` in the page. */
async function arena(query = "", options) {
  const page = await open(`arena/${query}`, options);
  await expose(page);
  return page;
}

const expose = (page) => page.evaluate(`import("./main.ts").then((module) => void (window.arena = module))`);
const press = (page, name) => page.getByRole("button", { name }).click();
const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

it("waits to be begun, and then moves, aims and fires as it is told", async () => {
  const page = await arena();
  const player = "arena.campaign.fight.combat.player";
  const start = await page.evaluate(`${player}.pose.position`);
  expect(await texts(page, ".odds")).toEqual(Array(6).fill("50%"));
  expect(await page.evaluate("arena.campaign.fight.ai.tick")).toBe(0);

  await page.keyboard.press("Enter");
  await page.keyboard.down("KeyA");
  await page.keyboard.down("ArrowUp");
  await page.waitForFunction(
    `${player}.pose.position.x < ${start.x - 1} && ${player}.pose.position.y < ${start.y - 1}`,
  );
  for (const key of ["KeyA", "ArrowUp"]) await page.keyboard.up(key);

  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + width * 0.15, y + height * 0.99);
  await page.mouse.down();
  await page.waitForFunction(
    "arena.campaign.fight.combat.bullets.some(({ owner, heading }) => owner === 'player' && heading.y > 0.9)",
  );
});

it("shows each enemy's reward, change of memory and new odds after a fight", async () => {
  const page = await arena("?speed=32");
  await page.getByRole("button", { name: "Begin" }).click();
  await page.getByRole("button", { name: "Continue" }).waitFor();
  await page.locator(".score", { hasText: "→" }).first().waitFor();
  const odds = await page.evaluate(
    `["vanguard", "flanker", "ranger"].flatMap((role) => Object.values(arena.campaign.learner.odds(role)))`,
  );
  expect(odds).not.toEqual(Array(6).fill(0.5));
  expect(await texts(page, ".odds")).toEqual(odds.map((chance) => `${Math.round(100 * chance)}%`));
  expect(await texts(page, ".earned")).toEqual(Array(3).fill(expect.stringMatching(/^reward [+−]?\d\.\d\d$/)));
  expect(await page.locator(".tactic.chosen").count()).toBe(3);
});

it.each([
  ["softmax", 0, "sent"],
  ["thompson", 4, "won"],
])("plays a mission under %s to the same bits as Node does", async (rule, player, scoutsRun) => {
  const page = await arena(`?mode=mission&rule=${rule}&player=${player}&seed=1&speed=32`);
  const headless = new Campaign({ mode: "mission", rule, seed: 1 });
  playFights(headless, STYLES[player], Infinity);
  await page.getByRole("heading", { name: "Mission over" }).waitFor();

  const end = ({ debriefs, learner, fight }) => JSON.stringify([debriefs, learner.save(), fight.ai.save()]);
  expect(await page.evaluate(`(${end})(arena.campaign)`)).toBe(end(headless));
  expect(headless.debriefs[3].ending).toBe(scoutsRun);
  expect(await texts(page, "#log td:last-child")).toEqual(headless.debriefs.map(({ damage }) => `${damage}`));
});

it("keeps the learning through a new arena, rule, mode, tab and a reload, until it is reset", async () => {
  const page = await arena("?speed=32&rule=softmax");
  const scores = async (tab = page) => {
    await nextFrame(tab);
    return (await texts(tab, ".score")).map((text) => text.split(" ").at(-1));
  };
  const idle = await page.context().newPage();
  await idle.goto(page.url());
  await page.bringToFront();
  await press(page, "Begin");
  await page.getByRole("heading", { name: "You fell" }).waitFor();
  const learnt = await scores();
  expect(learnt.filter((score) => score !== "0.00")).toHaveLength(3);
  await idle.getByRole("heading", { name: "Encounter 2" }).waitFor();
  expect(await scores(idle)).toEqual(learnt);
  await idle.close();

  const cover = await page.evaluate("arena.campaign.fight.layout.cover");
  await press(page, "New arena");
  expect(await page.evaluate("arena.campaign.fight.layout.cover")).not.toEqual(cover);
  expect(await scores()).toEqual(learnt);
  await page.locator("[name=rule]").selectOption("thompson");
  expect(await scores()).toEqual(learnt);
  await page.locator("[name=mode]").selectOption("mission");
  expect(await scores()).toEqual(Array(6).fill("0.00"));
  await page.locator("[name=mode]").selectOption("skirmish");
  await page.reload();
  await expose(page);
  expect([await scores(), await texts(page, "#log td:first-child")]).toEqual([learnt, ["Encounter 1"]]);
  expect(await page.evaluate("arena.campaign.options")).toEqual({ mode: "skirmish", rule: "thompson", seed: 2 });

  await press(page, "Reset learning");
  await page.reload();
  await page.getByRole("button", { name: "Begin" }).waitFor();
  expect(await scores()).toEqual(Array(6).fill("0.00"));
});

it("has the scout's clock run out as it gets through", async () => {
  const page = await arena("?mode=mission&speed=32");
  await press(page, "Begin");
  for (let squad = 1; squad <= 3; squad++) await press(page, "Continue");
  await page.getByRole("heading", { name: "The scout got through" }).waitFor();
  await nextFrame(page);
  expect(await page.locator("#status span").textContent()).toBe("150 HP · scout through in 0 s");
});

it("keeps a fight's result up under shots anywhere on the floor", async () => {
  const page = await arena("?speed=32");
  await press(page, "Begin");
  const result = page.getByRole("heading", { name: "You fell" });
  await result.waitFor();
  const floor = await page.locator("canvas").boundingBox();
  const button = await page.getByRole("button", { name: "Continue" }).boundingBox();
  expect([button.y > floor.y + floor.height, button.y + button.height < 720]).toEqual([true, true]);
  for (let down = 10; down < floor.height; down += 25)
    await page.mouse.click(floor.x + floor.width / 2, floor.y + down);
  expect([await result.isVisible(), await page.evaluate("arena.campaign.fought")]).toEqual([true, 1]);
  await page.keyboard.press("Enter");
  await page.waitForFunction("arena.campaign.fought === 2");
});

it("ignores settings in the address that it does not know, and fits a phone's screen", async () => {
  const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
  const page = await arena("?mode=<b>&seed=NaN&player=99", phone);
  expect(await page.evaluate(() => getComputedStyle(document.querySelector("header"), "::after").content)).toContain(
    "keyboard",
  );
  expect(await page.evaluate("arena.campaign.options")).toEqual({ mode: "skirmish", rule: "softmax", seed: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

describe("npm run lab", () => {
  const folder = mkdtempSync(join(tmpdir(), "watchword-lab-"));
  const lab = (...args) =>
    spawnSync(process.execPath, [join(import.meta.dirname, "../../scripts/lab.js"), "--out", folder, ...args], {
      encoding: "utf8",
    });
  let run;
  beforeAll(() => void (run = lab("--seeds", "2", "--encounters", "4")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it("shows its progress, and prints both rules for each enemy", () => {
    expect([run.status, run.stderr]).toEqual([0, expect.stringMatching(/░ 0%[^]*█ 100%/)]);
    expect(run.stdout.match(/^(vanguard|flanker|ranger|squad) +(softmax|thompson) /gm)).toHaveLength(8);
  });

  it("writes a page of plots that opens from a file, and plays a fight as it was recorded", async () => {
    const { squad } = JSON.parse(readFileSync(join(folder, "lab.json"), "utf8"));
    const page = await open(pathToFileURL(join(folder, "lab.html")).href);
    expect(await page.locator(".uplot").count()).toBe(5);

    await page.locator("[name=subject]").selectOption("squad");
    await page.locator("[name=rule]").selectOption("thompson");
    await page.locator("[name=encounter]").fill("7");
    const { value, odds } = squad.cases[0].lessons.thompson[6];
    expect(await page.locator(".interval").count()).toBe(squad.gains.length);
    expect((await texts(page, ".ranger .odds"))[1]).toBe(`${Math.round(100 * odds.ranger.lead)}%`);
    await page.getByRole("button", { name: "Play" }).click();
    await page.getByText("Played again").waitFor();
    expect(await page.locator("#verdict").textContent()).toContain(`Played again: ${value} HP, the same.`);
  });

  it("answers its title, explains its terms and axes, and claims no more than two seeds show", async () => {
    const page = await open(pathToFileURL(join(folder, "lab.html")).href);
    expect(await page.locator("h1 + p").textContent()).toContain("This run cannot say: it has only 2 cases");
    expect(await texts(page, "#headlines td:nth-child(3)")).toEqual(Array(8).fill("none of 2 recovered"));
    const terms = (await texts(page, "dt")).join(", ").toLowerCase().split(", ");
    for (const subject of ["vanguard", "flanker", "ranger", "squad"]) {
      await page.locator("[name=subject]").selectOption(subject);
      expect(await page.locator(".interval:not(.unproven)").count()).toBe(0);
      expect(terms).toEqual(expect.arrayContaining(await texts(page, ".pair .u-label")));
    }
    expect(await page.getByRole("img", { name: "Regret, HP an encounter, by encounter" }).count()).toBe(2);
  });

  it("refuses a bad option", () => {
    const { status, stderr } = lab("--seeds", "many");
    expect([status, stderr]).toEqual([1, expect.stringContaining('--seeds is "many"')]);
  });
});
