import { EventEmitter, getEventListeners } from "node:events";
import { BehaviorSubject, EMPTY, Subject, throwError } from "rxjs";
import { describe, expect, it } from "vitest";
import { inspect, nextEvent, nextValue, record, replay, sleep } from "../index.ts";
import { begin, define, reload } from "../persistence/save/saving.fixture.ts";
import { bug, go, hit, stage } from "../stage.fixture.ts";

/** A definition that says what `wait` gives, and that `hit` pauses for 3 ticks. */
const telling =
  (wait, tell = String) =>
  ({ say }) => {
    function* run() {
      say(tell(yield* wait));
    }
    return define({ main: { run, on: { go: "next" } }, next: {} }, { reactions: { hit: sleep(300) } });
  };

function replayed(recording, make) {
  const again = stage();
  const player = replay(again.ai, recording, { spawn: () => ({ definition: make(again) }) });
  again.ai.step(2);
  return { log: again.log, difference: player.difference, warnings: recording.warnings };
}

describe.each([
  {
    name: "an EventTarget",
    create(target = new EventTarget()) {
      return {
        wait: nextEvent(target, "end", ({ detail }) => detail.clip !== "idle"),
        emit: (clip) => target.dispatchEvent(new CustomEvent("end", { detail: { clip } })),
        listening: () => getEventListeners(target, "end").length > 0,
        tell: (event) => event.detail.clip,
      };
    },
  },
  {
    name: "an emitter",
    create(emitter = new EventEmitter()) {
      return {
        wait: nextEvent(emitter, "end", (_, clip) => clip !== "idle"),
        emit: (clip) => emitter.emit("end", { clip, emitter }, clip),
        listening: () => emitter.listenerCount("end") > 0,
        tell: ({ clip }) => clip,
      };
    },
  },
  {
    name: "an Observable",
    create(subject = new Subject()) {
      return {
        wait: nextValue(subject, (clip) => clip !== "idle"),
        emit: (clip) => subject.next(clip),
        listening: () => subject.observed,
      };
    },
  },
])("a wait for $name", ({ create }) => {
  it("takes the first that passes, on the next tick, and lets go at once", () => {
    const { wait, emit, listening, tell } = create();
    const { ai, log } = begin(telling(wait, tell));
    ["idle", "slam", "roar"].forEach((clip) => emit(clip));
    expect([log, listening()]).toEqual([[], false]);
    ai.step();
    expect(log).toEqual(["1 slam"]);
  });

  it("lets go when it is cancelled, and listens again after a load", () => {
    const { wait, listening } = create();
    const { ai, brain } = begin(telling(wait));
    const save = ai.save();
    brain.signal(go);
    expect(listening()).toBe(false);
    ai.load(save);
    expect(listening()).toBe(true);
  });

  it("keeps its result through a pause, and through two saves", () => {
    const { wait, emit, tell } = create();
    const make = telling(wait, tell);
    const first = begin(make);
    first.brain.signal(hit);
    emit("slam");
    for (const { ai, log } of [reload(reload(first.ai, make).ai, make), first]) {
      ai.step(5);
      expect(log).toEqual(["3 slam"]);
    }
  });

  it("is replayed with no event, and lets go there too", () => {
    const live = create();
    const { ai } = begin(telling(live.wait, live.tell));
    const recorder = record(ai);
    ai.step();
    live.emit("slam");
    ai.step();
    const silent = create();
    const outcome = replayed(recorder.stop(), telling(silent.wait, silent.tell));
    expect([outcome, silent.listening()]).toEqual([{ log: ["2 slam"], warnings: [] }, false]);
  });
});

it("gives the event itself, and shows its name", () => {
  const emitter = new EventEmitter();
  const event = new Date(0);
  const { ai, brain, log } = begin(telling(nextEvent(emitter, "end"), (given) => given === event));
  expect(inspect(brain).body[0].arms).toEqual([{ wait: "nextEvent", label: "end", arms: [] }]);
  emitter.emit("end", event);
  ai.step();
  expect(log).toEqual(["1 true"]);
});

it("takes a value that comes on subscribing, and replays the recorded one", () => {
  const { ai, say, log } = stage();
  const recorder = record(ai);
  const subject = new BehaviorSubject("dusk");
  ai.spawn(telling(nextValue(subject))({ say }));
  ai.step(2);
  expect([log, subject.observed]).toEqual([["0 dusk"], false]);
  expect(replayed(recorder.stop(), telling(nextValue(new BehaviorSubject("noon"))))).toEqual({ log, warnings: [] });
});

it("fails with an Observable's error, or if it completes", () => {
  const { spawn, say, log } = stage();
  const failed = { to: "next", do: (_, error) => say(error.message) };
  for (const source of [throwError(() => new Error("lost")), EMPTY])
    spawn({ main: { run: nextValue(source), failed }, next: {} });
  expect(log).toEqual(["0 lost", "0 nextValue: the Observable completed with no value to give."]);
});

it("faults only the brain whose filter throws", () => {
  const emitter = new EventEmitter();
  const { play, errors } = stage();
  const brains = [play(nextEvent(emitter, "end", bug("oops"))), play(nextEvent(emitter, "end"))];
  emitter.emit("end");
  expect([brains.map(({ status }) => status), errors]).toEqual([["faulted", "running"], ["oops"]]);
  expect(emitter.listenerCount("end")).toBe(0);
});

it.each([
  [() => nextEvent(undefined, "end"), "nextEvent: the first argument"],
  [() => nextEvent(new EventTarget()), "nextEvent: the event's name"],
  [() => nextEvent(new EventTarget(), "end", {}), "nextEvent: the filter"],
  [() => nextValue(Promise.resolve()), "For a promise, use call."],
])("refuses bad arguments (%#)", (call, message) => expect(call).toThrow(message));
