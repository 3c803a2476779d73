import { checkBoolean, checkName, fields, fits, listOf } from "@watchword/checks";
import type { Moment } from "../tasks/delivery-queue.ts";
import { isBug } from "../tasks/bugs.ts";
import type { ResumePoint } from "../tasks/resume-point.ts";
import { startArm } from "../tasks/start-arm.ts";
import { Task, type Details, type Parent } from "../tasks/task.ts";
import type { Arm } from "../waits/arm.ts";
import { Declined } from "./declined.ts";
import { sleepMillis } from "../waits/sleep.ts";
import { highest, readScore, type Score } from "./best.ts";
import { peek } from "../waits/condition.ts";
import { coolingAmong, hasCooled } from "./cooling.ts";
import { TriggerListener, TriggerListeners } from "../waits/trigger-listeners.ts";

/** The checked arguments of a `utility`. Times are milliseconds. */
export interface Menu {
  readonly options: readonly {
    readonly name: string;
    readonly score: Score;
    readonly run: Arm;
    readonly commit: number;
    readonly preempt: boolean;
  }[];
  readonly triggers: readonly string[];
  readonly every: number;
  readonly margin: number;
}

interface Standing {
  readonly name: string;
  score: number;
  failed: boolean;
  /** The cooldowns that ran when it last failed. */
  cooling?: readonly string[];
}

const checkStandings = /* @__PURE__ */ listOf(
  /* @__PURE__ */ fields({
    name: checkName,
    score: (what, score) => readScore(what, "", score),
    failed: checkBoolean,
    "cooling?": /* @__PURE__ */ listOf(checkName),
  }),
);

/** The indices of its own sleeps. They come before the option's, as a state's `after` does. */
const COMMITMENT = -3;
const PULSE = -2;
const REST = -1;

export class UtilityTask extends Task {
  private standings: Standing[];
  private readonly listeners: TriggerListeners;
  private option: Task | undefined = undefined;
  private began: Moment | undefined = undefined;
  private commitment: Task | undefined = undefined;
  /** The sleep until it scores for `every`. */
  private pulse: Task | undefined = undefined;
  /** The tick that follows an option that took no time. */
  private rest: Task | undefined = undefined;

  constructor(
    parent: Parent,
    index: number,
    private readonly menu: Menu,
  ) {
    super(parent, index);
    this.listeners = new TriggerListeners(this, menu.triggers);
    this.standings = menu.options.map(({ name }) => ({ name, score: 0, failed: false }));
  }

  get kind(): string {
    return "utility";
  }

  override describe(): Details {
    const { option, standings, listeners } = this;
    return {
      ...(option && { label: standings[option.index]!.name }),
      scores: Object.fromEntries(standings.map(({ name, score }) => [name, score])),
      listens: listeners.names,
    };
  }

  override running(): readonly (Task | undefined)[] {
    return [this.option];
  }

  protected begin(point: ResumePoint | undefined): void {
    const [option, commitment, pulse, rest, ...kept] = point?.arms ?? [];
    if (!point) this.choose(undefined);
    else if (!this.restore(point)) return this.tree.mismatch();
    else if (rest) this.rest = startArm(this, REST, sleepMillis(0), rest);
    else if (point.at !== undefined) this.choose(this.startOption(point.at, option, commitment ?? null));
    if (this.ended) return;
    this.startPulse(pulse);
    this.listeners.open(kept);
  }

  override runsOn(): boolean {
    return true;
  }

  signalledWhilePaused(): void {
    for (const [index, standing] of this.standings.entries()) {
      const scores = (): boolean => readScore("utility", standing.name, this.menu.options[index]!.score) > 0;
      standing.failed &&= peek(this.tree, scores) !== false;
    }
  }

  override armEnded(arm: Task): void {
    if (arm === this.option) return this.choose(arm);
    if (arm instanceof TriggerListener) this.listeners.remove(arm);
    else if (arm === this.pulse) this.startPulse(undefined);
    else if (arm === this.commitment) this.commitment = undefined;
    else this.rest = undefined;
    if (this.option) this.reconsider(this.option);
    else if (!this.rest) this.choose(undefined);
  }

