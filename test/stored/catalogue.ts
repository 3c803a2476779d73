// What each release stores. A case and its scene never change once a release has stored them: add others instead.
import * as kinds from "./kinds.ts";
import * as changing from "./scenes/changing-worlds.ts";
import * as characters from "./scenes/characters.ts";
import * as core from "./scenes/core.ts";
import * as decide from "./scenes/decide.ts";
import * as exact from "./scenes/exact.ts";
import * as navcat from "./scenes/navcat.ts";
import { openings } from "./scenes/openings.ts";
import * as perception from "./scenes/perception.ts";
import * as ready from "./scenes/ready-brains.ts";
import * as scripts from "./scenes/scripts.ts";
import * as space from "./scenes/space.ts";
import * as tactics from "./scenes/tactics.ts";

const save = (scene, at = 1000) => ({ kind: kinds.save, scene, at });
/** Sent at 10 ticks a second, and received at `tickRate`. */
const parcels = (scene, tickRate, at = 1000) => ({ kind: kinds.parcels, scene, at, tickRate });
const recording = (scene, at, { trace = true } = {}) => ({ kind: kinds.recording, scene, at, trace });

/** The cases, by the names of their files. `at` is the scene's time, in milliseconds, at which one is stored. */
export const CASES = {
  "waits.save": save(core.waits),
  "generators.save": save(core.generators),
  "effects.save": save(core.effects),
  "reactions.save": save(core.reactions),
  "transitions.save": save(core.transitions),
  "values.save": save(core.values),

  "trees.save": save(decide.trees),
  "side-tasks.save": save(decide.sideTasks),
  "utilities.save": save(decide.utilities),
  "machines.save": save(decide.machines),
  "locks.save": save(decide.locks),

  "constructs.save": save(exact.constructs),
  "frames.save": save(exact.frames),

  "own-time.save": save(scripts.ownTime),
  "directors.save": save(scripts.directors),
  "signals.save": save(scripts.signals),

  "walks.save": save(space.walks),
  "heights.save": save(space.heights),
  "doors.save": save(space.doors),
  "searches.save": save(space.searches),
  "crowd.save": save(space.crowd),
  "solids.save": save(space.solids),
  "driven.save": save(space.driven),
  "floors.save": save(navcat.floors),
  "built-walls.save": save(changing.builtWalls),
  "changed-tiles.save": save(changing.changedTiles),
  "approaches.save": save(changing.approaches),

  "queries.save": save(tactics.queries),
  "smart-objects.save": save(tactics.smartObjects),
  "openings.save": save(openings),

  "memories.save": save(perception.memories),
  "stimuli.save": save(perception.stimuli),
  "sensors.save": save(perception.sensors),
  "rays.save": save(perception.rays, 1100),

  "guard-patrol.save": save(ready.guardAlone, 1300),
  "guard-investigate.save": save(ready.guardAlone, 3000),
  "guard-chase.save": save(ready.guardAlone, 5000),
  "guard-return.save": save(ready.guardAlone, 8000),
  "guard-shut-in.save": save(ready.shutIn),
  "sentry-patrol.save": save(ready.sentryAlone, 2500),
  "sentry-chase.save": save(ready.sentryAlone, 3200),
  "sentry-attack.save": save(ready.sentryAlone, 5000),
  "sentry-search.save": save(ready.sentryAlone, 6200),
  "sentry-flee.save": save(ready.sentryAlone, 9500),
  "drone-patrol.save": save(ready.droneAlone, 1500),
  "drone-tracking.save": save(ready.droneAlone, 2800),
  "drone-searching.save": save(ready.droneAlone, 4000),
  "lookout-patrol.save": save(ready.lookoutAlone, 1200),
  "lookout-chase.save": save(ready.lookoutAlone, 2500),
  "lookout-search.save": save(ready.lookoutAlone, 5500),
  "squad-patrol.save": save(ready.squad, 1200),
  "squad-suspicious.save": save(ready.squad, 2600),
  "squad-investigate.save": save(ready.squad, 3500),
  "squad-look-around.save": save(ready.squad, 5500),
  "squad-glimpse.save": save(ready.squad, 12_500),
  "squad-chase.save": save(ready.squad, 13_500),
  "squad-attack.save": save(ready.squad, 15_200),
  "squad-search.save": save(ready.squad, 19_600),
  "squad-return.save": save(ready.squad, 23_500),
  "squad-with-radius-attack.save": save(ready.squadWithRadius, 15_000),
  "squad-with-radius-search.save": save(ready.squadWithRadius, 19_600),
  "zombies.save": save(characters.zombies),
  "raiders.save": save(characters.raiders, 9000),
  "companions.save": save(characters.companions),
  "villagers.save": save(characters.villagers),

  "waits.parcels": parcels(core.waits, 60),
  "reactions.parcels": parcels(core.reactions, 20),
  "transitions.parcels": parcels(core.transitions, 20),
  "values.parcels": parcels(core.values, 30),
  "trees.parcels": parcels(decide.trees, 25),
  "machines.parcels": parcels(decide.machines, 20),
  "locks.parcels": parcels(decide.locks, 5),
  "constructs.parcels": parcels(exact.constructs, 20),
  "frames.parcels": parcels(exact.frames, 30),
  "own-time.parcels": parcels(scripts.ownTime, 30),
  "signals.parcels": parcels(scripts.signals, 20),
  "walks.parcels": parcels(space.walks, 30),
  "searches.parcels": parcels(space.searches, 20),
  "floors.parcels": parcels(navcat.floors, 20),
  "approaches.parcels": parcels(changing.approaches, 30),
  "queries.parcels": parcels(tactics.queries, 20, 1500),
  "memories.parcels": parcels(perception.memories, 20),
  "stimuli.parcels": parcels(perception.stimuli, 20),
  "sensors.parcels": parcels(perception.sensors, 20),
  "guard-chase.parcels": parcels(ready.guardAlone, 60, 5000),
  "squad-attack.parcels": parcels(ready.squad, 20, 15_200),
  "squad-search.parcels": parcels(ready.squad, 30, 19_600),

  "inputs.recording": recording(core.inputs, 5000),
  "frames.recording": recording(exact.frames, 5000),
  "own-time.recording": recording(scripts.ownTime, 3000),
  "doors.recording": recording(space.doors, 2000),
  "solids.recording": recording(space.solids, 5000),
  "built-walls.recording": recording(changing.builtWalls, 5000),
  "changed-tiles.recording": recording(changing.changedTiles, 5000),
  "smart-objects.recording": recording(tactics.smartObjects, 5000),
  "openings.recording": recording(openings, 3000),
  "squad.recording": recording(ready.squad, 21_000),
  "inputs-digests.recording": recording(core.inputs, 5000, { trace: false }),
  "squad-digests.recording": recording(ready.squad, 21_000, { trace: false }),

  "squad.zone": { kind: kinds.zone, scene: ready.squad, at: 19_600, travellers: ["bo", "cy"] },
};

/** Cases that are also stored as Redis holds them, in NAME.redis.json. */
export const IN_REDIS = ["squad.zone"];
