export * from "./api.ts";
// For the command line alone.
export { recordWatched, replayWatched, runWatched, type Watcher } from "./run.ts";
