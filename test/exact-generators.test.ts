// Rule 19, on programs that are written at random. The measure is each program's own run, uncompiled and never loaded.
import fc from "fast-check";
import { expect, it } from "vitest";
import { adopt, findRestarts, release } from "watchword";
import { evaluate } from "./compiling.ts";
import { IS_LONG, settings } from "./effort.ts";
import { createGame, restoreGoods } from "./random-programs/game.ts";
import { FORMS, PLACES, programs } from "./random-programs/programs.ts";

const TICKS = 24;
const signal = fc.constantFrom(...Array(12).fill(undefined), "ping", "ping", "ping", "ping", "hit", "go");
const scripts = fc.noShrink(fc.array(signal, { minLength: TICKS, maxLength: TICKS }));

/** Gives all that the hosts see. Before each tick, `interrupt` may give another game to go on in. */
function play(definition, script, { ids = ["x", "y"], interrupt } = {}) {
  const [story, warnings] = [[], []];
  let game = createGame(story);
  for (const id of ids) game.ai.spawn(definition, { id, host: game.host });
  for (const [step, name] of script.entries()) {
    const before = game;
    game = interrupt?.({ game, story, definition, step }) ?? game;
    warnings.push(...before.warnings, ...game.warnings);
    if (name) game.ai.get(ids[step % ids.length]).signal(name, step);
    game.ai.step();
  }
  expect(warnings).toEqual([]);
  ids.forEach(game.tell);
  return story;
}

/** Loads a save, and expects one that is made straight afterwards to be the same. */
function load({ ai, host }, text, definition) {
  ai.load(text, { spawn: () => ({ definition, host }) });
  expect(JSON.stringify(ai.save())).toBe(text);
}

function loadElsewhere({ game, story, definition }) {
  expect(findRestarts(game.ai)).toEqual([]);
  const next = createGame(story, { goods: structuredClone(game.goods) });
  load(next, JSON.stringify(game.ai.save()), definition);
  return next;
}

function rollBack({ game, story, definition, step }) {
  const [text, goods, { length }] = [JSON.stringify(game.ai.save()), structuredClone(game.goods), story];
  game.ai.step(step % 3);
  story.length = length;
  restoreGoods(game.goods, goods);
  load(game, text, definition);
}

function handOver({ game, story, definition, step }) {
  const parcel = JSON.stringify(release(game.ai.get("x")));
  const tick = (step * 7) % 30;
  const next = createGame(story, { start: tick - step, goods: structuredClone(game.goods) });
  next.ai.step(tick);
  adopt(next.ai, parcel, { spawn: () => ({ definition, host: next.host }) });
  return next;
}

it("gives a random program the same effects through a load, a rollback, a hand-over or a hot reload on every tick", () => {
  const [written, waitedIn] = [new Set(), new Set()];
  fc.assert(
    fc.property(programs, scripts, ({ source, forms, marks }, script) => {
      const plain = evaluate(source, { plain: true }).define(false);
      const { define, buildWarnings } = evaluate(source);
      const exact = define(true);
      const hotReload = ({ game }) => void game.ai.redefine(define(true));
      expect(buildWarnings).toEqual([]);

      const story = play(plain, script);
      expect(story.join("\n")).not.toMatch(/ReferenceError|TypeError/);
      expect(play(exact, script), "left alone").toEqual(story);
      for (const interrupt of [loadElsewhere, rollBack, hotReload])
        expect(play(exact, script, { interrupt }), interrupt.name).toEqual(story);
      // Brains that arrive one by one may take a lock in another order, so this one travels alone.
      const alone = play(plain, script, { ids: ["x"] });
      expect(play(exact, script, { ids: ["x"], interrupt: handOver }), "handOver").toEqual(alone);

      for (const form of forms) written.add(form);
      for (const [, mark] of story.join().matchAll(/delay (\d+)/g)) marks[mark].forEach((form) => waitedIn.add(form));
    }),
    settings(60, 8),
  );
  if (!IS_LONG) return;
  expect(FORMS.filter((form) => !written.has(form))).toEqual([]);
  expect(PLACES.filter((form) => !waitedIn.has(form))).toEqual([]);
});

it("gives a compiled program that is not exact the saves and the restarts of the uncompiled one", () => {
  function saveAndLoad({ game, story, step }) {
    story.push(JSON.stringify(game.ai.save()));
    if (step % 8 === 7) game.ai.load(story.at(-1));
  }
  fc.assert(
    fc.property(programs, scripts, ({ source }, script) => {
      const storyOf = (plain) => play(evaluate(source, { plain }).define(false), script, { interrupt: saveAndLoad });
      expect(storyOf(false)).toEqual(storyOf(true));
    }),
    settings(20),
  );
});
