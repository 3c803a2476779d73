// Scenes of `watchword/perception`. Each is stored at about 1000 ms.
import { all, repeat, sequence } from "watchword";
import {
  alerted,
  calm,
  createPerception,
  forgotten,
  lost,
  lostSight,
  noticed,
  sighted,
  suspicious,
} from "watchword/perception";
import { at, box, castOf, during, poseAt } from "./parts.ts";

const sight = { range: 10, halfAngle: 1, memory: 2000 };

/** Brains that wait for every trigger of perception, and tell what they get. */
function watcherIn(perception, tell) {
  const echo = (id, trigger) =>
    repeat(function* () {
      const { id: about, sense, value, position } = yield* trigger;
      tell(id, trigger.name, about, sense ?? value, position.x, position.y);
    });
  const seeing = (id) =>
    repeat(
      function* () {
        const { id: about, count, all } = yield* sighted;
        tell(id, "sighted", about, count, "of", all.length);
      },
      sequence(lostSight, () => tell(id, "lostSight")),
    );
  return (pose, options, more) => ({
    host(brain) {
      const senses = perception.add(brain, { pose, team: "watch", ...options });
      more?.(senses);
      return { senses };
    },
    run: ({ id }) =>
      all(...[noticed, lost, forgotten, suspicious, alerted, calm].map((trigger) => echo(id, trigger)), seeing(id)),
  });
}

function tellMemories(ai, tell) {
  for (const { id, host } of ai.brains()) {
    for (const {
      id: about,
      sense,
      position,
      velocity,
      active,
      time,
      strength,
      attitude,
      ...rest
    } of host.senses.known()) {
      const facts = { position, velocity, active, age: ai.now() - time, strength, attitude };
      tell(id, "knows", about, sense, JSON.stringify({ ...facts, from: rest.from, direction: rest.direction }));
    }
  }
}

export function memories({ ai, tell }) {
  const perception = createPerception(ai, { interval: 200 });
  const watcher = watcherIn(perception, tell);
  const poses = { thief: poseAt(0), cat: poseAt(0), ghost: poseAt(3, 60), far: poseAt(6, 80), near: poseAt(0) };
  const targets = Object.fromEntries(
    Object.entries(poses).map(([id, pose]) => [id, perception.addTarget({ id, pose })]),
  );
  const suspicion = { rise: 1200, pause: 500, drain: 2000 };
  const smell = { name: "smell", memory: 1500, sample: ({ near }) => near(8) };
  const senses = (id) => ai.get(id).host.senses;
  return {
    cast: castOf({
      seeing: watcher(poseAt(0), { sight, suspicion }),
      remembering: watcher(poseAt(0, 30), { sight, suspicion }),
      tolerant: watcher(poseAt(0), { sight, suspicion }),
      smelling: watcher(poseAt(0), { senses: [smell] }),
      haunted: watcher(poseAt(0, 60), { sight }),
      loyal: watcher(poseAt(0, 80), { sight }),
      hurt: watcher(poseAt(0, -30), { suspicion }),
      told: watcher(poseAt(0, -60), { memory: { shared: 3000 } }),
    }),
    place(ms) {
      poses.thief.position = ms < 3000 ? at(4, ms / 2000) : at(-50);
      poses.cat.position = ms < 700 ? at(2, 30) : at(-50, 30);
      poses.near.position = during({ 0: at(-5, 80), 500: at(2, 80) }, ms);
      if (ms >= 900) targets.ghost.remove();
    },
    script: {
      100: () => senses("tolerant").setAttitude("thief", "neutral"),
      500: () => senses("hurt").damage({ source: "archer", direction: at(0, 1), amount: 3 }),
      600: () => senses("seeing").share({ to: ["told"] }),
      1100: () => tellMemories(ai, tell),
    },
  };
}

