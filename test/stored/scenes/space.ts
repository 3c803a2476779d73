// Scenes of `watchword/space`. Only `crowd` and `solids` have walkers with a radius, and only `searches` runs out of budget.
import { all, race, sequence, sleep } from "watchword";
import { createMovement, createWalls, shove } from "watchword/space";
import { at, box, castOf, hit, poseAt } from "./parts.ts";

const walkerIn = (movement) => (pose, run, options) => ({
  host: (brain) => ({ pose, legs: movement.add(brain, { pose, speed: 2, ...options }) }),
  run: ({ host }) => run(host.legs),
  brain: { reactions: { hit: (_, ms) => sleep(ms) } },
});
const to = (x, y, options) => (legs) => legs.moveTo(at(x, y), options);

export function walks({ ai }) {
  const walls = [box(3, -1, 4, 2), { polygon: [at(3, 8), at(6, 9), at(3, 12)] }, box(20, -5, 30, 5)];
  const walker = walkerIn(createMovement(ai, { walls }));
  const hare = at(0);
  return {
    cast: castOf({
      straight: walker(poseAt(0, -5), to(7, -6)),
      roundBox: walker(poseAt(0), to(7, 0)),
      roundPolygon: walker(poseAt(0, 10), to(8, 10), { turnRate: 1 }),
      nearest: walker(poseAt(14), to(24, 1, { nearest: true })),
      unreachable: walker(poseAt(14), (legs) => sequence(sleep(1000), legs.moveTo(at(25)))),
      following: walker(poseAt(0, 1), (legs) => legs.follow(() => hare)),
      watching: walker(
        poseAt(0, -8),
        (legs) =>
          all(
            sequence(
              sleep(300),
              race(
                legs.watch(() => at(0, -20)),
                sleep(1500),
              ),
            ),
            race(
              legs.watch(() => hare),
              legs.moveTo(at(8, -8)),
            ),
          ),
        { turnRate: 2 },
      ),
      superseded: walker(poseAt(0, -10), (legs) =>
        all(legs.moveTo(at(9, -10)), sequence(sleep(1500), legs.moveTo(at(0, -12)))),
      ),
      hurried: walker(poseAt(0, -14), (legs) =>
        sequence(sleep(200), () => (legs.speed = 3.5), legs.moveTo(at(12, -14))),
      ),
      paused: walker(poseAt(0, 0.5), to(7, 1)),
    }),
    place: (ms) => Object.assign(hare, at(6, ms / 2000)),
    script: { 500: () => ai.get("paused").signal(hit, 1200) },
  };
}

export function heights({ ai }) {
  const walls = [{ min: { x: 3, y: 0, z: -1 }, max: { x: 4, y: 3, z: 2 } }];
  const walker = walkerIn(createMovement(ai, { walls, up: "y" }));
  const pose = { position: { x: 0, y: 0, z: 0 }, facing: { x: 0, y: 0, z: 1 } };
  return { cast: castOf({ climber: walker(pose, (legs) => legs.moveTo({ x: 7, y: 2, z: 0 })) }) };
}

export function doors({ ai, tell }) {
  const walls = createWalls([
    box(4, -4, 5, -1),
    box(4, -1, 5, 1, { door: "opened" }),
    box(4, 1, 5, 4),
    box(4, 19, 5, 21, { door: "shut", open: true }),
    box(4, 39, 5, 41, { door: "shutLater", open: true }),
    box(4, 59, 5, 61, { door: "shutJustNow", open: true }),
  ]);
  const walker = walkerIn(createMovement(ai, { walls }));
  const late = (y) => (legs) => sequence(sleep(1200), legs.moveTo(at(8, y)));
  return {
    cast: castOf({
      through: walker(poseAt(0), to(8, 0)),
      throughLater: walker(poseAt(0), late(0)),
      round: walker(poseAt(0, 20), to(8, 20.5)),
      roundLater: walker(poseAt(0, 20), late(20.5)),
      turnedLater: walker(poseAt(0, 40), to(8, 40.5)),
      turnedJustNow: walker(poseAt(0, 60), to(8, 60.5)),
    }),
    script: {
      100: () => walls.setOpen("opened", true),
      500: () => walls.setOpen("shut", false),
      1000: () => walls.setOpen("shutJustNow", false),
      1100: () => tell("open:", ...walls.doors.filter((door) => walls.isOpen(door))),
      1400: () => walls.setOpen("shutLater", false),
    },
  };
}

