import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startServer } from "../server/fleet.ts";
import { countColours } from "./count-colours.ts";
import { useGallery } from "./use-gallery.ts";

const examples = join(import.meta.dirname, "../../examples");
const pages = readdirSync(examples).filter((name) => existsSync(join(examples, name, "index.html")));
const { open } = useGallery();

it("has a card for each page, and for no other", async () => {
  const page = await open("");
  const links = await page.locator("a.card").evaluateAll((cards) => cards.map((card) => card.getAttribute("href")));
  expect(links.sort()).toEqual(pages.map((name) => `${name}/`).sort());
});

it("fits a phone's screen", async () => {
  const page = await open("", { viewport: { width: 360, height: 640 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

it("says on a phone that a page needs a keyboard, and not in a narrow window", async () => {
  // The style sheet does it, so no game need start.
  const narrow = { viewport: { width: 360, height: 640 }, javaScriptEnabled: false };
  const noticeOf = (page) => page.locator("header:has(h1)").evaluate((bar) => getComputedStyle(bar, "::after").content);
  const server = await startServer();
  for (const path of [...pages.map((name) => `${name}/`), server.url]) {
    const page = await open(path, { ...narrow, isMobile: true, hasTouch: true });
    expect(await noticeOf(page), path).toContain("need a keyboard");
  }
  expect(await noticeOf(await open("three/", narrow))).toBe("none");
});

/** Opens a page in a browser that refuses WebGL. */
async function withoutWebGL(path) {
  const page = await open("", { viewport: { width: 640, height: 400 } });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto(page.url() + path);
  return page;
}

it("says that the 3D game needs WebGL, where there is none", async () => {
  const page = await withoutWebGL("three/");
  await page.getByRole("alert").getByText("needs WebGL").waitFor();
});

it.each(["stealth", "village"])("draws the %s game without WebGL", async (name) => {
  const page = await withoutWebGL(`${name}/?paused`);
  await page.waitForFunction(() => window.game);
  expect(await countColours(page, "#stage > canvas:not([id])")).toBeGreaterThan(200);
});

it.fails("fails a test whose page logs an error", async () => {
  const page = await open("");
  await page.evaluate(() => console.error("Something broke."));
});

it.fails("fails a test whose page throws", async () => {
  const page = await open("");
  await Promise.all([page.waitForEvent("pageerror"), page.addScriptTag({ content: 'throw new Error("It broke.")' })]);
});
