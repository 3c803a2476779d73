import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startServer } from "../server/fleet.ts";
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

it.fails("fails a test whose page logs an error", async () => {
  const page = await open("");
  await page.evaluate(() => console.error("Something broke."));
});

it.fails("fails a test whose page throws", async () => {
  const page = await open("");
  await Promise.all([page.waitForEvent("pageerror"), page.addScriptTag({ content: 'throw new Error("It broke.")' })]);
});
