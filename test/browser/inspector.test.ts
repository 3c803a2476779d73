import { readFileSync } from "node:fs";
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
    tab: (name) => page.getByRole("tab", { name }).click(),
    choose: (id) => page.getByRole("listbox").getByText(id, { exact: true }).click(),
    scrubTo: (tick) => page.getByRole("slider", { name: "Time" }).fill(String(tick)),
  };
}

it("shows a brain's graphs, waits, scores, blackboard and percepts", async () => {
  const { page, section, tab, choose, scrubTo } = await yardAt(700);
  await choose("rex");
  expect(await section("Waiting for").innerText()).toMatch(/hunting: harry[^]*select\s+\d of 2/);
  await tab("States");
  expect(await page.locator(".state.live").allTextContents()).toEqual(["hunt", "harry"]);
  expect(await page.locator(".edge.last title").allTextContents()).toEqual([
    "idle → hunt: sighted",
    "stiffen → harry: done",
  ]);
  await tab("Memory");
  expect(await section("Percepts").innerText()).toMatch(/thief\s+sight/);
  await section("Blackboard").getByRole("button", { name: "scent" }).click();
  expect(await section("Blackboard").innerText()).toMatch(/scent\s+\(.*\)\s+x\s+[\d.]+\s+y/);

  await tab("Why");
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
  expect(await page.locator("h2 .mood").textContent()).toBe("suspicious");
  await button("Step back").click();
  expect([await tick(), await page.locator("h2 .mood").textContent()]).toEqual([doubted - 1, "patrol"]);
  expect(await page.locator(".notice").isVisible()).toBe(false);

  await page.evaluate("yard.ai.events$.subscribe(({ tick }) => (window.next ??= [tick, inspector.time.lastTick]))");
  await button("Carry on").click();
  await eventually(() => page.evaluate("window.next")).toEqual([doubted, doubted]);
});

it("says why a target is not seen, with its id trimmed and a wall placed in words", async () => {
  const { page, section, choose } = await yardAt(10);
  const why = section("Why did it not see me?");
  await choose("tower");
  expect(await why.innerText()).toContain('"thief" is out of range by');
  await why.getByLabel("Target").fill(" ghost ");
  expect(await why.innerText()).toContain('"ghost" is not a target.');

  await page.evaluate("yard.perception.addTarget({ id: 'cat', pose: { position: { x: 8, y: 7.5 } } })");
  await choose("gate");
  await why.getByLabel("Target").fill("cat ");
  expect(await why.innerText()).toContain('"cat" is behind the wall from (5, 5) to (9, 8).');
});

it("shows a payload's shape, refuses one that lacks a field, and says which if refused", async () => {
  const { page, section, tab, button, choose } = await yardAt(10);
  const form = section("Send a trigger");
  const said = async (payload) => {
    if (payload !== undefined) await page.getByLabel("Payload").fill(payload);
    await button("Send").click();
    return form.getByRole("status").innerText();
  };
  await tab("Send");
  await button("noticed").click();
  expect(await said()).toMatch(
    /^Sent noticed: no change\.\s+patrol\.on\.noticed\[0\] → chase was refused by its if: isCall\s+.*isNewBody\s+.*isNoise$/,
  );
  await choose("rex");
  expect(await form.getByRole("status").innerText()).toBe("");

  expect(await form.innerText()).toContain("{ id: string, position: Vec, distance: number, count: number, all: ");
  const example = await page.getByLabel("Payload").inputValue();
  expect(await said("{oops")).toContain("Not sent: the payload is not JSON");
  expect(await said('{"id":"thief"}')).toBe("Not sent: payload lacks position, distance, count and all.");
  expect(await said(example)).toContain("Sent sighted: idle → hunt (sighted)");
  expect(await page.evaluate("yard.ai.get('rex').blackboard.scent")).toEqual({ x: 2, y: 18 });
  await button("whistle").click();
  expect(await said()).toBe("Sent whistle: hunt → heel (whistle).");
  await tab("Why");
  expect(await page.locator(".change").first().innerText()).toMatch(/heel \(whistle\)\s+Sent by hand/);
});

it("fits six brains and all that says why into 1280 by 720, and draws the stealth guard's graph legibly", async () => {
  const { page, section, tab } = await yardAt(1150);
  await page.evaluate(() => {
    for (const id of ["moth-1", "moth-2", "moth-3"]) {
      const { definition, host } = window.yard.spawn({ id, name: "moth" });
      window.yard.ai.spawn(definition, { id, host });
    }
  });
  await page.getByRole("option", { name: "moth-3" }).waitFor();
  /** How many of some elements there are, and how many of them are whole on the screen. */
  const inView = (locator) =>
    locator.evaluateAll(async (elements) => {
      const entries = await new Promise((resolve) => {
        const observer = new IntersectionObserver(resolve);
        for (const element of elements) observer.observe(element);
      });
      return [elements.length, entries.filter(({ intersectionRatio }) => intersectionRatio > 0.99).length];
    });
  expect(await inView(page.getByRole("option"))).toEqual([6, 6]);
  expect(await inView(page.locator(".change[aria-current=true], .why li, .waits > :first-child > .line"))).toEqual([
    3, 3,
  ]);
  expect(await section("Changes").innerText()).toMatch(
    /chase → search \(lostSight\)\s+1\.90 s earlier: "thief" is too dark/,
  );

  await tab("States");
  const words = page.locator(".junction .state, .junction .reasons");
  const boxes = await words.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  expect(await inView(words)).toEqual([16, 16]);
  expect(await page.locator(".state.live, .taken").allTextContents()).toEqual(["lostSight", "search"]);
  await page.getByRole("button", { name: "patrol", exact: true }).click();
  expect(await page.locator(".out .reasons").allTextContents()).toEqual([
    "suspicious, noticed",
    "alerted, suspicious, noticed",
    "noticed",
  ]);
});