  private restore({ data, at = 0 }: ResumePoint): boolean {
    const saved = data as Standing[];
    const same = fits(checkStandings, saved) && saved.length === this.standings.length && at < saved.length;
    if (!same || saved.some(({ name }, index) => name !== this.standings[index]!.name)) return false;
    this.standings = saved.map((standing) => ({ ...standing }));
    return true;
  }

  private startPulse(point: ResumePoint | null | undefined): void {
    if (this.menu.every < Infinity) this.pulse = startArm(this, PULSE, sleepMillis(this.menu.every), point);
  }

  /** Scores every option, and gives the index of the best that may run, or -1. */
  private score(): number {
    const { menu, standings, tree, commitment } = this;
    try {
      for (const [index, standing] of standings.entries()) {
        if (tree.halted) return -1;
        standing.score = readScore("utility", standing.name, menu.options[index]!.score);
        standing.failed &&= standing.score > 0 && !hasCooled(this, standing.cooling ?? []);
      }
    } catch (error) {
      tree.owner.crash(error);
    }
    const barred = (index: number): boolean =>
      standings[index]!.failed || (!!commitment && !menu.options[index]!.preempt);
    return highest(standings.map(({ score }, index) => (barred(index) ? 0 : score)));
  }

  private reconsider(option: Task): void {
    const top = this.score();
    const { score } = this.standings[option.index]!;
    const beaten = top >= 0 && (score <= 0 || this.standings[top]!.score > score + this.menu.margin);
    if (this.tree.halted || !(beaten || (score <= 0 && !this.commitment))) return;
    this.stopOption();
    if (top >= 0) this.choose(this.startOption(top, undefined, undefined));
    else this.idle(undefined);
  }

  /** Goes on from an option that has ended, or from none, until one takes time. Given a running one, it does nothing. */
  private choose(last: Task | undefined): void {
    while (!last || last.ended) {
      this.stopOption();
      if (last?.failed && isBug(last.value)) return this.giveUp(last.value);
      if (last?.failed) this.leaveOut(this.standings[last.index]!);
      else for (const standing of this.standings) standing.failed = false;
      if (last && !last.failed && this.tree.owner.env.deliveries.followsFrom(this.began)) {
        this.rest = startArm(this, REST, sleepMillis(0));
        return;
      }
      const top = this.score();
      if (top < 0) return this.idle(last);
      last = this.startOption(top, undefined, undefined);
    }
  }

  private leaveOut(standing: Standing): void {
    const cooling = coolingAmong(this, this.menu.triggers);
    standing.failed = true;
    if (cooling.length > 0) standing.cooling = cooling;
    else delete standing.cooling;
  }

  private giveUp(error: unknown): void {
    this.abort();
    this.end(true, error);
  }

  /** A `commitment` of null has run out before the save. */
  private startOption(
    index: number,
    point: ResumePoint | null | undefined,
    commitment: ResumePoint | null | undefined,
  ): Task {
    const { run, commit } = this.menu.options[index]!;
    this.began = this.tree.owner.env.deliveries.moment();
    const option = startArm(this, index, run, point);
    this.option = option;
    if (!option.ended && commit > 0 && commitment !== null) {
      this.commitment = startArm(this, COMMITMENT, sleepMillis(commit), commitment);
    }
    return option;
  }

  private stopOption(): void {
    this.commitment?.cancel();
    this.option?.cancel();
    this.option = this.commitment = undefined;
  }

  /** With nothing to run, it waits if anything can wake it. */
  private idle(last: Task | undefined): void {
    if (this.menu.triggers.length > 0 || this.menu.every < Infinity) return;
    this.giveUp(last?.failed ? last.value : new Declined("utility: no option scores above zero."));
  }

  protected abort(): void {
    this.listeners.close();
    this.pulse?.cancel();
    this.rest?.cancel();
    this.stopOption();
  }

  protected resumePoint(): ResumePoint {
    const own = [this.option, this.commitment, this.pulse, this.rest].map((task) => task?.save() ?? null);
    return {
      wait: this.kind,
      ...(this.option && { at: this.option.index }),
      data: this.standings.map((standing) => ({ ...standing })),
      arms: [...own, ...this.listeners.save()],
    };
  }
}
