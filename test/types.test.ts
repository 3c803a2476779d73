import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { compile, root } from "./compile.ts";

it("compiles the right programs in test/types, and none of the lines marked as wrong", () => {
  const paths = readdirSync(join(root, "test/types")).map((name) => `test/types/${name}`);
  expect(compile(Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")])))).toEqual([]);
});

it.each(["all(MACHINE)", "() => MACHINE"])("says how to type a machine in run: %s", (run) => {
  const inner = `machine({ name: "m", initial: "a", states: { a: { on: { hit: "a" } } } })`;
  const source = `import { all, defineBrain, trigger } from "watchword";
    import { machine } from "watchword/decide";
    export const used = all;
    defineBrain({ name: "b", triggers: { hit: trigger("hit") }, initial: "s", states: { s: { run: ${run.replace("MACHINE", inner)} } } });`;
  const complaints = compile({ "test/types/untyped-machine.ts": source }).join("");
  expect(complaints).toContain("const m: Machine<typeof triggers, Blackboard, Host>");
  expect(complaints).not.toContain("List this trigger");
});

it("says what to write in place of an async body", () => {
  const source = `import { defineBrain } from "watchword";
    defineBrain({ name: "b", initial: "s", states: { s: { async run() {} } } });`;
  expect(compile({ "test/types/async-body.ts": source }).join("")).toContain("yield* call(() => promise)");
});

it("names the service that a runtime lacks", () => {
  const source = `import * as Context from "effect/Context";
    import { defineBrain } from "watchword";
    import type { EffectRuntime } from "watchword/effect";
    class Radio extends Context.Service<Radio, { on: boolean }>()("Radio") {}
    declare const ai: EffectRuntime<never>;
    ai.spawn(defineBrain({ name: "b", initial: "s", states: { s: { *run() { yield* Radio; } } } }));`;
  expect(compile({ "test/types/missing-service.ts": source }).join("")).toContain(
    `"needs a service that the runtime's layer lacks": Radio`,
  );
});
