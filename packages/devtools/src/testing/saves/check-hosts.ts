import { show } from "@watchword/checks";
import { inspect, type Brain, type Save, type Warning } from "@watchword/core";
import type { Moment } from "./check-runtime.ts";
import { compareCalls, compareData, firstInData, type HostDifference } from "./host-differences.ts";
import type { HostsData, Traffic } from "./host-watch.ts";
import { inexactSave, REMEDIES, type InexactSave } from "./inexact-save.ts";
import { isCheckpoint, type Scene } from "./scene.ts";
import { isExact, redoes, WatchedScene, type Effects } from "./watched-scene.ts";

/** What happened on the hosts in one tick, and how it left them. */
interface HostMoment extends Traffic {
  readonly data: HostsData;
}

type Warn = (warning: Warning) => void;
type Timed = HostDifference & { readonly tick: number };

const hasEffect = ({ calls, before, after }: Effects): boolean => calls.length > 0 || !!firstInData(before, after);

/** One brain of each definition. */
const kindsOf = (brains: readonly Brain[]): Brain[] => [
  ...new Map(brains.map((brain) => [inspect(brain).definition, brain])).values(),
];

/** For each tick, whether a value changes in it that did not in the tick before. A steady walk has one such tick. */
function findWrites(moments: readonly HostMoment[]): boolean[] {
  const changes = moments.map(({ data }, index) => {
    const changed = compareData((moments[index - 1] ?? moments[0]!).data, data);
    return new Set(Array.from(changed, ({ brain, field }) => `${brain} ${field}`));
  });
  return changes.map((fields, index) => [...fields].some((field) => !changes[index - 1]!.has(field)));
}

class HostCheck {
  private readonly expected: HostMoment[];
  private readonly writes: readonly boolean[];
  /** Whether the calls, and the values, are the same in two runs with no load, and so can be compared at all. */
  private readonly steady: { calls: boolean; data: boolean };

  constructor(
    private readonly build: () => Scene,
    private readonly run: readonly Moment[],
    private readonly warn: Warn,
  ) {
    const [once, twice] = [this.record(), this.record()];
    const [calls] = once.flatMap(({ calls }, index) => compareCalls(calls, twice[index]!.calls) ?? []);
    const [data] = once.flatMap(({ data }, index) => firstInData(data, twice[index]!.data) ?? []);
    this.writes = findWrites(once);
    this.steady = { calls: !calls, data: !data };
    const unsteady = calls ?? data;
    if (unsteady) {
      warn({
        code: "unsteady-host",
        message:
          `checkSaves cannot compare all that happens on the hosts, since ${unsteady.field} differs between two runs with ` +
          "no load. Build the host anew in each scene, with no real clock and no Math.random.",
      });
    }
    // A method that a body took from its host while the scene was built, as in `sequence(walk, host.pay)`, is watched
    // only once a load has made the body take it again.
    const loaded = this.record(run[0]!.save);
    const includesAll = once.every(({ calls }, index) => {
      const texts = loaded[index]!.calls.map(({ text }) => text);
      return calls.every(({ text }) => texts.includes(text));
    });
    this.expected = includesAll ? once.map((moment, index) => ({ ...moment, calls: loaded[index]!.calls })) : once;
  }

  get hasHosts(): boolean {
    return this.expected.some(({ data }) => [...data.values()].some(({ size }) => size > 0));
  }

  /** Loads a save into a scene that has been played up to it, as a rollback does. Its hosts are as they were then. */
  checkInPlace(index: number): void {
    const { save, restarts } = this.run[index]!;
    const outcome = WatchedScene.use(this.build, (scene) => {
      const before = scene.playTo(save.tick).read();
      const called = scene.load(save).length > 0;
      const changed = firstInData(before, scene.read()) !== undefined;
      return { acted: called || changed, later: changed ? undefined : this.follow(scene, index) };
    });
    if (outcome.acted) this.checkLoadItself(save);
    if (!outcome.later) return;
    const [restart] = restarts;
    const culprit = restarts.some(({ brain }) => brain === outcome.later!.brain) ? undefined : restart?.brain;
    throw this.failure(save, outcome.later, restart ? REMEDIES.restart : REMEDIES.hidden, culprit);
  }

  /** Loads a save into a new scene, as a saved game does. Its hosts are new, and are the game's to restore. */
  checkAnew(index: number): void {
    const { save } = this.run[index]!;
    const { exact, lacking, later } = WatchedScene.use(this.build, (scene) => {
      scene.load(save);
      const exact = scene.brains().some(isExact);
      const lacking = [...compareData(this.expected[index]!.data, scene.read())];
      return { exact, lacking, later: lacking.length > 0 ? undefined : this.follow(scene, index, "anew") };
    });
    if (exact && this.steady.data && lacking.length > 0) this.checkSetUp(save, lacking);
    if (!later) return;
    // The cause may be state of the game's that is out of sight, and that the game would restore.
    this.warn({
      code: "new-host-differs",
      message: `After a load into a new scene, brain ${show(later.brain)} treats ${later.field} differently. ${REMEDIES.hidden}`,
    });
  }

