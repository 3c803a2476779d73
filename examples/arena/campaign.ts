// Where the learner meets the game: choose before a fight, and reward and commit after it.
import { createLearner, type Choice, type Learner, type RuleName } from "watchword/learning";
import { createFight, rewardOf, type Fight } from "./fight/fight.ts";
import { generateLayout } from "./fight/layout.ts";
import { ROLE_NAMES, ROLES, type Role } from "./fight/roster.ts";
import { readCampaign, type Debrief, type SavedCampaign } from "./saved-campaign.ts";

export interface CampaignOptions {
  /** A skirmish never ends. A mission is a wave, its scout's run to the relay, and a second wave. */
  readonly mode: "skirmish" | "mission";
  readonly rule: RuleName;
  readonly seed: number;
}

/** What can change in the middle of a campaign. */
export interface Change {
  readonly rule?: RuleName | undefined;
  readonly seed?: number | undefined;
}

const SQUADS_IN_A_WAVE = 3;
const SCOUTS_RUN = SQUADS_IN_A_WAVE;
/** As many as a mission has. */
const LOG_LENGTH = 2 * SQUADS_IN_A_WAVE + 1;

export class Campaign {
  /** How many fights have been debriefed. */
  fought = 0;
  /** The last few of them. */
  debriefs: readonly Debrief[] = [];
  /** What the present wave knows. */
  learner: Learner<typeof ROLES>;
  /** The fight that is on, or the last one until `next` is called. */
  fight: Fight;
  #choices = new Map<Role, Choice>();

  constructor(public options: CampaignOptions) {
    this.learner = this.#freshLearner();
    this.fight = this.#begin();
  }

  /** Takes what `save` gave, and stands before the first fight that was not debriefed. Throws if it is damaged. */
  static load(mode: CampaignOptions["mode"], text: string): Campaign {
    const { seed, fought, debriefs, learner } = readCampaign(text);
    const campaign = Object.assign(new Campaign({ mode, rule: learner.rule, seed }), { fought, debriefs });
    campaign.learner.load(learner);
    campaign.next();
    return campaign;
  }

  save(): string {
    const { options, fought, debriefs, learner } = this;
    return JSON.stringify({
      version: 1,
      seed: options.seed,
      fought,
      debriefs,
      learner: learner.save(),
    } satisfies SavedCampaign);
  }

  get isComplete(): boolean {
    return this.options.mode === "mission" && this.fought > 2 * SQUADS_IN_A_WAVE;
  }

  /** The name of the fight that has not been debriefed yet. */
  get title(): string {
    const stage = this.fought;
    if (this.options.mode === "skirmish") return `Encounter ${stage + 1}`;
    if (this.isComplete) return "Mission over";
    if (stage === SCOUTS_RUN) return "Stop the scout";
    return stage < SCOUTS_RUN ? `Wave 1, squad ${stage + 1}` : `Wave 2, squad ${stage - SCOUTS_RUN}`;
  }

  /** Moves to another arena or rule, with all that has been learnt. A fight that is on begins again. */
  change({ rule = this.options.rule, seed = this.options.seed }: Change): void {
    const before = this.learner;
    const isNewRule = rule !== this.options.rule;
    this.options = { ...this.options, rule, seed };
    if (isNewRule) {
      this.learner = this.#freshLearner();
      this.learner.adopt(before);
    }
    this.next();
  }

  /** Call it once, when the fight has an ending. */
  debrief(): Debrief {
    const { combat, orders } = this.fight;
    const ending = this.fight.ending()!;
    const debrief = { title: this.title, ending, orders, damage: combat.damageTaken };
    this.debriefs = [...this.debriefs, debrief].slice(-LOG_LENGTH);
    this.fought++;
    if (orders.scout) {
      const firstWave = this.learner;
      this.learner = this.#freshLearner();
      if (ending === "sent") this.learner.adopt(firstWave);
    } else {
      for (const enemy of combat.enemies)
        this.learner.reward(this.#choices.get(enemy.kind as Role)!.id, rewardOf(enemy));
      this.learner.commit();
    }
    return debrief;
  }

  next(): void {
    this.fight = this.#begin();
  }

  #freshLearner(): Learner<typeof ROLES> {
    const wave = this.options.mode === "mission" && this.fought > SCOUTS_RUN ? 1 : 0;
    return createLearner({ roles: ROLES, rule: this.options.rule, seed: 2 * this.options.seed + wave });
  }

  #begin(): Fight {
    const stage = this.fought;
    const setup = { layout: generateLayout(this.options.seed), seed: 1000 * this.options.seed + stage };
    if (this.options.mode === "mission" && stage === SCOUTS_RUN)
      return createFight({ ...setup, orders: { scout: "run" } });
    // With a key, a fight that is begun again has the same tactics, and leaves no choice open.
    this.#choices = new Map(ROLE_NAMES.map((role) => [role, this.learner.choose(role, { key: role })]));
    const orders = Object.fromEntries(Array.from(this.#choices, ([role, { tactic }]) => [role, tactic]));
    return createFight({ ...setup, orders });
  }
}
