// Scenes of stuns, time scales, directors and the waits for signals, each stored at 1000 ms.
import { direct, each, freeze, hold, repeat, sequence, sleep, until } from "watchword";
import { cooldown, createCooldown, fallback } from "watchword/decide";
import { bell, castOf, go, hit } from "./parts.ts";

export function ownTime({ ai, tell }) {
  const chime = (id, ms) => repeat(sleep(ms), () => tell(id, "chimes"));
  return {
    cast: castOf({
      slowed: {
        run: () =>
          sequence(
            cooldown("rest", 950, () => {}),
            chime("slowed", 730),
          ),
      },
      stopped: { run: () => chime("stopped", 650) },
      stunned: {
        run: () => chime("stunned", 450),
        on: { go: "away" },
        brain: { states: { away: { on: { bell: "done" } } } },
      },
      petrified: { run: () => chime("petrified", 400) },
      fainting: { run: (npc) => sequence(sleep(200), () => freeze(npc, 1250), chime("fainting", 900)) },
    }),
    script: {
      300: () => {
        ai.get("slowed").timeScale = 0.3;
        ai.get("stopped").timeScale = 0;
      },
      700: () => {
        freeze(ai.get("stunned"), 900);
        freeze(ai.get("petrified"), Infinity);
      },
      800: () => [go, bell].forEach((trigger) => ai.get("stunned").signal(trigger)),
      2000: () => ["slowed", "stopped"].forEach((id) => (ai.get(id).timeScale = 1.5)),
    },
  };
}

export function directors({ ai, tell }) {
  const speak = (actor) =>
    direct(ai.get(actor), function* ({ id }) {
      for (const word of ["hear", "ye"]) {
        yield* sleep(700);
        tell(id, "says", word);
      }
    });
  return {
    cast: castOf({
      herald: { run: () => repeat(sleep(300), () => tell("herald idles")), on: { go: "away" } },
      smith: { run: () => repeat(hold(sequence(sleep(1200), () => tell("smith strikes")))) },
      first: { run: () => speak("herald"), brain: { exact: true } },
      second: { run: () => speak("smith"), brain: { exact: true } },
    }),
    script: { 500: () => ai.get("herald").signal(go) },
  };
}

export function signals({ ai, tell, signal }) {
  const barks = createCooldown(ai, { name: "barks", duration: 1500 });
  return {
    cast: castOf({
      queueing: { run: () => each(bell, (number) => sequence(sleep(600), () => tell("serves", number))) },
      choosy: {
        run: () =>
          sequence(
            hit.where((damage) => damage > 5),
            () => tell("is hurt"),
          ),
      },
      patient: {
        run: ({ now }) =>
          sequence(
            until(() => now() > 2000, { every: 400 }),
            () => tell("it is time"),
          ),
      },
      barking: {
        run: () =>
          repeat(
            sleep(700),
            fallback(
              barks.use(() => tell("barks")),
              () => {},
            ),
          ),
      },
    }),
    script: {
      800: () => [1, 2, 3].forEach((number) => signal(bell, number)),
      900: () => signal(hit, 1),
      1500: () => signal(hit, 9),
    },
  };
}
