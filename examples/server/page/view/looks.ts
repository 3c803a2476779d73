import type { Figure, Frame } from "../../protocol.ts";

const MOODS: Record<string, string> = {
  suspicious: "#ffe14d",
  watch: "#ffe14d",
  investigate: "#ffa53d",
  search: "#e08cff",
  chase: "#ff5546",
};

/** A guard has the colour of its mood. A player's says whether it is you. */
export function colourOf({ kind, mood }: Figure, isMine: boolean): string {
  if (kind === "guard") return MOODS[mood] ?? "#cfe3ff";
  return isMine ? "#39e6cf" : "#ff9ecb";
}

export const BARKS: Partial<Record<Frame["cues"][number]["cue"], string>> = {
  whistle: "♪",
  glimpse: "Hm?",
  noise: "What was that?",
  spotted: "There!",
  called: "Coming!",
  attack: "Ha!",
  lost: "Where now?",
  dismiss: "Nothing.",
  giveUp: "Gone.",
};