/** Noises, reports and news are on their way at the save. */
export function stimuli({ ai, tell }) {
  const perception = createPerception(ai, { interval: 200, walls: [box(2, -12, 3, -8, { muffle: 0.2 })] });
  const watcher = watcherIn(perception, tell);
  perception.addTarget({ id: "thief", pose: poseAt(4) });
  const senses = (id) => ai.get(id).host.senses;
  const memory = { hearing: 1000, touch: 1200, damage: 1400, shared: 1600, tremor: 1800 };
  return {
    cast: castOf({
      witness: watcher(poseAt(0), { sight }),
      listener: watcher(poseAt(0, -10), { hearing: { range: 8 }, suspicion: true, memory }),
      victim: watcher(poseAt(0, 30), { memory }),
      neighbour: watcher(poseAt(-2), { memory }),
      friend: watcher(poseAt(0, 60), { memory }),
    }),
    script: {
      1000() {
        perception.noise({ source: "coin", position: at(5, -10), loudness: 1.5 });
        senses("victim").touch({ source: "rat", position: at(1, 30) });
        senses("victim").damage({ source: "archer", direction: at(0, 1), amount: 3 });
        senses("victim").report("tremor", { id: "mole", position: at(2, 31), strength: 0.4 });
        senses("witness").share({ range: 5 });
        senses("witness").share({ to: ["friend"], about: "thief" });
        senses("witness").forget("thief");
      },
      1300: () => tellMemories(ai, tell),
    },
  };
}

export function sensors({ ai, tell }) {
  const perception = createPerception(ai, { interval: 200 });
  const watcher = watcherIn(perception, tell);
  const thief = poseAt(0);
  perception.addTarget({ id: "thief", pose: thief });
  const camera = (id) => ({ id, pose: poseAt(0), sight });
  perception.addSensor(camera("spare"));
  const senses = (id) => ai.get(id).host.senses;
  return {
    cast: castOf({
      owner: watcher(poseAt(0, 30), {}, (own) => own.addSensor(camera("fixed"))),
      giver: watcher(poseAt(0, 30), {}, (own) => own.addSensor(camera("gift"))),
      taker: watcher(poseAt(0, 30), {}),
      builder: watcher(poseAt(0, 30), {}),
      robbed: watcher(poseAt(0, 30), {}, (own) => own.addSensor(camera("smashed"))),
      rider: watcher(poseAt(0), {}, (own) => own.addSensor({ id: "goggles", sight: { ...sight, range: 1 } })),
      squinting: watcher(poseAt(0), { sight }),
    }),
    place: (ms) => (thief.position = during({ 0: at(6), 1500: at(2), 2500: at(-9) }, ms)),
    script: {
      300: () => perception.sensor("gift").giveTo(ai.get("taker")),
      400: () => senses("builder").addSensor(camera("built")),
      500: () => perception.sensor("smashed").remove(),
      600: () => senses("squinting").eyes.tune({ sight: { range: 3 } }),
      700: () => perception.sensor("goggles").tune({ sight: { range: 4 } }),
      1100: () => tellMemories(ai, tell),
    },
  };
}

/** There are more rays to cast than the budget allows, so that samples span ticks and brains queue. */
export function rays({ ai, tell }) {
  const perception = createPerception(ai, { rayBudget: 3, walls: [box(3, 1.2, 3.5, 5)] });
  const watcher = watcherIn(perception, tell);
  const thieves = [-2, -1, 0, 1, 3].map((y) => poseAt(6, y));
  thieves.forEach((pose, index) => perception.addTarget({ id: `thief${index}`, pose }));
  return {
    cast: castOf(Object.fromEntries(["a", "b", "c", "d"].map((id, y) => [id, watcher(poseAt(0, y / 4), { sight })]))),
    place: (ms) => thieves.forEach(({ position }) => (position.x = ms < 2000 ? 6 + ms / 1000 : -9)),
    script: { 1200: () => tellMemories(ai, tell) },
  };
}