  private record(start?: Save): HostMoment[] {
    return WatchedScene.use(this.build, (scene) => {
      if (start) scene.load(start);
      return this.run.map((_, index) => ({
        ...(index === 0 ? { calls: [], answers: new Map() } : scene.step()),
        data: scene.read(),
      }));
    });
  }

  /** Plays on from a save to the end, and returns the first difference on a host. */
  private follow(scene: WatchedScene, start: number, anew?: "anew"): Timed | undefined {
    const { expected, run, steady, writes } = this;
    const suspect = run[start]!.restarts.length > 0;
    for (let index = start + 1; index < run.length; index++) {
      const [due, found] = [expected[index]!, scene.step()];
      // A new host that answers differently has state of its own, out of sight, which the game has not restored.
      if (anew && [...found.answers].some(([text, answer]) => (due.answers.get(text) ?? answer) !== answer)) break;
      // Reading the hosts is costly, and a wrong value seldom rights itself.
      const reads =
        steady.data && (suspect || writes[index] || isCheckpoint(index - start) || index === run.length - 1);
      const difference =
        (steady.calls ? compareCalls(due.calls, found.calls) : undefined) ??
        (reads ? firstInData(due.data, scene.read()) : undefined);
      if (difference) return { ...difference, tick: run[index]!.save.tick };
    }
    return undefined;
  }

  /** Tries something on each kind of brain, in a scene that has been played up to a save. */
  private probe<T>(save: Save, test: (scene: WatchedScene, brain: Brain) => T): T[] {
    return WatchedScene.use(this.build, (scene) =>
      kindsOf(scene.playTo(save.tick).brains()).map((brain) => test(scene, brain)),
    );
  }

  /** Judges what bodies do to the hosts during a load. What the game's systems and listeners do then is their affair. */
  private checkLoadItself(save: Save): void {
    const reloads = this.probe(save, (scene, brain) => ({
      id: brain.id,
      who: `The state ${show(brain.mood)} of ${show(inspect(brain).definition.name)}`,
      exact: isExact(brain),
      meant: scene.brains().some((other) => inspect(other).definition === inspect(brain).definition && redoes(other)),
      effects: scene.reload(brain),
    }));
    for (const [kind, { id, who, exact, meant, effects }] of reloads.entries()) {
      const write = firstInData(effects.before, effects.after);
      const repeat = (meant ? undefined : compareCalls([], effects.calls)) ?? write;
      if (!repeat) continue;
      // With no `exact`, a body may rely on its first lines, and on `finally`, to set a host up anew. Only a change that
      // nothing undoes is surely a fault.
      const undoes = (): boolean => this.probe(save, (scene, brain) => hasEffect(scene.cancel(brain)))[kind]!;
      if (!meant && (exact || (write && !undoes())))
        throw this.failure(save, { ...repeat, tick: save.tick }, REMEDIES.rerun, id);
      const advice = meant
        ? "A load does a withSetup, a pending call or a raw Effect again, so that must be safe to repeat."
        : `That is a fault if it must happen only once. ${REMEDIES.rerun}`;
      this.warn({ code: "load-acts-on-host", message: `${who} acts on ${repeat.field} during a load. ${advice}` });
    }
  }

  /** Throws if a new host lacks something that an exact body would undo as it is cancelled. */
  private checkSetUp(save: Save, lacking: readonly HostDifference[]): void {
    const cancelled = this.probe(save, (scene, brain) => (isExact(brain) ? [scene.cancel(brain)] : []));
    for (const { before, after } of cancelled.flat()) {
      const lost = lacking.find(({ brain, field, expected, found }) => {
        return before.get(brain)?.get(field) === expected && after.get(brain)?.get(field) === found;
      });
      if (lost) throw this.failure(save, { ...lost, tick: save.tick }, REMEDIES.setup);
    }
  }

  private failure(
    save: Save,
    { sentence, ...difference }: Timed,
    remedy: string,
    brain = difference.brain,
  ): InexactSave {
    return inexactSave(save, { difference, sentence, brain, remedy });
  }
}

/** Throws for the first save of a run whose load changes what brains do to their hosts, or warns if that may be meant. */
export function checkHosts(build: () => Scene, run: readonly Moment[], warn: Warn): void {
  const check = new HostCheck(build, run, warn);
  if (!check.hasHosts) return;
  for (const index of run.keys()) {
    check.checkInPlace(index);
    check.checkAnew(index);
  }
}
