import { join } from "node:path";
import { expect, it } from "vitest";
import { sourceFileOf } from "./source-files.ts";

it.each([
  ...["ts", "tsx", "mts", "js", "jsx", "mjs"].map((ending) => [`/game/boss.${ending}`, `/game/boss.${ending}`]),
  ["/game/boss.ts?t=17&worker_file", "/game/boss.ts"],
  ["/game/boss.ts?from=/node_modules/a.js", "/game/boss.ts"],
  ["/game/boss.ts#part", "/game/boss.ts"],
  ["/c#/three.js#2/boss.ts", "/c#/three.js#2/boss.ts"],
  ["C:\\my game\\boss.ts?v=1", "C:/my game/boss.ts"],
  ["/game/not_node_modules/boss.ts", "/game/not_node_modules/boss.ts"],
])("compiles %s", (id, path) => expect(sourceFileOf(id)).toBe(path));

it.each([
  "/game/node_modules/brains/boss.js",
  "C:\\game\\node_modules\\brains\\boss.js",
  "/game/boss.cjs",
  "/game/level.json",
  "/game/App.vue?vue&type=script&lang.ts",
  "/game/boss.ts?raw",
  "/game/boss.ts?worker&url",
  "\0virtual:boss.js",
  join(import.meta.dirname, "chunk-of-a-linked-watchword.js"),
])("leaves %j alone", (id) => expect(sourceFileOf(id)).toBeUndefined());

it("leaves alone what is excluded, however often it is asked, and whatever the separator", () => {
  const exclude = /\/vendor\//g;
  const ids = ["/game/vendor/a.ts", "/game/vendor/a.ts", "C:\\game\\vendor\\a.ts", "/game/a.ts"];
  expect(ids.map((id) => sourceFileOf(id, exclude))).toEqual([undefined, undefined, undefined, "/game/a.ts"]);
});
