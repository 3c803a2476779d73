import { checkObject, checkOptions, checkWhole, oneOf } from "@watchword/checks";
import { readRoles, type Playbook, type Roles } from "./roles.ts";
import type { Rule } from "./rules/rule.ts";
import { softmax, SOFTMAX_CONSTANTS, type SoftmaxOptions } from "./rules/softmax.ts";
import { thompson, THOMPSON_CONSTANTS, type ThompsonOptions } from "./rules/thompson.ts";
import { readSeed } from "./split-mix.ts";

/** A rule by name, with any of its constants. */
export type RuleOptions = SoftmaxOptions | ThompsonOptions;

/** The name of a rule by which a learner chooses tactics and scores them. */
export type RuleName = "softmax" | "thompson";

/** The options of `createLearner`. */
export type LearnerOptions<R extends Roles = Roles> = RuleOptions & {
  /** The tactics of each role. Their names are inferred, so a typo does not compile. */
  readonly roles: R;
  /**
   * The first state of its random stream, modulo 2^64. Default 0. The stream is SplitMix64, and a draw is its top 53 bits
   * over 2^53. The same calls give the same bits in every JavaScript engine.
   */
  readonly seed?: number | bigint | undefined;
  /** The most choices that can wait for a reward. One more closes the oldest. Default 10,000. */
  readonly maxOpen?: number | undefined;
};

/** A learner's options, checked. Its clones share them. */
export interface Settings {
  readonly playbook: Playbook;
  readonly ruleName: RuleName;
  readonly rule: Rule;
  readonly seed: bigint;
  readonly maxOpen: number;
}

/** Refuses every key but the rule's own constants and `otherKeys`: another rule's constant would do nothing. */
export function readRule(who: string, options: RuleOptions, otherKeys: readonly string[] = []): Rule {
  const { rule = "softmax" } = checkObject(`${who} options`, options);
  oneOf("softmax", "thompson")(`${who} rule`, rule);
  const constants = rule === "thompson" ? THOMPSON_CONSTANTS : SOFTMAX_CONSTANTS;
  checkOptions(`${who} options`, options, [...otherKeys, "rule", ...constants]);
  return options.rule === "thompson" ? thompson(who, options) : softmax(who, options);
}

export function readSettings(options: LearnerOptions): Settings {
  const who = "createLearner:";
  const rule = readRule(who, options, ["roles", "seed", "maxOpen"]);
  const { roles, rule: ruleName = "softmax", seed = 0, maxOpen = 10_000 } = options;
  return {
    playbook: readRoles(who, roles),
    ruleName,
    rule,
    seed: readSeed(`${who} seed`, seed),
    maxOpen: checkWhole(`${who} maxOpen`, maxOpen, 1),
  };
}
