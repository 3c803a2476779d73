// What exact generators cost: a wait, a save and a load, and a save's size as a body ages and as the game grows.
import console from "node:console";
import { createRuntime } from "watchword";
import * as plain from "./exact-brains.js";
import { race, rounded } from "./measure.js";

await import("watchword/register");
const compiled = await import("./exact-brains.js?compiled");

const BRAINS = 1000;
const TICKS = 50;
const bytesOf = (json) => JSON.stringify(json).length;

/** A runtime in which any warning is an error, so that a body that falls back is never measured. */
function crowd(definition, { size = BRAINS, host = () => ({ laps: 0 }), objects } = {}) {
  const ai = createRuntime({
    objects,
    onWarning({ message }) {
      throw new Error(message);
    },
  });
  for (let index = 0; index < size; index++) ai.spawn(definition, { host: host(index) });
  ai.step(3);
  if (definition.exact && !ai.save().brains[0].frames) throw new Error("The brains have not been compiled.");
  return ai;
}

async function waits() {
  const table = {};
  for (const name of Object.keys(plain.BODIES)) {
    const side = (module, exact) => {
      const ai = crowd(module.BODIES[name](exact));
      return () => (ai.step(TICKS), () => ai.brains().map(({ host }) => host.laps));
    };
    const sides = { plain: side(plain, false), compiled: side(compiled, false), exact: side(compiled, true) };
    const times = await race(sides, { rounds: 31 });
    table[`A wait ${name}`] = {
      "uncompiled, µs": rounded((1000 * times.plain) / (BRAINS * TICKS)),
      "compiled, ×": rounded(times.compiled / times.plain),
      "exact, ×": rounded(times.exact / times.plain),
      "target, ×": 1.15,
    };
  }
  console.table(table);
}

async function savesAndLoads() {
  const body = "in a helper";
  const runtimes = { uncompiled: crowd(plain.BODIES[body](false)), exact: crowd(compiled.BODIES[body](true)) };
  const each = (make) => Object.fromEntries(Object.entries(runtimes).map(([name, ai]) => [name, make(ai, name)]));
  const saved = each((ai) => ai.save());
  const saves = await race(each((ai) => () => ai.save().brains.length));
  const loads = await race(each((ai, name) => () => (ai.load(saved[name]), ai.brains().length)));
  console.table(
    each((_, name) => ({
      "a brain's save, µs": rounded((1000 * saves[name]) / BRAINS),
      "its load, µs": rounded((1000 * loads[name]) / BRAINS),
      "its body, bytes": bodyBytes(saved[name]),
    })),
  );
}

const bodyBytes = ({ brains: [{ body, frames }] }) => bytesOf(body) + (frames ? bytesOf(frames) : 0);

function ages() {
  const ai = crowd(compiled.BODIES["in a helper"](true), { size: 1 });
  const table = {};
  for (const age of [10, 1000, 100_000]) {
    ai.step(age - ai.tick);
    table[`After ${age.toLocaleString("en")} waits`] = { "a body, bytes": bodyBytes(ai.save()) };
  }
  console.table(table);
}

/** 100 hunters, whose hosts each lead to their prey, and to all the game's entities. */
function hunt(size, withObjects) {
  const entities = Array.from({ length: size }, (_, id) => ({ id, wounds: 0, position: { x: id, y: 0 } }));
  const objects = {
    idOf: (object) => (entities[object.id] === object ? String(object.id) : undefined),
    find: (id) => entities[Number(id)],
  };
  const host = (index) => ({ world: { entities }, prey: entities[index] });
  return crowd(compiled.hunter(true), { size: 100, host, objects: withObjects ? objects : undefined });
}

async function games() {
  const table = {};
  for (const withObjects of [false, true]) {
    const hunts = [100, 5000, 250_000].map((size) => [size, hunt(size, withObjects)]);
    const times = await race(Object.fromEntries(hunts.map(([size, ai]) => [size, () => ai.save().brains.length])));
    for (const [size, ai] of hunts)
      table[`${size.toLocaleString("en")} entities, ${withObjects ? "with" : "without"} objects`] = {
        "a brain's save, µs": rounded(10 * times[size]),
        "× the smallest game's": rounded(times[size] / times[100]),
        "its body, bytes": bodyBytes(ai.save()),
      };
  }
  console.table(table);
}

await waits();
await savesAndLoads();
ages();
await games();
