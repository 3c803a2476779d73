import { expect } from "vitest";
import { readStored } from "./files.ts";

/**
 * The stored files whose futures run into a result that has since been corrected. Such a future must hold before `tick`,
 * and part from the stored one on that tick.
 * For a correction that shows only in how the brains end up, `tick` is Infinity. `restarts` says that the
 * load itself starts the bodies that had ended.
 */
export const CORRECTIONS = {
  "0.1.0/crowd.save": { tick: 15, correction: "Walkers that cross miss each other." },
  "0.1.0/squad-with-radius-attack.save": { tick: 155, correction: "Followers of one point stop short of each other." },
  "0.1.0/squad-with-radius-search.save": { tick: 230, correction: "Walkers that cross miss each other." },
  "0.1.0/guard-shut-in.save": { tick: 25, restarts: true, correction: "A guard carries on when its door opens." },
  "0.2.0/floors.save": { tick: 15, correction: "Walkers that cross on a navmesh miss each other." },
  "0.2.0/floors.parcels": { tick: 1010, correction: "Walkers that cross on a navmesh miss each other." },
};

const tickOf = (line) => Number(line.split(" ")[0]);

/** Expects the future that the file's own release gave it, up to any correction. Blackboards may gain fields. */
export function expectItsFuture(file, found) {
  const stored = readStored(file, ".future.json");
  const corrected = CORRECTIONS[`${file.release}/${file.name}`];
  if (!corrected) {
    expect(found.story).toEqual(stored.story);
    expect(found.brains).toMatchObject(stored.brains);
    return;
  }
  const { tick, correction } = corrected;
  const before = ({ story }) => story.filter((line) => tickOf(line) < tick);
  const upTo = ({ story }) => story.filter((line) => tickOf(line) <= tick);
  expect(before(found), `before this correction: ${correction}`).toEqual(before(stored));
  const missing = `this correction does not show on tick ${tick}: ${correction}`;
  if (tick < Infinity) expect(upTo(found), missing).not.toEqual(upTo(stored));
  else expect(found.brains, missing).not.toMatchObject(stored.brains);
}
