import { createRuntime, defineBrain, race, sleep, trigger } from "@watchword/core";
import { expect, it } from "vitest";
import { LiveTime } from "./live-time.ts";

const applause = trigger("applause");
const bard = defineBrain({
  name: "bard",
  exact: true,
  triggers: { applause },
  initial: "sing",
  states: {
    sing: {
      *run({ host }) {
        try {
          for (let verse = 1; ; verse++) {
            host.sing(verse);
            yield* race(applause, sleep(700));
          }
        } finally {
          host.sing("farewell");
        }
      },
    },
  },
});

/** The bard is in his seventh verse, and only the last two seconds are kept, so his first is out of reach. */
function concert() {
  const sung = [];
  const ai = createRuntime({ tickRate: 10 });
  const brain = ai.spawn(bard, { host: { sing: (verse) => sung.push(`${ai.tick}: ${verse}`) } });
  const time = new LiveTime(ai, { keep: 2000, recordUpTo: 100, spawn: undefined }, undefined);
  function frames(count) {
    for (let frame = 0; frame < count; frame++) {
      ai.update(100);
      time.frame(100);
    }
  }
  frames(45);
  sung.length = 0;
  return { ai, brain, time, frames, sung };
}

it("rewinds an exact body to the lap that it was in, and comes back to the present", () => {
  const { ai, time, frames, sung } = concert();
  const present = ai.save();
  time.seek(36);
  expect([sung.splice(0), time.notice]).toEqual([["35: 6"], undefined]);
  time.seek(45);
  expect([sung.splice(0), ai.save()]).toEqual([["42: 7"], present]);
  time.play();
  frames(5);
  expect(sung).toEqual(["49: 8"]);
});

it("carries an exact body on from a moment in the past", () => {
  const { brain, time, frames, sung } = concert();
  time.seek(32);
  time.carryOn();
  brain.signal(applause);
  time.play();
  frames(8);
  expect(sung).toEqual(["32: 6", "39: 7"]);
});
