import { checkOptions, checkText, isObject } from "@watchword/checks";
import { indexDrawn } from "./draw.ts";
import type { Choice, ChooseOptions, Learner, Situation } from "./learner.ts";
import { checkBetween } from "./numbers.ts";
import { OpenChoices } from "./open-choices.ts";
import { narrow, tacticsOf, type Roles } from "./roles.ts";
import type { Belief, Tally } from "./rules/rule.ts";
import { FORMAT, readSaved, VERSION, type SavedLearner } from "./saved-learner.ts";
import { readSettings, type LearnerOptions, type Settings } from "./settings.ts";
import { SplitMix } from "./split-mix.ts";
import { Table } from "./table.ts";

const SITUATION = ["context", "allowed"];

/** The allowed tactics in declared order, with what is believed of each. */
interface AllowedTactics {
  readonly context: string;
  readonly tactics: readonly string[];
  readonly beliefs: readonly Belief[];
}

function byTactic(tactics: readonly string[], values: readonly number[]): Record<string, number> {
  return Object.fromEntries(tactics.map((tactic, index) => [tactic, values[index]!]));
}

function build(settings: Settings, original?: SavedLearner): Learner {
  const { playbook, rule, ruleName } = settings;
  const memory = new Table<Belief>(playbook, () => ({ score: 0, evidence: 0 }));
  const rewards = new Table<Tally>(playbook, () => ({ count: 0, total: 0 }));
  const open = new OpenChoices(settings.maxOpen);
  let seed = settings.seed;
  const stream = new SplitMix(seed);
  let frozen = false;

  function allowedIn(call: string, role: string, situation: Situation, keys: readonly string[]): AllowedTactics {
    const declared = tacticsOf(call, playbook, role);
    const { context: given = "default", allowed } = checkOptions(`${call}: options`, situation, keys);
    const context = checkText(`${call}: context`, given);
    const tactics = narrow(call, role, declared, allowed);
    return { context, tactics, beliefs: tactics.map((tactic) => memory.read({ role, context, tactic })) };
  }

  function choose(role: string, options: ChooseOptions = {}): Choice {
    const { context, tactics, beliefs } = allowedIn("choose", role, options, [...SITUATION, "key"]);
    const { key } = options;
    const standing = key === undefined ? undefined : open.withKey(checkText("choose: key", key));
    if (standing?.role === role && tactics.includes(standing.tactic))
      return { id: standing.id, tactic: standing.tactic, odds: { ...standing.odds } };

    const chances = rule.odds(beliefs);
    const tactic = tactics[indexDrawn(chances, stream.draw())]!;
    const id = ++open.lastId;
    const odds = byTactic(tactics, chances);
    open.add({ id, role, context, tactic, ...(key !== undefined && { key, odds: { ...odds } }) });
    return { id, tactic, odds };
  }

  function reward(id: number, value: number): void {
    const choice = open.find("reward", id);
    checkBetween("reward: the value", value, -1, 1);
    open.close(choice);
    const tally = frozen ? undefined : rewards.open(choice);
    if (!tally) return;
    tally.count++;
    tally.total += value;
  }

  function commit(): void {
    if (!frozen && !rewards.isEmpty) {
      for (const slot of rewards.list()) memory.open(slot);
      memory.forEachRow((beliefs, role, context) => rule.update(beliefs, rewards.row(role, context)));
    }
    rewards.clear();
  }

  function reset(): void {
    memory.clear();
    rewards.clear();
    open.replace([]);
    stream.state = seed;
  }

  function save(): SavedLearner {
    return {
      format: FORMAT,
      version: VERSION,
      rule: ruleName,
      seed: String(seed),
      random: String(stream.state),
      frozen,
      lastId: open.lastId,
      memory: memory.list(),
      rewards: rewards.list().filter(({ count }) => count > 0),
      open: open.list(),
    };
  }

  function restore(saved: SavedLearner): void {
    reset();
    seed = BigInt(saved.seed);
    stream.state = BigInt(saved.random);
    frozen = saved.frozen;
    open.lastId = saved.lastId;
    memory.write(saved.memory);
    rewards.write(saved.rewards);
    open.replace(saved.open);
  }

  if (original) restore(original);
  return {
    // The tactic is one of those allowed, which the compiler cannot follow through the playbook.
    choose: choose as Learner["choose"],
    reward,
    discard: (id) => open.close(open.find("discard", id)),
    commit,
    odds(role, situation = {}) {
      const { tactics, beliefs } = allowedIn("odds", role, situation, SITUATION);
      return byTactic(tactics, rule.odds(beliefs));
    },
    scores(role, situation = {}) {
      const { tactics, beliefs } = allowedIn("scores", role, situation, SITUATION);
      const scores = beliefs.map(({ score }) => score);
      return byTactic(tactics, scores);
    },
    get frozen() {
      return frozen;
    },
    freeze() {
      frozen = true;
    },
    unfreeze() {
      frozen = false;
    },
    clone: () => build(settings, save()),
    reset,
    adopt: (source) => memory.write(readSaved(canSave(source) ? source.save() : source).memory),
    save,
    check: (saved) => void readSaved(saved, ruleName),
    load: (saved) => restore(readSaved(saved, ruleName)),
  };
}

function canSave(source: unknown): source is { save(): unknown } {
  return isObject(source) && typeof source.save === "function";
}

/**
 * Creates a learner, which finds out from rewards which of each role's tactics work. Names are inferred from `roles`.
 *
 * @example
 * ```ts
 * import { createLearner } from "watchword/learning";
 *
 * declare function fight(tactic: "direct" | "lead"): boolean;
 *
 * const learner = createLearner({ roles: { ranger: ["direct", "lead"] } });
 * const { id, tactic } = learner.choose("ranger", { context: "far" });
 * learner.reward(id, fight(tactic) ? 1 : -1);
 * learner.commit();
 * ```
 */
export function createLearner<const R extends Roles>(options: LearnerOptions<R>): Learner<R> {
  return build(readSettings(options));
}
