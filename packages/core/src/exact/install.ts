import { attach } from "../brain/attachments.ts";
import { exactSupport } from "../brain/runner.ts";
import { frames, type FrameStore } from "../persistence/frame-store.ts";
import { FrameKeeper } from "./frame-keeper.ts";
import { seal, unseal } from "./seal.ts";
import type { Shape } from "./shape.ts";

const STORE: FrameStore = {
  snapshot: (runner, take, occasion) => attach(runner, FrameKeeper).snapshot(take, occasion),
  causes: (runner) => attach(runner, FrameKeeper).causes,
  setAside: (runner, cancel, next) => attach(runner, FrameKeeper).setAside(cancel, next),
  resume: (runner, restart, snapshot, convertTime) =>
    attach(runner, FrameKeeper).resume(restart, snapshot, convertTime),
  seal,
  unseal,
};

/** Lets definitions be exact. */
export function install(): void {
  exactSupport.keeperOf = (runner) => attach(runner, FrameKeeper);
  frames.store = STORE;
}

/** Declares a compiled function. A bundler drops the call with the function, and with the last of them all of this entry. */
export function shape(described: Shape): Shape {
  install();
  return described;
}
