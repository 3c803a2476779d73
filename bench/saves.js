// 1,000 brains, each in a state with a running body and a delay, are saved and brought back as new ones.
import console from "node:console";
import { createRuntime, defineBrain, forever } from "watchword";
import { createActor, createMachine, fromCallback, SimulatedClock } from "xstate";
import { race, rounded } from "./measure.js";

const memory = (index) => ({ health: 100 - (index % 50), lastSeen: { x: index, y: 2 * index } });

/** `inPlace` loads into the runtime that was saved, as rollback does. */
function watchword(size, carry, inPlace) {
  let running = 0;
  function* run() {
    running++;
    try {
      yield* forever;
    } finally {
      running--;
    }
  }
  const states = { search: { run, after: { delay: 5000, to: "rest" } }, rest: {} };
  const definition = defineBrain({ name: "scout", blackboard: (host) => memory(host ?? 0), initial: "search", states });
  const first = createRuntime();
  for (let index = 0; index < size; index++) first.spawn(definition, { host: index });
  return () => {
    const second = inPlace ? first : createRuntime();
    second.load(carry(first.save()), { spawn: () => ({ definition }) });
    return () => {
      const answer = [
        inPlace ? running : running - size,
        second.brains().map(({ mood, blackboard }) => [mood, { ...blackboard }]),
      ];
      if (!inPlace) second.dispose();
      return answer;
    };
  };
}

function xstate(size, carry) {
  let running = 0;
  const machine = createMachine({
    context: ({ input }) => memory(input),
    initial: "search",
    states: { search: { invoke: { src: "run" }, after: { 5000: "rest" } }, rest: {} },
  }).provide({ actors: { run: fromCallback(() => (running++, () => running--)) } });
  const clock = new SimulatedClock();
  const first = Array.from({ length: size }, (_, input) => createActor(machine, { input, clock }).start());
  return () => {
    const saved = carry(first.map((actor) => actor.getPersistedSnapshot()));
    const second = saved.map((snapshot) => createActor(machine, { snapshot, clock }).start());
    return () => {
      const answer = [
        running - size,
        second.map((actor) => actor.getSnapshot()).map(({ value, context }) => [value, context]),
      ];
      for (const actor of second) actor.stop();
      return answer;
    };
  };
}

const table = {};
const [asItIs, throughText] = [(saved) => saved, (saved) => JSON.parse(JSON.stringify(saved))];
for (const [name, size, carry] of [
  ["1,000 brains", 1000, asItIs],
  ["1,000 brains, through text", 1000, throughText],
  ["10,000 brains", 10_000, asItIs],
]) {
  const sides = { fresh: watchword(size, carry), inPlace: watchword(size, carry, true), XState: xstate(size, carry) };
  const times = await race(sides, { warmUp: 20_000 / size, rounds: size > 1000 ? 21 : 101 });
  table[name] = {
    "XState, ms": rounded(times.XState),
    "new runtime, ms": rounded(times.fresh),
    "× the speed": rounded(times.XState / times.fresh),
    "in place, ms": rounded(times.inPlace),
    "× the speed, in place": rounded(times.XState / times.inPlace),
  };
}
console.table(table);
