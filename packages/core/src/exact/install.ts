import { exactSupport } from "../brain/runner.ts";
import { frames, type FrameStore } from "../persistence/frame-store.ts";
import { FrameKeeper } from "./frame-keeper.ts";
import { seal, unseal } from "./seal.ts";
import type { Shape } from "./shape.ts";

const STORE: FrameStore = {
  snapshot: (runner, take, live) => runner.attach(FrameKeeper).snapshot(take, live),
  causes: (runner) => runner.attach(FrameKeeper).causes,
  setAside: (runner, cancel, next) => runner.attach(FrameKeeper).setAside(cancel, next),
  resume: (runner, restart, snapshot, convertTime) => runner.attach(FrameKeeper).resume(restart, snapshot, convertTime),
  seal,
  unseal,
};

/** Lets definitions be exact. */
export function install(): void {
  exactSupport.Keeper = FrameKeeper;
  frames.store = STORE;
}

/** Declares a compiled function. A bundler drops the call with the function, and with the last of them all of this entry. */
export function shape(described: Shape): Shape {
  install();
  return described;
}
