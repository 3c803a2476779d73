import type { AnyDefinition, Npc } from "./definition.ts";

export type Handler = (npc: Npc, payload?: unknown) => unknown;

export interface ChartRule {
  readonly reason: string;
  /** What tries it: a signal, by the `on` of the definition or of a state; a delay; or the end of a body. */
  readonly cause: "definition" | "signal" | "delay" | "body";
  if: Handler | undefined;
  readonly do: Handler | undefined;
  readonly to: ChartState | undefined;
  readonly preempt: boolean;
}

/** All that one state does about one trigger. */
export interface TriggerRules {
  readonly chartWide: readonly ChartRule[];
  readonly own: readonly ChartRule[];
  readonly reaction: Handler | undefined;
}

/** What an `after` rule is known by in a save. */
export interface DelayKey {
  readonly to: string | null;
  /** In milliseconds, or null if it is a function or endless. */
  readonly delay: number | null;
}

export interface DelayedRule {
  readonly delay: number | Handler;
  /** Always one, as a list for the interpreter to follow. */
  readonly rules: readonly ChartRule[];
  readonly key: DelayKey;
}

export interface ChartState {
  readonly name: string;
  final: boolean;
  enter?: Handler | undefined;
  run?: Handler | undefined;
  /** `run` as the definition has it, which may be a wait. */
  written?: unknown;
  exit?: Handler | undefined;
  /** By the trigger's name. */
  readonly on: Map<string, TriggerRules>;
  after: readonly DelayedRule[];
  done: readonly ChartRule[];
  failed: readonly ChartRule[];
}

/** A transition that a rule has asked for. */
export interface Transition {
  readonly rule: ChartRule;
  readonly payload: unknown;
}

/** A definition, checked and turned into the tables that the interpreter reads. */
export interface Chart {
  readonly name: string;
  readonly definition: AnyDefinition;
  /** The triggers that it lists. */
  readonly triggers: readonly string[];
  /** Its generators are saved by rule 19. */
  readonly exact: boolean;
  readonly initial: ChartState;
  readonly states: ReadonlyMap<string, ChartState>;
  readonly blackboard: ((host: unknown) => unknown) | undefined;
  /** The blackboard fields that its brains have begun with. */
  readonly fields: Set<string>;
  /** Those that hold values of `now()`. */
  readonly timestamps: readonly string[];
}
