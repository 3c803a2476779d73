import { describe, expect, it } from "vitest";
import { memoryStorage, newGame } from "./player.fixture.ts";
import { findWalkthrough, shakeOffOtto, STRAIGHT_THROUGH, walkUpToOtto } from "./walkthrough.fixture.ts";

const IS_LONG = process.env.LONG === "1";
const EAST = { x: 1, y: 0, run: false };
const guardOf = (game, id) => game.guards.find((guard) => guard.id === id);
const changed = (game) => game.guards.map(({ id }) => id).filter((id) => game.moods(id).length > 0);

/** A game whose clock is running, with the thief put in a place. */
function thiefAt(x, y) {
  const game = newGame();
  Object.assign(game.pose.position, { x, y });
  game.hold(EAST);
  return game;
}

describe("the museum", () => {
  it.runIf(IS_LONG)("can be robbed by sneaking, with a coin for Bruno and no alarm", () => {
    const game = newGame();
    game.play(findWalkthrough());
    expect([game.thief.mood, game.sounds.alarms]).toEqual(["escaped", 0]);
    expect(game.moods("thief")).not.toContain("run");
    expect(game.moods("Bruno").slice(0, 3)).toEqual(["suspicious", "investigate", "return"]);
  });

  it.each([
    ["walks", false],
    ["runs", true],
  ])("catches a thief who %s straight through, early or late", (_, run) => {
    for (const delay of IS_LONG ? [0, 360, 720] : [0]) {
      const game = newGame();
      game.hold(EAST);
      game.wait(delay);
      game.go(STRAIGHT_THROUGH, { run });
      expect([delay, game.thief.mood]).toEqual([delay, "caught"]);
    }
  });

  it("lets a thief who has been seen run, hide and be given up on", () => {
    const game = newGame();
    walkUpToOtto(game);
    shakeOffOtto(game);
    game.wait(1200);
    expect(game.moods("Otto")).toEqual(["suspicious", "chase", "search", "return", "patrol"]);
    expect(game.thief.mood).toBe("still");
  });

  it("never finds a thief who stays at the start", () => {
    const game = newGame();
    game.hold(EAST);
    const frames = IS_LONG ? 3600 : 600;
    game.wait(frames);
    expect([game.ai.tick, changed(game)]).toEqual([frames + 1, []]);
  });
});

describe("the rules", () => {
  it("show a thief in lamplight from further off than one in the dark", () => {
    // Both are as far from Otto, and in his cone.
    const seen = (x, y) => guardOf(thiefAt(x, y), "Otto").host.senses.explain("thief").seen;
    expect([seen(243, 400), seen(135, 363)]).toEqual([true, false]);
  });

  it("make running loud, and sneaking silent", () => {
    const behindBruno = (run) => {
      const game = thiefAt(540, 617);
      game.hold({ ...EAST, run }, 20);
      return changed(game);
    };
    expect([behindBruno(false), behindBruno(true)]).toEqual([[], ["Bruno"]]);
  });

  it("drop a coin short of a wall, and give it back to a thief who fetches it", () => {
    const game = thiefAt(64, 640);
    game.toss({ x: 64, y: 400 });
    game.wait(40);
    const [{ to }] = game.coins.purse.thrown;
    expect([to.y > 592, game.coins.purse.held]).toEqual([true, 2]);
    game.go([[to.x, to.y]]);
    expect(game.coins.purse).toEqual({ held: 3, thrown: [] });
  });

  it("open the vault only to the key", () => {
    const game = thiefAt(945, 128);
    game.hold(EAST, 40);
    expect([game.doors.isRefusing(), game.pose.position.x < 972]).toEqual([true, true]);
    game.loot.key = true;
    game.hold(EAST, 40);
    expect([game.doors.isRefusing(), game.pose.position.x > 980]).toEqual([false, true]);
  });

  it("have Bruno call everyone when the camera shows him the thief", () => {
    const game = thiefAt(1180, 100);
    game.wait(60);
    expect(game.guards.map(({ mood }) => mood)).toEqual(Array(5).fill("chase"));
  });
});

describe("time", () => {
  it("stands still until the first move", () => {
    const game = newGame();
    game.wait(60);
    game.toss({ x: 200, y: 640 });
    expect([game.ai.tick, game.coins.purse.held]).toEqual([0, 3]);
  });

  it("rewinds from a capture to just what was, and no further than the start", () => {
    const game = newGame();
    const states = new Map([[0, JSON.stringify(game.ai.save())]]);
    game.go(STRAIGHT_THROUGH, { stop: () => void states.set(game.ai.tick, JSON.stringify(game.ai.save())) });
    const caught = game.ai.tick;
    game.rewind(40);
    expect(caught - game.ai.tick).toBeCloseTo(120, -1);
    expect(JSON.stringify(game.ai.save())).toBe(states.get(game.ai.tick));
    game.rewind(caught);
    expect(JSON.stringify(game.ai.save())).toBe(states.get(0));
  });

  it("goes on from a quick save in a new game as it did in the old, in the middle of a chase", () => {
    const storage = memoryStorage();
    const [first, second] = [newGame(storage), newGame(storage)];
    walkUpToOtto(first);
    expect([first.session.quickSave(), second.session.quickLoad()]).toEqual(["Saved", "Loaded"]);
    [first, second].forEach(shakeOffOtto);
    expect(second.ai.save()).toEqual(first.ai.save());
  });

  it("stands still after a load until the next move, however near the guards are", () => {
    const game = newGame();
    walkUpToOtto(game);
    game.session.quickSave();
    const saved = game.ai.tick;
    game.wait(120);
    expect([game.thief.mood, game.session.quickLoad()]).toEqual(["caught", "Loaded"]);
    game.wait(120);
    game.toss({ x: 200, y: 640 });
    expect([game.ai.tick, game.coins.purse.held]).toEqual([saved, 3]);
    game.hold(EAST);
    game.wait(5);
    expect(game.ai.tick).toBe(saved + 6);
  });

  it("is not saved with a guard's hand on the thief's shoulder", () => {
    const game = newGame();
    walkUpToOtto(game);
    while (game.sounds.cues.Otto.cue !== "attack") game.wait(1);
    expect([game.thief.mood, game.session.quickSave()]).toEqual(["still", "It is too late to save"]);
  });

  it("says why it cannot save or load, and changes nothing", () => {
    expect(newGame().session.quickLoad()).toBe("There is no save yet");
    const game = newGame({
      getItem: () => "{ torn",
      setItem() {
        throw new DOMException("The storage is full.");
      },
    });
    game.hold(EAST, 10);
    expect(game.session.quickSave()).toBe("Not saved: The storage is full.");
    expect(game.session.quickLoad()).toMatch(/^Not loaded: ./);
    expect(game.ai.tick).toBe(10);
  });
});
