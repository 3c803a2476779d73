import type { Brain, Inspection, Runtime } from "@watchword/core";
import type { Overlay } from "../overlay/overlay.ts";
import type { History } from "./time/history.ts";
import type { Time } from "./time/time.ts";

/** What an inspector looks at. */
export interface Subject {
  readonly ai: Runtime;
  readonly time: Time;
  readonly history: History;
  readonly overlay: Overlay | undefined;
  /** For each trigger, the latest payload that has changed a state. */
  readonly payloads?: ReadonlyMap<string, unknown>;
}

/** What its user has chosen, where that outlasts one view. */
export interface Choices {
  open: boolean;
  /** The id of the chosen brain. It stays chosen while it is absent, as before its spawn. */
  chosen: string | undefined;
  filter: string;
  tab: string;
  /** What is typed under "Why did it not see me?". */
  target: string;
}

/** All that the views are drawn from. */
export interface Session extends Subject, Readonly<Choices> {
  /** The panel's height, in pixels. */
  readonly height: number;
  /** The paths in the blackboard that are unfolded. */
  readonly unfolded: Set<string>;
  /** The error of the last thing that the user asked for. */
  readonly problem: string | undefined;
  /** Does what the user has asked for, and shows what came of it. */
  act(action: () => void): void;
  choose(choices: Partial<Choices>): void;
}

/** The props of a view of one brain. */
export interface BrainProps {
  readonly session: Session;
  readonly brain: Brain;
  readonly inspection: Inspection;
}
