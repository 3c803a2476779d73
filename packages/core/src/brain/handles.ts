// The two faces of a runner: a `Brain` for the game, and an `Npc` for the definition's functions.
import { checkAmount, checkFinite, listNames, refuse, SHADOWABLE, show } from "@watchword/checks";
import type { Observable, Unsubscribable } from "rxjs";
import type { Chart } from "../chart/chart.ts";
import type { Npc, TriggerTable } from "../chart/definition.ts";
import type { Environment } from "../tasks/owner.ts";
import { awaiting, isTriggerName, OwnTrigger, type Trigger } from "../waits/trigger.ts";
import type { Brain, BrainStatus } from "./brain.ts";
import type { BrainEvent } from "./events.ts";
import type { Channel, Connections } from "./streams.ts";

/** What a handle needs of its runner. */
interface Backing {
  readonly serial: number;
  readonly mood: string;
  readonly status: BrainStatus;
  readonly npc: Npc;
  readonly chart: Chart;
  readonly env: Environment;
  readonly timeScale: number;
  readonly frozen: boolean;
  setTimeScale(scale: number): void;
  /** `kind` is that of the waits for this trigger. */
  signal(name: string, kind: string, payload: unknown): void;
  despawn(): void;
  random(): number;
  channel(): Channel<BrainEvent>;
  connections(): Connections;
}

/**
 * The key of the function that gives a handle's runner. A private field could not be read through a Proxy, and a deep
 * Proxy would wrap a public one.
 */
export const RUNNER = /* @__PURE__ */ Symbol("runner");

function nameOf(brain: Brain, trigger: unknown): string {
  if (trigger instanceof OwnTrigger) return trigger.name;
  if (typeof trigger === "string") return trigger;
  return refuse(`Brain "${brain.id}": the trigger`, trigger, "a trigger or its name");
}

/** JSON has no -0. */
export const checkTimeScale = (what: string, scale: unknown): number => checkFinite(what, checkAmount(what, scale)) + 0;

function warnOfName({ chart, env }: Backing, name: string): void {
  const valid = listNames(name, "triggers", Object.keys(chart.definition.triggers ?? {}));
  env.warn({
    code: "unknown-trigger",
    message: `A ${show(chart.name)} brain was signalled ${show(name)}, but no trigger has that name. ${valid}`,
  });
}

export class BrainHandle implements Brain {
  declare readonly [RUNNER]: () => Backing;

  constructor(
    runner: Backing,
    readonly id: string,
  ) {
    this[RUNNER] = () => runner;
  }

  /** Vue wraps no object that has a tag of its own, so a brain in a `ref` is still the one that the systems know. */
  get [Symbol.toStringTag](): string {
    return "Brain";
  }

  get serial(): number {
    return this[RUNNER]().serial;
  }

  get mood(): string {
    return this[RUNNER]().mood;
  }

  get blackboard(): Brain["blackboard"] {
    return this[RUNNER]().npc.blackboard;
  }

  get host(): unknown {
    return this[RUNNER]().npc.host;
  }

  get status(): BrainStatus {
    return this[RUNNER]().status;
  }

  get timeScale(): number {
    return this[RUNNER]().timeScale;
  }

  set timeScale(scale: number) {
    this[RUNNER]().setTimeScale(checkTimeScale(`Brain "${this.id}": timeScale`, scale));
  }

  get frozen(): boolean {
    return this[RUNNER]().frozen;
  }

  get events$(): Observable<BrainEvent> {
    return this[RUNNER]().channel().events$;
  }

  signal(trigger: Trigger<unknown> | string, payload?: unknown): void {
    const name = nameOf(this, trigger);
    const runner = this[RUNNER]();
    if (name === trigger && !isTriggerName(name)) warnOfName(runner, name);
    if (
      trigger[SHADOWABLE as never] &&
      ((runner.chart.definition.triggers as TriggerTable | undefined)?.[name] ?? trigger) !== trigger
    )
      return;
    runner.signal(name, trigger instanceof OwnTrigger ? trigger.kind : awaiting(name), payload);
  }

  connect(trigger: Trigger<unknown> | string, source: unknown): Unsubscribable {
    nameOf(this, trigger);
    const connections = this[RUNNER]().connections();
    return connections.add(`Brain "${this.id}": connect's source`, source, (payload) => this.signal(trigger, payload));
  }

  despawn(): void {
    this[RUNNER]().despawn();
  }
}

/** Its functions are its own, so that it can be destructured. */
export class NpcHandle implements Npc {
  readonly id: string;
  /** These two are built once there is a brain to give to the host's function. */
  blackboard: Npc["blackboard"] = undefined!;
  host: unknown = undefined;
  readonly random: Npc["random"];
  readonly signal: Npc["signal"];
  declare readonly [RUNNER]: () => Backing;

  constructor(
    brain: BrainHandle,
    readonly now: Npc["now"],
  ) {
    this.id = brain.id;
    const runner = brain[RUNNER]();
    this.random = runner.random.bind(runner);
    this.signal = brain.signal.bind(brain);
    this[RUNNER] = brain[RUNNER];
  }
}
