import { show } from "@watchword/checks";
import type { Difference, Save } from "@watchword/core";

/** A save whose future is not the one that the run had. */
export class InexactSave extends Error {
  override readonly name = "InexactSave";

  constructor(
    message: string,
    /** The tick of the save. */
    readonly tick: number,
    /** The id of the brain to mend. */
    readonly brain: string | undefined,
    /** The state that the brain to mend was in. */
    readonly mood: string | undefined,
    /** The first thing that came out differently. */
    readonly difference: Difference,
  ) {
    super(message);
  }
}

export const REMEDIES = {
  restart:
    "Its body, reaction or an arm was past its first wait, or came to another wait than before, and so started from its top. " +
    "Give the definition exact: true, or if it has that, see its warnings. With no build step, write the steps with " +
    "sequence or repeat, and make choices in enter, do or an arm that just acts.",
  rerun:
    "Code before a first wait runs again on load, as does a plain function that returns a wait. Move that to enter, do " +
    "or an arm that just acts, or into a generator of a definition with exact: true.",
  hidden:
    "Something that it depends on is not in the save: a local variable, a random choice made before a first wait, the host, " +
    "or a system without save and load. Keep that on the blackboard, and set it in enter, do or an arm that just acts.",
  setup:
    "A finally block undoes that, so it is set-up, and an exact body does not repeat its set-up for a new host. " +
    "Write it with withSetup.",
};

/** A difference that a load has made. */
export interface Finding {
  readonly difference: Difference;
  /** The difference as a sentence, without its tick. */
  readonly sentence: string;
  /** The id of the brain to mend. */
  readonly brain: string | undefined;
  readonly remedy: string;
}

export function inexactSave(save: Save, { difference, sentence, brain: id, remedy }: Finding): InexactSave {
  const brain = save.brains.find((brain) => brain.id === id);
  const message =
    `${brain ? `The state ${show(brain.mood)} of brain ${show(brain.id)}` : "The scene"} does not survive a save on tick ${save.tick}. ` +
    `After loading it, on tick ${difference.tick}, ${sentence}\n${remedy}`;
  return new InexactSave(message, save.tick, brain?.id, brain?.mood, difference);
}
