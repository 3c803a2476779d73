// Plays the boss straight through, and again with a load into a new runtime in the second volley.
import { createRuntime } from "watchword";
import { boss } from "./boss.js";
import { rest } from "./careless.js";

function start(deeds: string[]) {
  const stacks: string[] = [];
  const ai = createRuntime({ tickRate: 10, onError: (error) => stacks.push(String((error as Error).stack)) });
  const brain = ai.spawn(boss, { id: "boss", host: { show: (deed) => deeds.push(`${ai.now()} ${deed}`) } });
  return { ai, brain, stacks };
}

const straight: string[] = [];
start(straight).ai.advance(6000);

const reloaded: string[] = [];
const before = start(reloaded);
before.ai.advance(1700);
const save = JSON.stringify(before.ai.save());

const later: string[] = [];
const after = start(later);
later.length = 0; // The new brain began its own first wave.
after.ai.load(JSON.parse(save));
after.ai.advance(4300);
// What a load does to the body that it replaces is not the saved body's doing.
reloaded.push(...later.filter((deed) => !deed.startsWith("0 ")));

rest();
console.log(`RESULT ${JSON.stringify({ straight, reloaded, save, stack: after.stacks[0] })}`);
