import { expect, it } from "vitest";
import { studentsT } from "./student.ts";

it.each([
  [0.025, 1, 12.706],
  [0.025, 2, 4.303],
  [0.025, 3, 3.182],
  [0.005, 10, 3.169],
  [0.0005, 1, 636.619],
  [0.0005, 5, 6.869],
  [0.0005, 23, 3.768],
  [0.025, 1000, 1.962],
])("agrees with the tables for a tail of %f with %i degrees of freedom", (tail, freedom, expected) => {
  expect(studentsT(tail, freedom)).toBeCloseTo(expected, 3);
});
