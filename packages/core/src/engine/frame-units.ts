import type { Warning } from "./warnings.ts";

/** No screen has frames this short, in milliseconds. As seconds, it covers all games down to 10 frames a second. */
const SHORTEST_FRAME = 0.1;
/** One such frame may be a first frame, or a stutter. */
const FRAMES_IN_A_ROW = 10;

/** Returns a function that takes each frame's time, and warns if those are in seconds. */
export function watchFrameUnits(tickRate: number, warn: (warning: Warning) => void): (ms: number) => void {
  const shortest = SHORTEST_FRAME * Math.min(1, 1000 / tickRate);
  let short = 0;
  return (ms) => {
    if (ms > shortest) short = 0;
    else if (ms > 0 && ++short === FRAMES_IN_A_ROW)
      warn({
        code: "seconds-in-update",
        message: "update takes milliseconds, but seems to get seconds. Multiply by 1000.",
      });
  };
}
