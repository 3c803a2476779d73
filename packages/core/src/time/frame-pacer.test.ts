import { describe, expect, it } from "vitest";
import { compareSaves, createRuntime, record, replay } from "../index.ts";

/** The lengths of a screen's frames, from timestamps that are up to `jitter` late, and cut to multiples of `grain`. */
function screen(hertz, { grain = 1, jitter = 0, start = 0, frames = 600 } = {}) {
  const late = (frame) => (jitter * ((frame * frame * 7919) % 101)) / 100;
  const stamp = (frame) => Math.floor((start + (frame * 1000) / hertz + late(frame)) / grain) * grain;
  return Array.from({ length: frames }, (_, frame) => stamp(frame + 1) - stamp(frame));
}
const play = (ai, frames) => frames.map((ms) => ai.update(ms));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** It takes a few frames to see that a screen rounds. */
const SETTLING = 6;

describe("rule 24: even frames", () => {
  const screens = [{ grain: 0.1 }, { grain: 1 }, { grain: 2 }, { grain: 0.1, jitter: 2 }, { grain: 1, jitter: 2 }];

  it.each(screens)("gives a screen at the tick rate one tick a frame, from any phase: %o", (options) => {
    for (const tickRate of [30, 60]) {
      for (let phase = 0; phase < 17; phase += 0.25) {
        const ai = createRuntime({ tickRate });
        ai.advance(phase);
        const ticks = play(ai, screen(tickRate, { ...options, start: phase * 7.3 }));
        expect(new Set(ticks.slice(SETTLING))).toEqual(new Set([1]));
      }
    }
  });

  it.each([
    [30, 60, 1],
    [120, 60, 2],
    [60, 20, 3],
    [120, 120, 1],
    [144, 144, 1],
  ])("keeps a steady beat at %i Hz and %i ticks a second", (hertz, tickRate, bar) => {
    for (const grain of [0.1, 1]) {
      const ticks = play(createRuntime({ tickRate }), screen(hertz, { grain })).slice(3 * SETTLING);
      expect(ticks.slice(bar)).toEqual(ticks.slice(0, -bar));
    }
  });

  it("keeps a steady beat in slow motion", () => {
    const slowed = screen(60).map((ms) => ms / 4);
    const ticks = play(createRuntime(), slowed).slice(SETTLING);
    expect(ticks.slice(4)).toEqual(ticks.slice(0, -4));
  });

  it("gives a 59.94 Hz screen its extra ticks, and takes none back", () => {
    const ticks = play(createRuntime(), screen(59.94, { frames: 10_000 })).slice(SETTLING);
    expect(ticks.filter((count) => count !== 1)).toEqual(Array(10).fill(2));
  });

  it("makes up for a hiccup in that frame alone", () => {
    const frames = screen(60);
    frames.splice(100, 3, sum(frames.slice(100, 103)));
    const ticks = play(createRuntime(), frames).slice(SETTLING);
    expect(ticks.filter((count) => count !== 1)).toEqual([3]);
  });

  it.each([24, 59.94, 60.05, 75, 144, 165, 240])("stays within a quarter of a tick of a %d Hz screen", (hertz) => {
    const ai = createRuntime();
    let elapsed = 0;
    let worst = 0;
    for (const ms of [...screen(60), ...screen(hertz, { jitter: 1, frames: 50_000 })]) {
      ai.update(ms);
      elapsed += ms;
      worst = Math.max(worst, Math.abs(ai.tick + ai.alpha - elapsed * 0.06));
    }
    expect(worst).toBeLessThan(0.2501);
  });

  it.each([[[16]], [[17]], [[1000 / 59]], [[1000 / 144]], [[10, 20, 50]], [[100, 99, 1]]])(
    "gives exact frames of %j ms the ticks that advance gives",
    (lengths) => {
      const frames = Array.from({ length: 500 }, () => lengths).flat();
      const exact = createRuntime();
      expect(play(createRuntime(), frames)).toEqual(frames.map((ms) => exact.advance(ms)));
    },
  );

  it("leaves advance exact", () => {
    const ai = createRuntime();
    expect([17, 16, 17].map((ms) => ai.advance(ms))).toEqual([1, 0, 2]);
    play(ai, [17, 16, 17, 17, 16, 17]);
    expect([ai.advance(16), ai.advance(1)]).toEqual([0, 1]);
  });

  it("tells by alpha how far the frame lies past the last tick", () => {
    const ai = createRuntime({ tickRate: 10 });
    expect([0, 25, 50, 50].map((ms) => (ai.update(ms), ai.alpha))).toEqual([0, 0.25, 0.75, 0.25]);
  });

  it("gives the same ticks after a load", () => {
    const frames = screen(59.94, { frames: 3000 });
    const [first, second] = [createRuntime(), createRuntime()];
    play(first, frames.slice(0, 500));
    second.load(JSON.stringify(first.save()));
    expect(play(second, frames.slice(500))).toEqual(play(first, frames.slice(500)));
    expect(second.save()).toEqual(first.save());
    expect(() => second.load({ ...first.save(), slack: 251 })).toThrow("slack is 251");
  });

  it("is no difference to a replay", () => {
    const ai = createRuntime();
    const recorder = record(ai, { saveEvery: 300 });
    play(ai, screen(60, { frames: 60 }));
    const other = createRuntime();
    const difference = replay(other, recorder.stop()).play();
    expect([difference, compareSaves(ai.save(), { ...other.save(), carry: ai.save().carry })]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
