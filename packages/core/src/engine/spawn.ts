import { checkName, checkOptions, show } from "@watchword/checks";
import { chartOf } from "../brain/define-brain.ts";
import { createStream } from "../brain/random-stream.ts";
import { Runner } from "../brain/runner.ts";
import type { Chart } from "../chart/chart.ts";
import type { Engine } from "./engine.ts";

function freeId({ spawned, roster }: Engine, name: string): string {
  let number = spawned + 1;
  while (roster.has(`${name}-${number}`)) number++;
  return `${name}-${number}`;
}

export function spawn(engine: Engine, definition: unknown, options: unknown = {}): Runner {
  engine.checkAlive("spawn");
  const chart = chartOf(definition);
  const { id, host } = checkOptions("spawn: options", options, ["id", "host"]);
  return spawnChart(engine, chart, id === undefined ? freeId(engine, chart.name) : checkName("spawn: id", id), host);
}

const createRunner = (engine: Engine, chart: Chart, id: string): Runner =>
  new Runner(engine, chart, id, engine.spawned + 1, createStream(engine.seed, id, engine.clock.tick));

/** The brain of that id, or else one that is despawned already, and has no host or blackboard. */
export function brainOrTombstone(engine: Engine, chart: Chart, id: string): Runner {
  const tombstone = createRunner(engine, chart, id);
  tombstone.status = "despawned";
  tombstone.leaving = true;
  return engine.roster.get(id) ?? tombstone;
}

export function spawnChart(engine: Engine, chart: Chart, id: string, host: unknown): Runner {
  const { deliveries, roster, gate } = engine;
  const runner = createRunner(engine, chart, id);
  // The roster may not be the caller's to change.
  if (!gate.admits({ type: "spawn", brain: runner.brain })) return brainOrTombstone(engine, chart, id);
  if (roster.get(id)?.leaving === false) {
    throw new Error(`spawn: a brain with the id ${show(id)} already exists. Despawn it first, or give another id.`);
  }
  engine.spawned++;
  roster.delete(id); // One that is leaving gives up its id, but not its place in the order.
  roster.set(id, runner);

  // The entry is queued before the host is built, so signals raised meanwhile wait for the initial state.
  const prepare = (): void => {
    const queued = deliveries.post(runner, "spawn", () => runner.begin());
    try {
      gate.buildHost(runner.brain, () => runner.buildHost(host));
    } catch (error) {
      if (engine.spawned === runner.serial) engine.spawned--;
      throw error;
    }
    if (!queued) runner.remove();
  };
  if (deliveries.current) prepare();
  else deliveries.attempt(runner, "spawn", prepare);
  return runner;
}
