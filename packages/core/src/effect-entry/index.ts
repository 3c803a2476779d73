export { connectStream } from "./connect-stream.ts";
export { eventStream } from "./event-stream.ts";
export { makeRuntime, type EffectRuntime } from "./make-runtime.ts";
export type { BrainServices } from "./provided.ts";
export { triggerStream } from "./trigger-stream.ts";
