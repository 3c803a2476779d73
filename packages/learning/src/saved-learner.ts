import {
  checkBoolean,
  checkFinite,
  checkName,
  checkObject,
  checkText,
  checkWhole,
  fields,
  isObject,
  listOf,
  messageOf,
  oneOf,
  refuse,
  show,
  tableOf,
  type Check,
} from "@watchword/checks";
import { checkBetween } from "./numbers.ts";
import type { OpenChoice } from "./open-choices.ts";
import type { Belief, Tally } from "./rules/rule.ts";
import { MAX_EVIDENCE } from "./rules/thompson.ts";
import type { RuleName } from "./settings.ts";
import type { Slot } from "./table.ts";

export const FORMAT = "watchword learner";
export const VERSION = 1;

/** A learner's state as plain JSON, from its `save`. Its roles and constants are the game's, and are not in it. */
export interface SavedLearner {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly rule: RuleName;
  /** The first state of its random stream: 64 bits in decimal digits. */
  readonly seed: string;
  /** The present state of its random stream: 64 bits in decimal digits. */
  readonly random: string;
  readonly frozen: boolean;
  /** The last id that it gave to a choice. */
  readonly lastId: number;
  /** What it has learnt, for each role, context and tactic. */
  readonly memory: readonly (Slot & Readonly<Belief>)[];
  /** The rewards that wait for a commit. */
  readonly rewards: readonly (Slot & Readonly<Tally>)[];
  /** The choices that wait for a reward. */
  readonly open: readonly OpenChoice[];
}

const between =
  (min: number, max: number): Check =>
  (what, value) =>
    checkBetween(what, value, min, max);

const checkBits: Check = (what, value) =>
  (typeof value === "string" && /^\d{1,20}$/.test(value) && BigInt(value) >> 64n === 0n) ||
  refuse(what, value, "a string of digits that fits in 64 bits");

function checkShape(document: unknown): void {
  const slot = { role: checkText, context: checkText, tactic: checkName };
  const check = fields({
    format: checkName,
    version: checkWhole,
    rule: oneOf("softmax", "thompson"),
    seed: checkBits,
    random: checkBits,
    frozen: checkBoolean,
    lastId: (what, value) => checkWhole(what, value, 0, 1e15),
    memory: listOf(fields({ ...slot, score: between(-1, 1), evidence: between(0, MAX_EVIDENCE) })),
    rewards: listOf(fields({ ...slot, count: checkWhole, total: checkFinite })),
    open: listOf(fields({ ...slot, id: checkWhole, "key?": checkText, "odds?": tableOf(between(0, 1)) })),
  });
  check("saved", document);
}

function checkDistinct<Item>(
  what: string,
  items: readonly Item[],
  kind: string,
  nameOf: (item: Item) => unknown,
): void {
  const seen = new Set<unknown>();
  items.map(nameOf).forEach((name, index) => {
    if (name !== undefined && seen.has(name)) throw new TypeError(`${what}[${index}] repeats an earlier ${kind}.`);
    seen.add(name);
  });
}

/** What no one field shows. */
function checkAgreement({ memory, rewards, open, lastId }: SavedLearner): void {
  const slotOf = ({ role, context, tactic }: Slot): string => JSON.stringify([role, context, tactic]);
  checkDistinct("saved.memory", memory, "role, context and tactic", slotOf);
  checkDistinct("saved.rewards", rewards, "role, context and tactic", slotOf);
  checkDistinct("saved.open", open, "id", ({ id }) => id);
  checkDistinct("saved.open", open, "key", ({ key }) => key);
  rewards.forEach(({ count, total }, index) => {
    checkWhole(`saved.rewards[${index}].count`, count, 1);
    checkBetween(`saved.rewards[${index}].total`, total, -count, count);
  });
  open.forEach(({ id, key, odds }, index) => {
    checkWhole(`saved.open[${index}].id`, id, 1, lastId);
    if (key !== undefined) checkObject(`saved.open[${index}].odds`, odds);
  });
}

function parse(text: string): unknown {
  try {
    // Trimming takes off a byte order mark too.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new SyntaxError(`It is not whole JSON, and may have been cut short: ${messageOf(cause)}`, { cause });
  }
}

/** Takes a save or its JSON text, and throws the reason unless it is sound and, if `rule` is given, of that rule. */
export function readSaved(source: unknown, rule?: RuleName): SavedLearner {
  try {
    const document = typeof source === "string" ? parse(source) : source;
    if (!isObject(document)) refuse("It", document, "what a learner's save gave, or its JSON text");
    oneOf(FORMAT)("Its format", document.format);
    if (checkWhole("Its version", document.version, 1) > VERSION) {
      throw new RangeError(
        `It has version ${show(document.version)}, from a newer Watchword; this one reads up to version ${VERSION}. ` +
          "Update Watchword.",
      );
    }
    checkShape(document);
    const saved = document as unknown as SavedLearner;
    checkAgreement(saved);
    if (rule !== undefined && saved.rule !== rule)
      throw new TypeError(`Its rule is "${saved.rule}", but this one's is "${rule}". To take its scores, use adopt.`);
    return saved;
  } catch (cause) {
    throw new Error(`This learner's save cannot be loaded. ${messageOf(cause)}`, { cause });
  }
}
