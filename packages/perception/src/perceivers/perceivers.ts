import type { Brain, Runtime } from "@watchword/core";
import type { Perceiver } from "./perceiver.ts";

/** The brains that have senses. */
export class Perceivers {
  readonly byBrain = new Map<Brain, Perceiver>();

  constructor(private readonly ai: Pick<Runtime, "get">) {}

  /** Returns the perceiver of the brain that has this id, if it has senses. */
  get(id: string): Perceiver | undefined {
    const brain = this.ai.get(id);
    return brain && this.byBrain.get(brain);
  }
}
