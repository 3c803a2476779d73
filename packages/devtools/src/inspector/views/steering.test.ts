import { createRuntime, defineBrain, inspect } from "@watchword/core";
import {
  createMovement,
  flee,
  flock,
  holdFormation,
  intercept,
  keepDistance,
  surround,
  wander,
} from "@watchword/space";
import { expect, it } from "vitest";
import { Waits } from "./waits.tsx";

const player = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };

function wordsOf(view) {
  if (!view || typeof view === "string") return view ? [view] : [];
  if (Array.isArray(view)) return view.flatMap(wordsOf);
  return wordsOf(typeof view.type === "function" ? view.type(view.props) : view.props.children);
}

it.each([
  ["flee", "straight away", (legs) => flee(legs, player.position)],
  ["keepDistance", "closing in", (legs) => keepDistance(legs, player.position, { max: 2 })],
  ["intercept", "a target at (0, 0), with velocity (0, 0)", (legs) => intercept(legs, player.position)],
  ["wander", "on its way back", (legs) => wander(legs, { around: player.position, radius: 1 })],
  ["flock", expect.stringMatching(/^heading \d+°$/), flock],
  ["surround", "its place is at 90°, 3 out", (legs) => surround(legs, player.position, { radius: 3 })],
  ["holdFormation", "place 1", (legs) => holdFormation(legs, player)],
])("shows %s as one line, above its walk", (name, detail, run) => {
  const ai = createRuntime();
  const movement = createMovement(ai);
  const pose = { position: { x: 0, y: 6 }, facing: { x: 1, y: 0 } };
  const definition = defineBrain({ name: "one", initial: "go", states: { go: { run: ({ host }) => run(host) } } });
  const brain = ai.spawn(definition, { host: (brain) => movement.add(brain, { pose, speed: 1 }) });
  ai.step(20);
  const words = wordsOf(Waits({ session: { ai }, brain, inspection: inspect(brain) }));
  expect(words.slice(words.indexOf(name)).slice(0, 3)).toEqual([name, detail, "movement.follow"]);
  expect(words).not.toContain("race");
});
