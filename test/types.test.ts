import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { compile, root } from "./compile.ts";

const MACHINE = `machine({ name: "m", initial: "a", states: { a: { on: { hit: "a" } } } })`;
const withRun = (run) => `import { all, defineBrain, trigger } from "watchword";
  import { machine } from "watchword/decide";
  export const used = all;
  defineBrain({ name: "b", triggers: { hit: trigger("hit") }, initial: "s", states: { s: { run: ${run} } } });`;

/** Programs that the compiler must refuse, in words that help. */
const MISTAKES = {
  "mistake-machine-in-all.ts": withRun(`all(${MACHINE})`),
  "mistake-machine-in-function.ts": withRun(`() => ${MACHINE}`),
  "mistake-async-body.ts": `import { defineBrain } from "watchword";
    defineBrain({ name: "b", initial: "s", states: { s: { async run() {} } } });`,
  "mistake-missing-service.ts": `import * as Context from "effect/Context";
    import { defineBrain } from "watchword";
    import type { EffectRuntime } from "watchword/effect";
    class Radio extends Context.Service<Radio, { on: boolean }>()("Radio") {}
    declare const ai: EffectRuntime<never>;
    ai.spawn(defineBrain({ name: "b", initial: "s", states: { s: { *run() { yield* Radio; } } } }));`,
};

let complaints;
const complaintsOf = (name) => complaints.filter((text) => text.includes(`/mistake-${name}.ts(`)).join("");

beforeAll(() => {
  const read = (name) => [name, readFileSync(join(root, "test/types", name), "utf8")];
  const programs = [...readdirSync(join(root, "test/types")).map(read), ...Object.entries(MISTAKES)];
  complaints = compile(Object.fromEntries(programs.map(([name, text]) => [`test/types/${name}`, text])));
}, 120_000);

it("compiles the right programs in test/types, and none of the lines marked as wrong", () => {
  expect(complaints.filter((text) => !/^\S*\/mistake-/.test(text))).toEqual([]);
});

it.each(["machine-in-all", "machine-in-function"])("says how to type a %s", (name) => {
  expect(complaintsOf(name)).toContain("const m: Machine<typeof triggers, Blackboard, Host>");
  expect(complaintsOf(name)).not.toContain("List this trigger");
});

it("says what to write in place of an async body", () => {
  expect(complaintsOf("async-body")).toContain("yield* call(() => promise)");
});

it("names the service that a runtime lacks", () => {
  expect(complaintsOf("missing-service")).toContain(`"needs a service that the runtime's layer lacks": Radio`);
});
