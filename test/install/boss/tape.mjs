// Prints a recording that begins in the middle of the boss's body.
import console from "node:console";
import { record } from "watchword";
import setUp from "./set-up.mjs";

const { ai, spawn } = setUp();
const { definition, host } = spawn();
ai.spawn(definition, { host });
ai.advance(1700);
const recorder = record(ai);
ai.advance(500);
console.log(JSON.stringify(recorder.stop()));