it("after a load, shows only the past that led to it, and slides to its start", async () => {
  const { page, tick } = await yardAt(900);
  const save = await page.evaluate("JSON.stringify(yard.ai.save())");
  await page.reload();
  await page.waitForFunction("window.inspector");
  await page.evaluate((save) => (window.yard.ai.step(5), window.yard.ai.load(save), window.yard.ai.step(20)), save);
  await page.getByText("tick 920").waitFor();
  expect(await page.locator(".change .what").allTextContents()).toEqual(["starts in search (load)"]);
  const slider = page.getByRole("slider", { name: "Time" });
  expect(await slider.getAttribute("min")).toBe("900");
  await slider.press("Home");
  expect([await tick(), await slider.inputValue(), await page.locator("h2 .mood").textContent()]).toEqual([
    900,
    "900",
    "search",
  ]);
});

it("chooses a brain that is clicked, and throws a coin anywhere else", async () => {
  const { page } = await yardAt(1);
  const clickAt = async (x, y) => {
    const position = await page.evaluate(
      (point) => {
        const { x, y } = document.querySelector("canvas").getContext("2d").getTransform().transformPoint(point);
        return { x, y };
      },
      { x, y },
    );
    await page.locator("canvas").click({ position });
    return page.evaluate("[inspector.chosen, yard.ai.save().systems.perception.pending.length]");
  };
  expect(await clickAt(22, 11.5)).toEqual(["rex", 0]);
  expect(await clickAt(14, 14)).toEqual(["rex", 1]);
});

it("draws the overlay, and switches its layers", async () => {
  const { page, tab } = await yardAt(1150);
  const colours = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      return new Set(
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
      ).size;
    });
  await eventually(colours).toBeGreaterThan(500);
  await tab("Overlay");
  for (const layer of await page.getByRole("switch").all()) await layer.click();
  await eventually(colours).toBeLessThan(10);
});

it("keeps a handful of rows for 10,000 brains, and finds any of them", async () => {
  const { page, button } = await yardAt(1);
  await button("10,000 brains").click();
  await page.getByPlaceholder("Filter 10,000 brains").waitFor();
  await page.getByRole("listbox").press("End");
  expect(await page.evaluate("[inspector.chosen, overlay.focus]")).toEqual(["moth-9999", "moth-9999"]);
  expect(await page.getByRole("listbox").getByRole("option").count()).toBeLessThan(10);
  await page.evaluate("inspector.chosen = 'moth-5000'");
  await page.getByRole("option", { selected: true }).getByText("moth-5000").waitFor();
  expect(await page.getByRole("listbox").evaluate(({ scrollTop }) => scrollTop)).toBe(5000 * 22);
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
  const shown = async (tab, button, ...places) => {
    await page.getByRole("tab", { name: tab }).click();
    if (button) await page.getByRole("button", { name: button }).click();
    for (const place of places) expect(await page.locator(place).first().textContent(), place).toBe(MARKUP);
    expect(await page.locator("watchword-inspector img").count()).toBe(0);
  };
  await shown("Send", "Send", ".row .id", ".chips button");
  await shown("States", undefined, ".state", ".taken");
  await shown("Memory", "ring", ".fields .fields .key");
  await shown("Why", undefined, "h2 .kind");
  await page.evaluate("inspector.chosen = '\u202eevil'");
  expect(await page.locator(".absent").textContent()).toBe("\\u202eevil is not here on this tick.");
});

it("keeps its tab from one brain to the next, and through closing", async () => {
  const page = await floating();
  await page.getByRole("tab", { name: "States" }).press("Enter");
  await page.evaluate("inspector.open = false, inspector.chosen = 'stone', inspector.open = true");
  expect(await page.locator(".state.live").textContent()).toBe("still");
});

