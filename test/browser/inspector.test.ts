import { join } from "node:path";
import { expect, it } from "vitest";
import { useGallery } from "./use-gallery.ts";

const { open } = useGallery();
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** The inspector's page, paused after so many ticks of the thief's tour. */
async function yardAt(ticks) {
  const page = await open("inspector/?paused");
  await page.waitForFunction("window.inspector");
  await page.evaluate(`yard.ai.step(${ticks})`);
  await page.getByText(`tick ${ticks}`).waitFor();
  return {
    page,
    tick: () => page.evaluate("yard.ai.tick"),
    section: (name) => page.getByRole("group", { name }),
    button: (name) => page.getByRole("button", { name, exact: true }),
    choose: (id) => page.getByRole("listbox").getByText(id, { exact: true }).click(),
    scrubTo: (tick) => page.getByRole("slider", { name: "Time" }).fill(String(tick)),
  };
}

it("shows a brain's graphs, waits, scores, blackboard and percepts", async () => {
  const { page, section, choose, scrubTo } = await yardAt(700);
  await choose("rex");
  expect(await page.locator(".state.live").allTextContents()).toEqual(["hunt", "harry"]);
  expect(await page.locator(".edge.last title").allTextContents()).toEqual([
    "idle → hunt: sighted",
    "stiffen → harry: done",
  ]);
  expect(await section("Waiting for").innerText()).toMatch(/hunting: harry[^]*select\s+\d of 2/);
  expect(await section("Percepts").innerText()).toMatch(/thief\s+sight/);
  await section("Blackboard").getByRole("button", { name: "scent" }).click();
  expect(await section("Blackboard").innerText()).toMatch(/scent\s+\(.*\)\s+x\s+[\d.]+\s+y/);

  await scrubTo(650);
  expect(await section("Waiting for").innerText()).toMatch(/hunting: stiffen[^]*sleep\s+0\.\d\d s left/);
  await scrubTo(30);
  expect(await section("Waiting for").innerText()).toMatch(/eat\s+0\.00\s+nap\s+0\.20\s+▸ sniff\s+0\.30/);
});

it("scrubs back with the thief, goes to a change, and carries on from there", async () => {
  const { page, tick, section, button, scrubTo } = await yardAt(900);
  const present = await page.evaluate("JSON.stringify([yard.ai.save(), yard.thief])");
  await scrubTo(60);
  expect(await page.evaluate("[yard.thief, yard.ai.get('gate').mood]")).toEqual([{ x: 2, y: 18 }, "patrol"]);
  await scrubTo(900);
  expect(await page.evaluate("JSON.stringify([yard.ai.save(), yard.thief])")).toBe(present);

  await section("Changes").getByRole("button", { name: "patrol → suspicious (suspicious)" }).click();
  const doubted = await tick();
  expect(await page.locator(".state.live").textContent()).toBe("suspicious");
  await button("Step back").click();
  expect([await tick(), await page.locator(".state.live").textContent()]).toEqual([doubted - 1, "patrol"]);
  expect(await page.locator(".notice").isVisible()).toBe(false);

  await page.evaluate("yard.ai.events$.subscribe(({ tick }) => (window.next ??= [tick, inspector.time.lastTick]))");
  await button("Carry on").click();
  await eventually(() => page.evaluate("window.next")).toEqual([doubted, doubted]);
});

it("says why a target is not seen, and sends a trigger by hand", async () => {
  const { page, section, button, choose } = await yardAt(10);
  const why = section("Why did it not see me?");
  await choose("tower");
  expect(await why.innerText()).toContain('"thief" is out of range by');
  await why.getByLabel("Target").fill("ghost");
  expect(await why.innerText()).toContain('"ghost" is not a target.');
  await why.getByLabel("Target").fill("");

  await choose("rex");
  await page.getByLabel("Payload").fill("{oops");
  await button("Send").click();
  expect(await section("Send a trigger").innerText()).toContain("The payload is not JSON");
  await page.getByLabel("Payload").fill("");
  await button("Send").click();
  expect(await page.evaluate("[yard.ai.get('rex').mood, yard.ai.get('rex').blackboard.scent]")).toEqual([
    "hunt",
    { x: 2, y: 18 },
  ]);
  await page.getByLabel("Trigger", { exact: true }).selectOption("whistle");
  await button("Send").click();
  expect(await section("Send a trigger").innerText()).toContain("Sent whistle: hunt → heel (whistle).");
});

it("draws the overlay, and switches its layers", async () => {
  const { page, section } = await yardAt(1150);
  const colours = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      return new Set(
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      ).size;
    });
  await eventually(colours).toBeGreaterThan(500);
  for (const layer of await section("Overlay").getByRole("checkbox").all()) await layer.uncheck();
  await eventually(colours).toBeLessThan(10);
});