/** The budget is so small that one search is half done at the save, and the others wait for it. */
export function searches({ ai }) {
  const walls = Array.from({ length: 6 }, (_, n) => box(2 + 2 * n, n % 2 ? -4 : -1, 3 + 2 * n, n % 2 ? 1 : 4));
  const walker = walkerIn(createMovement(ai, { walls, searchBudget: 6 }));
  const fast = { speed: 8 };
  return {
    cast: castOf({
      last: walker(poseAt(0, 1), (legs) => sequence(sleep(600), legs.moveTo(at(6.5, -2))), fast),
      first: walker(poseAt(0), (legs) => sequence(sleep(400), legs.moveTo(at(15))), fast),
      following: walker(
        poseAt(0, 2),
        (legs) =>
          sequence(
            sleep(500),
            legs.follow(() => at(5.5, 2)),
          ),
        fast,
      ),
    }),
  };
}

export function crowd({ ai }) {
  const walker = walkerIn(createMovement(ai, { walls: [box(3, 1, 4, 5), box(3, -5, 4, -1)], radius: 0.4 }));
  return {
    cast: castOf({
      east: walker(poseAt(1, 0.1), to(8, 0)),
      west: walker(poseAt(6, 0, at(-1)), to(0, 0)),
      wide: walker(poseAt(0, 3), to(7, 3), { radius: 0.7 }),
    }),
  };
}

export function driven({ ai, tell }) {
  const movement = createMovement(ai);
  const errands = new Map();
  const hare = at(0);
  const driver = (id) => ({
    go: ({ x, y }, errand) => (errands.set(id, errand), tell(id, "is sent to", x, y, errand.nearest)),
    stop: () => tell(id, "is stopped"),
    face: ({ x, y }) => tell(id, "is turned to", x, y),
  });
  const walker = (run) => ({
    host: (brain) => ({ legs: movement.drive(brain, driver(brain.id)) }),
    run: (npc) => run(npc.host.legs, npc),
    brain: { reactions: { hit: (_, ms) => sleep(ms) } },
  });
  return {
    cast: castOf({
      underWay: walker((legs, { random }) => legs.moveTo(at(random() * 9), { nearest: true })),
      arrived: walker(to(2, 0)),
      blocked: walker(to(3, 0)),
      paused: walker(to(4, 0)),
      following: walker((legs) =>
        race(
          legs.follow(() => hare),
          sleep(2500),
        ),
      ),
      watching: walker((legs) =>
        race(
          legs.watch(() => hare),
          sleep(1300),
        ),
      ),
    }),
    place: (ms) => Object.assign(hare, at(6, Math.floor(ms / 700))),
    script: {
      500: () => ai.get("paused").signal(hit, 1200),
      1000: () => (errands.get("arrived").arrived(), errands.get("blocked").failed("a cart is in the way.")),
      2000: () => (errands.get("underWay").arrived(), errands.get("paused").arrived()),
    },
  };
}

/** Solid walkers that are never in each other's reach. After a second, one is under way, and two are in mid-shove. */
export function solids({ ai }) {
  const walker = walkerIn(createMovement(ai, { radius: 0.5, solid: true }));
  const push = (id) => shove(ai.get(id).host.legs, at(-3, 1), 800);
  return {
    cast: castOf({
      starting: walker(poseAt(0), to(6, 0), { acceleration: 1 }),
      setBack: walker(poseAt(0, 20), to(5, 20)),
      standing: walker(poseAt(0, 40), () => sleep(2000), { mass: 3 }),
    }),
    script: { 700: () => ["setBack", "standing"].forEach(push) },
  };
}
