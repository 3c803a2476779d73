import { expect, it } from "vitest";
import { serve, startServer } from "../server/fleet.ts";
import { useGallery } from "./use-gallery.ts";

const { open } = useGallery();
const shows = (page, zone, text) => page.locator(`#${zone} p`, { hasText: text }).waitFor();

it("leads a guard into the next zone, and keeps its player over a reload", async () => {
  const server = await startServer();
  const page = await open(server.url);
  await shows(page, "west", "You");
  await shows(page, "east", "Cy: patrol");
  const whistle = () => page.keyboard.press("Space").then(() => page.locator("#west p").textContent());
  await expect.poll(whistle, { timeout: 90_000, interval: 500 }).toContain("Ada: chase");
  await page.keyboard.down("KeyD");
  await shows(page, "east", "Ada: chase");
  await page.keyboard.up("KeyD");
  expect(await page.locator("#west p").textContent()).not.toMatch(/Ada|You/);

  await page.reload();
  await shows(page, "east", "You");
  await page.close();
});

const tagOf = (page, name) => page.locator(".tag.player", { hasText: name });
const placeOf = (tag) =>
  tag.evaluate(({ style }) => ["--x", "--y"].map((axis) => parseFloat(style.getPropertyValue(axis))));

async function rename(page, name) {
  await page.getByLabel("Name").selectText();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await shows(page, "west", `You (${name})`);
}

it("spawns players apart, shows their names as text, and lets a duplicated tab and its original both steer", async () => {
  const server = await startServer();
  const page = await open(server.url);
  await shows(page, "west", "You");
  await rename(page, "<b>was d</b>");
  const mine = tagOf(page, "<b>was d</b>");
  const start = await placeOf(mine);
  expect(start).toEqual([expect.closeTo(250 / 32), 50]);

  const phone = await open(server.url, { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
  await tagOf(phone, "<b>was d</b>").waitFor();
  await page.locator(".tag.player").nth(1).waitFor();
  const [x, y] = await placeOf(page.locator(".tag.player").nth(1));
  expect(Math.hypot((x - start[0]) * 0.32, (y - start[1]) * 0.16)).toBeGreaterThan(1.49);
  expect(await phone.locator("b").count()).toBe(0);
  expect(await phone.evaluate(() => getComputedStyle(document.querySelector("header"), "::after").content)).toContain(
    "keyboard",
  );
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await phone.close();

  // A window that a page opens gets a copy of its session storage, as a duplicated tab does.
  const [twin] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void window.open(location.href))]);
  await shows(twin, "west", "You (<b>was d</b>)");
  async function walk(tab, key, hasArrived) {
    await tab.keyboard.down(key);
    await expect.poll(async () => hasArrived(await placeOf(mine)), { timeout: 90_000 }).toBe(true);
    await tab.keyboard.up(key);
  }
  await walk(page, "KeyS", ([, top]) => top > 59);
  await walk(twin, "KeyA", ([left]) => left < 4);
  await twin.close();
  await walk(page, "KeyW", ([, top]) => top < 45);
  await page.close();
});

it("has an ending for a player who is caught, and a new start under the same name", async () => {
  const server = await startServer();
  const page = await open(server.url);
  await shows(page, "west", "You");
  await rename(page, "Robin");
  const ending = page.getByRole("heading", { name: "Caught" });
  const whistle = () => page.keyboard.press("Space").then(() => ending.isVisible());
  await expect.poll(whistle, { timeout: 120_000, interval: 500 }).toBe(true);
  const health = () => page.locator("meter").evaluate(({ value, max }) => value / max);
  expect(await health()).toBe(0);

  await page.keyboard.press("Enter");
  await expect.poll(health, { timeout: 90_000 }).toBeGreaterThan(0);
  await shows(page, "west", "You (Robin)");
  expect([await page.locator("#banner").isVisible(), await page.locator("#news").isVisible()]).toEqual([false, false]);
  await page.close();
});

it("explains a restart, while it lasts and after it, and begins anew", async () => {
  const server = await startServer();
  const page = await open(server.url);
  await shows(page, "east", "Cy");
  // Joins wait for the new server, since each refused connection would be an error in the console.
  let restarted;
  const isBack = new Promise((resolve) => (restarted = resolve));
  await page.route("**/matchmake/**", (route) => isBack.then(() => route.continue()));
  await server.stop("SIGTERM");
  await page.getByText("The server has stopped, or is restarting.").waitFor();

  restarted(await serve("--port", String(server.port)));
  await page.getByText("It has restarted without --redis").waitFor();
  await shows(page, "west", "You");
  await page.getByRole("button", { name: "OK" }).click();
  await page.locator("#news").waitFor({ state: "hidden" });
  await page.close();
});

it("says so when it has its own player again after a break, and ignores a stored one that is damaged", async () => {
  const server = await startServer();
  const page = await open(server.url);
  await page.addInitScript(() => {
    sessionStorage.setItem("player", "{");
    const sockets = (window.sockets = []);
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    };
  });
  await page.reload();
  await shows(page, "east", "Cy");
  const player = await page.evaluate("sessionStorage.player");
  await page.evaluate("sockets.forEach((socket) => socket.close())");
  await page.getByText("You are connected again.").waitFor();
  expect(await page.evaluate("sessionStorage.player")).toBe(player);
  await page.close();
});
