import { isError, isVec, show } from "@watchword/checks";
import { inspect, type Brain, type BrainEvent, type Runtime } from "@watchword/core";
import { ruleTaken } from "@watchword/core/parts";
import {
  inspectPerception,
  type Change,
  type Explanation,
  type Percept,
  type PerceptionView,
  type Sighting,
  type Suspect,
} from "@watchword/perception";
import { preview, previewCondition } from "../preview.ts";
import { libraryTriggerOf } from "../send/payloads.ts";
import { seconds } from "../time-words.ts";
import { inWords } from "../sight-words.ts";

/** How many of a brain's losses of sight are kept. More than the latest are needed once time has gone back. */
const LOSSES_KEPT = 32;

/** Why a state changed, as things stood at that moment. It is plain data, so that a replay page can hold it. */
export interface Cause {
  readonly text: string;
  /** The `if` that let the rule pass. */
  readonly condition?: string | undefined;
  /** What the sample of that tick found of the targets that it lost or saw. */
  readonly sample?: readonly Verdict[];
}

/** Why a target is or is not seen. */
export interface Verdict extends Pick<Explanation, "seen" | "reason" | "text"> {
  readonly id: string;
}

interface Loss {
  readonly tick: number;
  readonly last: Percept;
  readonly why: Explanation;
}

const verdictOf = ({ last: { id }, why }: Loss): Verdict => ({
  id,
  seen: why.seen,
  reason: why.reason,
  text: inWords(why),
});

const where = ({ position }: Pick<Change, "position">): string => (isVec(position) ? ` at ${preview(position)}` : "");

function sightingCause(sighting: Sighting): Cause {
  const { id, distance } = sighting;
  const text = `${show(id)} is in view${where(sighting)}, ${distance.toFixed(1)} away.`;
  return { text, sample: [{ id, seen: true, reason: "seen", text }] };
}

const suspicionCause = (suspect: Suspect): Cause => ({
  text: `Suspicion of ${show(suspect.id)} is at ${Math.round(suspect.value * 100)}%. It was last sensed${where(suspect)}.`,
});

/** Finds the cause of each change of state while it happens. A tick later, the brain has turned and the world has moved. */
export class Causes {
  /** For each trigger, the latest payload that has changed a state. */
  readonly payloads = new Map<string, unknown>();
  private readonly losses = new WeakMap<Brain, Loss[]>();
  private perception: PerceptionView | undefined;
  private unsubscribe: (() => void) | undefined;

  constructor(private readonly ai: Runtime) {
    this.connect();
  }

  /** Begins to listen to perception, which a game may add after the inspector. */
  connect(): void {
    this.perception ??= inspectPerception(this.ai);
    this.unsubscribe ??= this.perception?.onSightLost((brain, last, why) => {
      const { tick } = this.ai;
      // A replay tells of the same losses again.
      const others = this.losses.get(brain)?.filter((loss) => loss.tick !== tick || loss.last.id !== last.id) ?? [];
      this.losses.set(brain, [...others.slice(1 - LOSSES_KEPT), { tick, last, why }]);
    });
  }

  close(): void {
    this.unsubscribe?.();
  }

  /** Call it from the subscriber that is being told of the event. */
  of(event: BrainEvent): Cause | undefined {
    this.connect();
    const brain = this.ai.get(event.brain);
    if (!brain || (event.type !== "transition" && event.type !== "nested") || event.from === null) return undefined;
    const [payload, condition] = ruleTaken();
    let cause: Cause;
    try {
      cause = this.explain(brain, event.from, event.reason, payload);
    } catch {
      // A game may signal anything, such as a `sighted` of its own making, or an object that throws when it is read.
      cause = { text: `It was signalled ${event.reason}.` };
    }
    return condition ? { ...cause, condition: previewCondition(condition) } : cause;
  }

  private explain(brain: Brain, from: string, reason: string, payload: unknown): Cause {
    const given = (verb: string): string => (payload === undefined ? "" : ` ${verb} ${preview(payload)}`);
    if (reason === "after") return { text: `Its time in ${from} ran out.` };
    if (reason === "done") return { text: `It finished ${from}${given("with the result")}.` };
    if (reason === "failed") return { text: isError(payload) ? preview(payload) : `It failed${given("with")}.` };
    if (payload !== undefined) this.payloads.set(reason, payload);
    const sensed = libraryTriggerOf(inspect(brain).definition, reason) && this.sensed(brain, reason, payload);
    return sensed ?? { text: `It was signalled ${reason}${given("with")}.` };
  }

  private sensed(brain: Brain, trigger: string, payload: unknown): Cause | undefined {
    const change = payload as Change;
    switch (trigger) {
      case "sighted":
        return sightingCause(payload as Sighting);
      case "lostSight":
        return this.lossCause(brain, ({ attitude }) => attitude === "hostile") ?? this.emptyView(brain);
      case "noticed":
      case "heard":
        return { text: `It sensed ${show(change.id)}${where(change)}, by ${change.sense}.` };
      case "lost":
        return (
          (change.sense === "sight" ? this.lossCause(brain, ({ id }) => id === change.id) : undefined) ?? {
            text: `Its ${change.sense} lost ${show(change.id)}${where(change)}.`,
          }
        );
      case "forgotten":
        return { text: `Its memory of ${show(change.id)}${where(change)} ran out.` };
      case "suspicious":
      case "alerted":
      case "calm":
        return suspicionCause(payload as Suspect);
    }
    return undefined;
  }

  /** A rule may wait some time after a loss, and a `hold` keeps a transition back. The loss is the cause all the same. */
  private lossCause(brain: Brain, concerns: (last: Percept) => boolean): Cause | undefined {
    const { ai } = this;
    const sights = this.perception?.perceptsOf(brain).filter(({ sense }) => sense === "sight") ?? [];
    // Memory tells a loss of this run from one of a future that has been undone.
    const holds = ({ tick, last }: Loss): boolean =>
      tick === ai.tick ||
      (tick < ai.tick && sights.some(({ id, time, active }) => id === last.id && (active || time === last.time)));
    const losses = this.losses.get(brain)?.filter((loss) => concerns(loss.last) && holds(loss)) ?? [];
    if (losses.length === 0) return undefined;
    const latest = Math.max(...losses.map(({ tick }) => tick));
    const sample = losses.filter(({ tick }) => tick === latest).map(verdictOf);
    const text = sample.map((verdict) => verdict.text).join(" ");
    if (latest === ai.tick) return { text, sample };
    return { text: `${seconds(((ai.tick - latest) * 1000) / ai.tickRate)} earlier: ${text}` };
  }

  private emptyView(brain: Brain): Cause | undefined {
    const percepts = this.perception?.perceptsOf(brain) ?? [];
    const inView = percepts.filter(({ sense, active }) => sense === "sight" && active);
    return inView.some(({ attitude }) => attitude === "hostile") ? undefined : { text: "No hostile is in view." };
  }
}
