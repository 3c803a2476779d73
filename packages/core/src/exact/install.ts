import { exactSupport } from "../brain/runner.ts";
import { FrameKeeper } from "./frame-keeper.ts";
import type { Shape } from "./shape.ts";

/** Lets definitions be exact. */
export function install(): void {
  exactSupport.Keeper = FrameKeeper;
}

/** Declares a compiled function. A bundler drops the call with the function, and with the last of them all of this entry. */
export function shape(described: Shape): Shape {
  install();
  return described;
}
