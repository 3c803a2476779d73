import { all, defineBrain, direct, hostOf, race, repeat, sleep, trigger, until, type Brain } from "watchword";
import type { Legs, Vec } from "watchword/space";
import { CENTRE } from "../rules/map.ts";

export const skipped = trigger("skipped");
export const butcherFell = trigger("butcherFell");
export const villageFell = trigger("villageFell");

type Actor = Brain<string, Record<never, never>, unknown, { legs: Legs }>;

/** What the night does to the game. */
export interface Stage {
  actor(id: string): Actor | undefined;
  /** Shows a line, with its speaker. With none, takes it away. */
  say(speaker?: string, line?: string): void;
  /** Brings some in at an edge of the map: 0 is the north, and the rest follow clockwise. */
  send(kind: "zombie" | "raider" | "butcher", count: number, edge: number): void;
  ringBell(): void;
  /** The dead crumble, and the raiders are gone. */
  sunrise(): void;
  zombiesLeft(): number;
}

function* speak(stage: Stage, id: string, mark: Vec, speaker: string, line: string) {
  yield* direct(stage.actor(id), function* ({ host }) {
    stage.say(speaker, line);
    yield* all(host.legs.moveTo(mark, { nearest: true }), sleep("4 seconds"));
  });
}

function* waves(stage: Stage) {
  stage.send("zombie", 50, 3);
  yield* race(
    until(() => stage.zombiesLeft() < 10, { every: 500 }),
    sleep("30 seconds"),
  );
  stage.send("zombie", 60, 1);
  stage.send("zombie", 40, 0);
  stage.send("raider", 3, 2);
  yield* race(
    until(() => stage.zombiesLeft() < 10, { every: 500 }),
    sleep("35 seconds"),
  );
}

function* horde(stage: Stage) {
  for (let lap = 0; lap < 40; lap++) {
    stage.send("zombie", 13, lap % 4);
    yield* sleep(100);
  }
  yield* race(
    until(() => stage.zombiesLeft() < 80, { every: 500 }),
    sleep("60 seconds"),
  );
}

const bell = (stage: Stage) => repeat(sleep(500), () => stage.ringBell(), sleep("6 seconds"));

/** The game's script: a brain with no body in the world, whose mood is the stage that the night has come to. */
export const night = defineBrain({
  name: "night",
  exact: true,
  host: hostOf<Stage>(),
  triggers: { skipped, butcherFell, villageFell },
  initial: "opening",
  on: { villageFell: "lost" },
  states: {
    opening: {
      *run({ host }) {
        const beside = (x: number, y: number): Vec => ({ x: CENTRE.x + x, y: CENTRE.y + y });
        yield* speak(
          host,
          "villager-1",
          beside(-1.5, 2.5),
          "Old Maud",
          "The dead are in the woods, hundreds of them, and our bell draws them.",
        );
        yield* speak(
          host,
          "companion-1",
          beside(1.5, 2.5),
          "Wren",
          "Then we shut the four gates. I will stay at your side, and pick you up if you fall.",
        );
        yield* speak(
          host,
          "villager-2",
          beside(0, 4.5),
          "Tam",
          "It is the Butcher who leads them. Bring him down, and we shall see the dawn.",
        );
      },
      exit: ({ host }) => host.say(),
      on: { skipped: "dusk" },
      done: "dusk",
      failed: "dusk",
    },
    dusk: { on: { skipped: "waves" }, after: { delay: "25 seconds", to: "waves" } },
    waves: { run: ({ host }) => race(() => waves(host), bell(host)), done: "horde" },
    horde: { run: ({ host }) => race(() => horde(host), bell(host)), done: "boss" },
    boss: {
      enter({ host }) {
        host.send("butcher", 1, 2);
        host.send("raider", 2, 0);
      },
      run: ({ host }) => bell(host),
      on: { butcherFell: "won" },
    },
    won: { enter: ({ host }) => host.sunrise(), final: true },
    lost: { final: true },
  },
});
