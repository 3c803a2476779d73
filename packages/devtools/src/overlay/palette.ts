import { inspect, type Brain } from "@watchword/core";

/** The colours that the overlay and the inspector share. None is the only sign of anything. */
export const COLOURS = {
  night: "#0e131e",
  panel: "#161d2c",
  line: "#2f3b55",
  text: "#e9edf5",
  muted: "#a3aec6",
  accent: "#ffc857",
  good: "#7ee2a0",
  bad: "#ff7d7d",
  noise: "#7fd8ff",
  memory: "#dba6ff",
} as const;

const MOODS = ["#62b6ff", "#ffd166", "#ffa35c", "#c9a2ff", "#ff7d7d", "#ff9bd2", "#5fdcc4", "#b3df6e", "#9fb0ff"];

/** The colour of a definition's state, by its place among the states. */
export const stateColour = (index: number): string => MOODS[index % MOODS.length] ?? COLOURS.muted;

const moodsOf = /* @__PURE__ */ new WeakMap<Brain, readonly string[]>();

/** The colour of one of a brain's moods: by default, the one that it is in. */
export function moodColour(brain: Brain, mood = brain.mood): string {
  if (!moodsOf.get(brain)?.includes(mood)) moodsOf.set(brain, Object.keys(inspect(brain).definition.states));
  return stateColour(moodsOf.get(brain)!.indexOf(mood));
}