it("keeps a handful of rows for 10,000 brains, and finds any of them", async () => {
  const { page, button } = await yardAt(1);
  await button("10,000 brains").click();
  await page.locator(".filter").getByText("10,000 brains").waitFor();
  await page.getByRole("listbox").press("End");
  expect(await page.evaluate("[inspector.chosen, overlay.focus]")).toEqual(["moth-9999", "moth-9999"]);
  expect(await page.getByRole("listbox").getByRole("option").count()).toBeLessThan(10);
  await page.evaluate("inspector.chosen = 'moth-5000'");
  await page.getByRole("option", { selected: true }).getByText("moth-5000").waitFor();
  expect(await page.getByRole("listbox").evaluate(({ scrollTop }) => scrollTop)).toBe(5000 * 36);
  await page.getByLabel("Filter brains").fill("moth-4242");
  expect(await page.getByRole("listbox").locator(".id").allTextContents()).toEqual(["moth-4242"]);
  await button("Step").click();
  expect(await page.locator(".top").innerText()).toMatch(/tick 2\s+There is no going back with more than 2000 brains/);
});

const MARKUP = '<img src=x onerror="console.error(1)"></script>';

async function floating(call = `attachToNames(${JSON.stringify(MARKUP)})`) {
  const page = await open("");
  const module = JSON.stringify(`/@fs/${join(import.meta.dirname, "inspector.page.ts")}`);
  await page.evaluate(`import(${module}).then((page) => page.${call})`);
  return page;
}

it("shows who is frozen, who is slowed, and who directs whom", async () => {
  const page = await floating("attachToCutscene()");
  const waits = () => page.getByRole("group", { name: "Waiting for" }).innerText();
  expect(await page.locator(".row .mood").first().textContent()).toBe("patrol, frozen, directed by scene, × 0.5");
  expect(await waits()).toMatch(/frozen[^]*3\.00 s left[^]*× 0\.5[^]*directed\s+by scene[^]*→ look[^]*kept\s+alerted/);
  await page.getByRole("listbox").getByText("scene", { exact: true }).click();
  await eventually(waits).toMatch(/direct\s+ada/);
});

it("shows markup as text, wherever it is", async () => {
  const page = await floating();
  await page.evaluate(() => {
    const { blackboard } = window.ai.brains()[0];
    blackboard.ring = blackboard;
  });
  await page.getByRole("button", { name: "Send" }).click();
  await page.getByRole("button", { name: "ring" }).click();
  for (const place of [".row .id", ".state text", ".edge .taken", ".fields .fields .key", "select option"])
    expect(await page.locator(place).first().textContent(), place).toBe(MARKUP);
  expect(await page.locator("watchword-inspector img").count()).toBe(0);
  await page.evaluate("inspector.chosen = '\u202eevil'");
  expect(await page.locator(".absent").textContent()).toBe("\\u202eevil is not here on this tick.");
});

it("keeps a section folded from one brain to the next, and through closing", async () => {
  const page = await floating();
  await page.locator("summary", { hasText: "States" }).press("Enter");
  await page.evaluate("inspector.open = false, inspector.chosen = 'stone', inspector.open = true");
  expect(await page.locator(".state").count()).toBe(0);
  await page.locator("summary", { hasText: "States" }).click();
  expect(await page.locator(".state.live").innerHTML()).toContain("still");
});

it("shows the rest when the game's code throws in one section, and calls no getter", async () => {
  const page = await floating();
  const fields = page.getByRole("group", { name: "Blackboard" });
  await page.evaluate(`
    const { blackboard } = ai.get((inspector.chosen = "stone"));
    Object.defineProperty(blackboard, "trap", { enumerable: true, get: () => console.error("Called.") });
    inspector.open = true`);
  expect(await fields.innerText()).toMatch(/trap\s+a function/);
  await page.evaluate(`
    ai.get("stone").blackboard.body = new Proxy({}, { ownKeys() { throw new Error("It has been freed."); } });
    inspector.open = true`);
  expect(await fields.innerText()).toContain("This cannot be shown: It has been freed.");
  expect(await page.locator(".state.live").textContent()).toBe("still");
});

it("works by keyboard, and keeps those keys from the game", async () => {
  const page = await floating();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate("[ai.tick, ai.paused, inspector.open, inspector.chosen === 'stone']");
  };
  expect(await press("F2")).toEqual([0, false, false, false]);
  expect(await press("F2", "p", ".", ".", ".", ",")).toEqual([2, true, true, false]);
  // Past the title and four buttons to the slider; then past the filter to the list.
  expect(await press(...Array(6).fill("Tab"), "Home", "ArrowRight")).toEqual([1, true, true, false]);
  expect(await press("Tab", "s", "Tab", "End", "Escape", "p")).toEqual([1, true, true, true]);
  expect(await page.evaluate("keys")).toEqual(["F2", "F2", "p"]);
});

it.each(["inspector.detach()", "ai.dispose()"])("leaves nothing behind on %s", async (leave) => {
  const page = await floating();
  await page.evaluate(`ai.step(20), inspector.time.seek(10), ${leave}`);
  await page.keyboard.press("F2");
  expect(await page.evaluate("[ai.tick, ai.paused, inspector.open]")).toEqual([10, false, true]);
  expect(await page.locator("watchword-inspector").count()).toBe(0);
});