it("shows the line on which an exact brain waits, and its locals", async () => {
  const page = await floating("attachToSmith()");
  const source = readFileSync(join(import.meta.dirname, "inspector.page.ts"), "utf8").split("\n");
  const lineOf = (code) => `inspector.page.ts:${source.findIndex((line) => line.includes(code)) + 1}`;
  const frames = async () => (await page.locator(".frame").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  expect(await frames()).toEqual([
    `run ${lineOf("yield* forge(")} yield* forge(item) item "nail"`,
    `forge ${lineOf("yield* sleep(1000);")} yield* sleep(1000) item "nail" blow 1`,
  ]);
  await page.evaluate("ai.advance(4500)");
  await eventually(frames).toEqual([expect.stringContaining('item "hinge"'), expect.stringContaining("blow 2")]);
  await page.evaluate("inspector.time.seek(150)");
  await eventually(frames).toEqual([expect.stringContaining('item "nail"'), expect.stringContaining("blow 3")]);
});

it("shows the rest when the game's code throws in one section, and calls no getter", async () => {
  const page = await floating();
  const fields = page.getByRole("group", { name: "Blackboard" });
  await page.getByRole("tab", { name: "Memory" }).click();
  await page.evaluate(`
    const { blackboard } = ai.get((inspector.chosen = "stone"));
    Object.defineProperty(blackboard, "trap", { enumerable: true, get: () => console.error("Called.") });
    inspector.open = true`);
  expect(await fields.innerText()).toMatch(/trap\s+a function/);
  await page.evaluate(`
    ai.get("stone").blackboard.body = new Proxy({}, { ownKeys() { throw new Error("It has been freed."); } });
    inspector.open = true`);
  expect(await fields.innerText()).toContain("This cannot be shown: It has been freed.");
  expect(await page.locator("h2 .mood").textContent()).toBe("still");
  await page.evaluate(`delete ai.get("stone").blackboard.body`);
  await eventually(() => fields.innerText()).toMatch(/trap\s+a function/);
});

it("works by keyboard, and keeps those keys from the game", async () => {
  const page = await floating();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate("[ai.tick, ai.paused, inspector.open, inspector.chosen === 'stone']");
  };
  // The first F2 reaches the panel, and the next closes it. Closed, it takes no keys.
  expect(await press("F2")).toEqual([0, false, true, false]);
  expect(await press("F2", "p")).toEqual([0, false, false, false]);
  expect(await press("F2", "p", ".", ".", ".", ",")).toEqual([2, true, true, false]);
  // Past the title and Carry on to the filter; past three buttons to the slider; and on to the list.
  expect(await press("Tab", "Tab", "Tab", "p", " ", "Backspace", "Backspace")).toEqual([2, true, true, false]);
  expect(await press("Tab", "Tab", "Tab", "Tab", "Home", "ArrowRight")).toEqual([1, true, true, false]);
  expect(await press("Tab", "End", "Escape", "ArrowUp")).toEqual([1, true, true, true]);
  expect(await page.evaluate("keys")).toEqual(["F2", "F2", "p", "F2", "ArrowUp"]);
});

it("pauses on P and Space wherever the focus is, and gives the keys back to the game after a click", async () => {
  const page = await floating("attachToCanvas()");
  const paused = async (key) => (await page.keyboard.press(key), page.evaluate("ai.paused"));
  const places = [
    () => page.locator("#game").focus(),
    () => page.getByRole("button", { name: "The game's" }).focus(),
    () => page.getByRole("button", { name: "Step", exact: true }).focus(),
    () => page.getByRole("tab", { name: "States" }).click(),
  ];
  for (const focus of places) {
    await focus();
    expect([await paused("p"), await paused("Space"), await paused("Space"), await paused("P")]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  }
  expect(await page.evaluate("[ai.tick, window.clicked]")).toEqual([0, undefined]);
  await page.getByLabel("Name").pressSequentially("p p");
  expect([await page.getByLabel("Name").inputValue(), await page.evaluate("ai.paused")]).toEqual(["p p", false]);

  await page.evaluate("ai.step(30), (keys.length = 0)");
  await page.locator("#game").focus();
  for (const control of [page.getByRole("option"), page.getByRole("tab", { name: "Why" }), page.getByRole("slider")]) {
    await control.first().click();
    for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  }
  expect((await page.evaluate("keys")).join(" ")).toBe("ArrowLeft Enter ArrowLeft Enter ArrowLeft Enter");

  // A game that jumps on Space keeps it while it runs.
  await page.evaluate(() => {
    window.inspector.time.carryOn();
    addEventListener("keydown", (event) => event.key === " " && event.preventDefault());
  });
  expect([await paused("Space"), await paused("Space"), await paused("p")]).toEqual([false, false, true]);
  // One that pauses itself on P is not undone.
  await paused("p");
  await page.evaluate("addEventListener('keydown', () => (ai.paused = !ai.paused))");
  expect([await paused("p"), await paused("p")]).toEqual([true, false]);
});

it.each(["inspector.detach()", "ai.dispose()"])("leaves nothing behind on %s", async (leave) => {
  const page = await floating();
  await page.evaluate(`ai.step(20), inspector.time.seek(10), ${leave}`);
  await page.keyboard.press("F2");
  expect(await page.evaluate("[ai.tick, ai.paused, inspector.open]")).toEqual([10, false, true]);
  expect(await page.locator("watchword-inspector").count()).toBe(0);
});
