// One sample by 10,000 guards of 1,000 moving targets among 4,000 walls, and the same at a tenth of the size.
import { execFileSync } from "node:child_process";
import console from "node:console";
import process from "node:process";
import { createRuntime, defineBrain } from "watchword";
import { createPerception, lostSight, sighted } from "watchword/perception";
import { flatSight } from "./flat-sight.js";
import { race, rounded } from "./measure.js";
import { makeScene, move, SIGHT } from "./sight-scene.js";

function populate(definition, { guards, targets, walls }) {
  const ai = createRuntime({ tickRate: 10 });
  const perception = createPerception(ai, { walls, interval: 0 });
  targets.forEach((pose, index) => perception.addTarget({ id: `target ${index}`, pose }));
  for (const pose of guards) ai.spawn(definition, { host: (brain) => perception.add(brain, { pose, sight: SIGHT }) });
  return ai;
}

/** Guards that hear `sighted` on every sample. The answer is how many pairs are in view. */
function watchers(scene) {
  let pairs = 0;
  const on = { sighted: { do: (_, seen) => (pairs += seen.all.length) } };
  const watcher = defineBrain({ name: "watcher", triggers: { sighted }, initial: "watch", states: { watch: { on } } });
  const ai = populate(watcher, scene);
  return () => ((pairs = 0), ai.step(), pairs);
}

/** Guards that hear only of a change. The answer is how many are alert. */
function sentries(scene) {
  let alert = 0;
  const states = {
    calm: { on: { sighted: { to: "alert", do: () => alert++ } } },
    alert: { on: { lostSight: { to: "calm", do: () => alert-- } } },
  };
  const ai = populate(
    defineBrain({ name: "sentry", triggers: { sighted, lostSight }, initial: "calm", states }),
    scene,
  );
  return () => (ai.step(), alert);
}

async function measure(guards, answer, scale) {
  let found;
  const side = (make) => {
    const scene = makeScene(scale);
    const sample = make(scene);
    return () => (move(scene), (found = sample()));
  };
  const sides = { flat: side((scene) => flatSight(scene, SIGHT, answer)), Watchword: side(guards) };
  // The warm-up outlasts the memory's 10 seconds, so that forgetting is a part of the work.
  const times = await race(sides, { warmUp: 120, rounds: 101 });
  return {
    [answer]: found,
    "flat loop, ms": rounded(times.flat),
    "Watchword, ms": rounded(times.Watchword),
    "× the time": rounded(times.Watchword / times.flat),
  };
}

const CASES = {
  "10,000 that hear of changes": [sentries, "seers", 1],
  "10,000 that hear every sample": [watchers, "pairs", 1],
  "1,000 that hear of changes": [sentries, "seers", 0.1],
  "1,000 that hear every sample": [watchers, "pairs", 0.1],
};
const alone = (name) => JSON.parse(execFileSync(process.execPath, [import.meta.filename, name]));
if (process.argv[2]) console.log(JSON.stringify(await measure(...CASES[process.argv[2]])));
else console.table(Object.fromEntries(Object.keys(CASES).map((name) => [name, alone(name)])));
