// Plays a lesson again from its record: its case, behaviour, tactics and seed are all that decide a fight.
import type uPlot from "uplot";
import type { Lesson, StudiedCase, Study } from "watchword/learning";
import { createFight, type Fight } from "../../fight/fight.ts";
import { createPilot, describeStyle, type Pilot } from "../../fight/pilot.ts";
import type { Role } from "../../fight/roster.ts";
import { find } from "../../view/dom.ts";
import { runFrames } from "../../view/frames.ts";
import { createMind } from "../../view/mind.ts";
import { COLOURS, Painter } from "../../view/painter.ts";
import { RULES } from "../report.ts";
import type { ArenaCase } from "../subjects.ts";
import { PHASES, showPlots } from "./plot.ts";

const rolesIn = ({ tactics }: Lesson): Role[] => Object.keys(tactics) as Role[];

export class Viewer {
  readonly #case = find<HTMLSelectElement>("[name=case]");
  readonly #rule = find<HTMLSelectElement>("[name=rule]");
  readonly #encounter = find<HTMLInputElement>("[name=encounter]");
  readonly #painter = new Painter(find("canvas.floor"));
  #cases: readonly StudiedCase<ArenaCase>[] = [];
  #history: uPlot | undefined;
  #cued: { readonly lesson: Lesson; readonly fight: Fight; readonly pilot: Pilot } | undefined;
  #playing = false;

  constructor() {
    this.#rule.append(...RULES.map((rule) => new Option(rule)));
    for (const select of [this.#case, this.#rule]) select.addEventListener("change", () => this.#openCase());
    this.#encounter.addEventListener("input", () => this.#cue());
    find("#play").addEventListener("click", () => {
      if (this.#cued?.fight.ending()) this.#cue();
      this.#setPlaying(!this.#playing);
    });
    runFrames({
      speed: () => 1,
      tick: () => this.#tick(),
      paint: (share) => this.#cued && this.#painter.paint(this.#cued.fight, share),
    });
  }

  /** Starts at the first encounter after the switch. */
  open({ cases, encounters }: Study<ArenaCase>): void {
    this.#cases = cases.filter(({ lessons }) => RULES[0] in lessons);
    this.#case.replaceChildren(...this.#cases.map(({ seed }) => new Option(`seed ${seed}`)));
    this.#encounter.max = `${3 * encounters}`;
    this.#encounter.valueAsNumber = encounters + 1;
    this.#openCase();
  }

  get #chosen(): StudiedCase<ArenaCase> {
    return this.#cases[this.#case.selectedIndex]!;
  }

  get #lessons(): readonly Lesson[] {
    return this.#chosen.lessons[this.#rule.value]!;
  }

  #openCase(): void {
    const lines = rolesIn(this.#lessons[0]!).map((role) => {
      const tactic = this.#chosen.best.B[role]!;
      const values = this.#lessons.map(({ odds }) => 100 * odds[role]![tactic]!);
      return { label: tactic, colour: COLOURS[role], values, bold: true };
    });
    const marked = (): number => this.#encounter.valueAsNumber;
    const plot = {
      title: "Odds of B's best answer",
      measure: "Odds, %",
      lines,
      height: 170,
      max: 100,
      phases: PHASES,
      marked,
    };
    [this.#history] = showPlots(find("#history"), [plot]);
    this.#cue();
  }

  #cue(): void {
    const { layout, styles } = this.#chosen.case;
    const lesson = this.#lessons[this.#encounter.valueAsNumber - 1]!;
    const style = styles[lesson.behaviour];
    const fight = createFight({ layout, orders: lesson.tactics, seed: lesson.seed });
    this.#cued = { lesson, fight, pilot: createPilot(fight, style) };

    const cards = rolesIn(lesson).map((role) => {
      const { card, show } = createMind(role);
      const { odds, before, after, tactics, rewards } = lesson;
      show({
        odds: odds[role]!,
        before: before[role],
        scores: after[role]!,
        tactic: tactics[role],
        reward: rewards[role],
      });
      return card;
    });
    find("#minds").replaceChildren(...cards);
    find("output").textContent = this.#encounter.value;
    find("#verdict").textContent =
      `Player ${lesson.behaviour} ${describeStyle(style)}. On record: ${lesson.value} HP lost.`;
    this.#history?.redraw(false);
    this.#setPlaying(false);
  }

  #setPlaying(playing: boolean): void {
    this.#playing = playing;
    find("#play").textContent = playing ? "Pause" : "Play";
  }

  #tick(): boolean {
    if (!this.#playing || !this.#cued) return false;
    const { fight, pilot, lesson } = this.#cued;
    this.#painter.remember(fight);
    fight.step(pilot());
    if (!fight.ending()) return true;
    const { damageTaken } = fight.combat;
    find("#verdict").append(
      ` Played again: ${damageTaken} HP, ${damageTaken === lesson.value ? "the same" : "which differs"}.`,
    );
    this.#setPlaying(false);
    return false;
  }
}
