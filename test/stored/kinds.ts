// Each kind of stored file has three functions, of its case in catalogue.ts:
//   write(case)         plays the scene, and gives the file's JSON
//   reopen(case, json)  opens the file, and gives pairs of a document in it and what this build writes in its place
//   future(case, json)  opens the file, and plays on
import { setImmediate } from "node:timers/promises";
import { adopt, record, release, replay } from "watchword";
import { createMemoryStore, openZone } from "watchword/server";
import { stage } from "./stage.ts";

/** The milliseconds of a scene that a future covers. They are few, so that a correction reaches few files. */
const FUTURE = 6000;
/** Longer than any scene, so that no zone stalls. */
const LEASE = 3_600_000;

async function playedTo(scene, ms) {
  const game = stage(scene);
  game.populate();
  await game.play(0, ms);
  return game;
}

function loaded(scene, at, saved) {
  const game = stage(scene);
  game.place(at);
  game.ai.load(JSON.stringify(saved), { spawn: game.spawn });
  return game;
}

export const save = {
  write: async ({ scene, at }) => (await playedTo(scene, at)).ai.save(),
  reopen: ({ scene, at }, saved) => [[saved, loaded(scene, at, saved).ai.save()]],
  async future({ scene, at }, saved) {
    const game = loaded(scene, at, saved);
    await game.play(at, at + FUTURE);
    return game.future();
  },
};

function adopted(scene, at, list, { tickRate, tick }) {
  const game = stage(scene, { tickRate });
  game.place(at);
  game.ai.step(tick);
  for (const parcel of list) adopt(game.ai, JSON.stringify(parcel), { spawn: game.spawn });
  return game;
}

/** A parcel without what is the receiver's to give: a place in spawn order and in a lock's line, and fixed cameras. */
function whatArrives(parcel) {
  const arriving = JSON.parse(JSON.stringify(parcel), (_, part) => {
    if (part?.wait?.startsWith("custom lock ")) delete part.data.number;
    return part?.maker && part.pose ? undefined : part;
  });
  delete arriving.brain.serial;
  return arriving;
}

/** A list: the parcels of all the scene's brains. Their future is on another clock, at the case's `tickRate`. */
export const parcels = {
  write: async ({ scene, at }) => (await playedTo(scene, at)).ai.brains().map((brain) => release(brain)),
  reopen({ scene, at }, list) {
    const { ai } = adopted(scene, at, list, list[0]);
    return list.map((parcel) => [whatArrives(parcel), release(ai.get(parcel.brain.id))]);
  },
  async future({ scene, at, tickRate }, list) {
    const game = adopted(scene, at, list, { tickRate, tick: 1000 });
    await game.play(at, at + FUTURE);
    return game.future();
  },
};

/** The scene from before its first spawn. Its future is its replay, with the first difference if there is one. */
export const recording = {
  async write({ scene, at, trace }) {
    const game = stage(scene);
    const recorder = record(game.ai, { trace, saveEvery: "4 seconds", notes: { level: "stored" } });
    game.populate();
    await game.play(0, at);
    return recorder.stop();
  },
  reopen: ({ scene }, recorded) =>
    recorded.chapters.map((chapter) => {
      const { ai, spawn } = stage(scene);
      replay(ai, JSON.stringify({ ...recorded, chapters: [{ ...chapter, steps: [{}] }] }), { spawn });
      return [chapter.save, ai.save()];
    }),
  async future({ scene, at }, recorded) {
    const game = stage(scene);
    const tape = replay(game.ai, JSON.stringify(recorded), { spawn: game.spawn });
    let differs = false;
    function advance(ms) {
      game.ai.advance(ms);
      if (tape.difference && !differs) game.tell("differs from the recording:", JSON.stringify(tape.difference));
      differs = tape.difference !== undefined;
    }
    await game.play(0, at, { advance, inputs: false });
    return game.future();
  },
};

const open = ({ ai, spawn }, store, name, populate) => openZone(ai, { name, store, spawn, populate, lease: LEASE });

/** Leaves in the store a zone "east" that is closed, and has the case's `travellers` from "west" in its inbox. */
export async function fillStore({ scene, at, travellers }, store) {
  for (const name of ["east", "west"]) {
    const game = stage(scene);
    const zone = await open(game, store, name, game.populate);
    await game.play(0, at, { advance: (ms) => zone.update(ms) });
    for (const brain of game.ai.brains().filter(({ id }) => travellers.includes(id))) {
      if (name === "west") zone.send(brain, "east");
      else brain.despawn();
    }
    await zone.close();
  }
}

/** What a store holds for "east": the text of its save, and that of each parcel in its inbox. */
export async function entryIn(store) {
  const { term, saved } = await store.claim("east", LEASE);
  return { saved, inbox: await store.renew("east", term, 0) };
}

/** Opens "east", takes in its travellers before any tick, and plays on. */
export async function futureInStore({ scene, at, travellers }, store) {
  const game = stage(scene);
  game.place(at);
  const zone = await open(game, store, "east");
  const deadline = performance.now() + 10_000;
  while (!travellers.every((id) => game.ai.get(id)) && performance.now() < deadline) {
    zone.update(0);
    await setImmediate();
  }
  await game.play(at, at + FUTURE, { advance: (ms) => zone.update(ms) });
  await zone.close();
  const { saved, inbox } = await entryIn(store);
  game.tell("the store has", ...JSON.parse(saved).brains.map(({ id }) => id), `and ${inbox.length} parcels`);
  return game.future();
}

/** A zone's `{ saved, inbox }`, as any `ZoneStore` holds them. */
export const zone = {
  async write(zoneCase) {
    const store = createMemoryStore();
    await fillStore(zoneCase, store);
    return entryIn(store);
  },
  reopen: (zoneCase, { saved, inbox }) => [
    ...save.reopen(zoneCase, JSON.parse(saved)),
    ...parcels.reopen(
      zoneCase,
      inbox.map((parcel) => JSON.parse(parcel)),
    ),
  ],
  async future(zoneCase, { saved, inbox }) {
    const store = createMemoryStore();
    const { term } = await store.claim("east", LEASE);
    const sent = inbox.map((parcel) => ({ to: "east", parcel }));
    await store.write("east", term, { serial: 1, saved, taken: [], sent });
    await store.renew("east", term, 0);
    return futureInStore(zoneCase, store);
  },
};
