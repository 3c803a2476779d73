import type { BrowserContextOptions } from "playwright-core";
import { newGame } from "../../examples/stealth/player.fixture.ts";
import type { Gallery } from "./gallery.ts";

/** The inputs of a script that is played under Node. */
export function tapeOf(script) {
  const game = newGame();
  script(game);
  return game.tape;
}

/** The stealth game, on a clock that the caller owns. */
export async function openMuseum(open: Gallery["open"], options?: BrowserContextOptions) {
  const page = await open("stealth/?paused", { viewport: { width: 960, height: 600 }, ...options });
  await page.waitForFunction(() => window.game);
  const frames = (count) => page.evaluate((count) => game.frames(count), count);
  return {
    page,
    frames,
    tick: () => page.evaluate(() => game.ai.tick),
    state: () => page.evaluate(() => JSON.stringify(game.ai.save())),
    tag: (id, hasText) => page.locator(`.tag[data-id="${id}"] .mood`, { hasText }),
    /** Clicks on a point of the level. */
    async click({ x, y }, button = "left") {
      const { width, height } = await page.locator("#stage").boundingBox();
      await page.locator("#stage").click({ button, position: { x: (width * x) / 1280, y: (height * y) / 704 } });
    },
    /** Waits until the page has been drawn as the game now stands. */
    drawn: () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
    async hold(key, count) {
      await page.keyboard.down(key);
      await frames(count);
      await page.keyboard.up(key);
    },
    /** Plays a tape as key events, all from inside the page, since a drawing comes between any two calls from outside. */
    play: (tape) =>
      page.evaluate((tape) => {
        for (const { aim, steering: { x = 0, y = 0, run = false } = {}, frames = 0 } of tape) {
          if (aim) game.session.toss(aim);
          const keys = Object.entries({ KeyA: x < 0, KeyD: x > 0, KeyW: y < 0, KeyS: y > 0, ShiftLeft: run });
          for (const [code, isDown] of keys) if (isDown) dispatchEvent(new KeyboardEvent("keydown", { code }));
          game.frames(frames);
          for (const [code] of keys) dispatchEvent(new KeyboardEvent("keyup", { code }));
        }
      }, tape),
  };
}
