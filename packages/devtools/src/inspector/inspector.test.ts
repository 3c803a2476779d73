import { createRuntime, record } from "@watchword/core";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { attachInspector } from "../index.ts";
import { preview } from "./preview.ts";

it.each([
  [{}, "there is no page to show it in"],
  [{ hotKey: "F3" }, 'Did you mean "hotkey"?'],
  [{ keep: "soon" }, 'keep is "soon"'],
  [{ recordUpTo: -1 }, "recordUpTo is -1"],
  [{ overlay: {} }, "overlay.layers is missing"],
  [{ onSeek: 1 }, "onSeek is 1, but must be a function"],
])("under Node, refuses %o and leaves the runtime alone", (options, message) => {
  const ai = createRuntime();
  expect(() => attachInspector(ai, options)).toThrow(message);
  expect(record(ai).firstTick).toBe(0);
});

const ring = {};
ring.self = ring;

it.each([
  [1 / 3, "0.3333"],
  ["<b>", '"<b>"'],
  [undefined, "undefined"],
  [{ x: 1.234, y: -0.001 }, "(1.23, 0)"],
  [[1, 2, 3, 4, 5, 6], "[1, 2, 3, 4, …]"],
  [new Map([["a", new Set([1])]]), 'Map {"a": Set {1}}'],
  [ring, "{self: {self: {…}}}"],
  [Object.defineProperty({}, "trap", { enumerable: true, get: expect.unreachable }), "{trap: a function}"],
  [new Float32Array(6), "[0, 0, 0, 0, …]"],
  [new Date(0), "Date 1970-01-01T00:00:00.000Z"],
  ["a".repeat(5000), `"${"a".repeat(2000)}"…`],
  [new RangeError("Too far."), "RangeError: Too far."],
  [runInNewContext("[new Map([[1, 2]]), new Set([3])]"), "[Map {1: 2}, Set {3}]"],
  [runInNewContext("[new RangeError('far'), new Date(0)]"), "[RangeError: far, Date 1970-01-01T00:00:00.000Z]"],
])("previews value %#", (value, text) => expect(preview(value)).toBe(text));
