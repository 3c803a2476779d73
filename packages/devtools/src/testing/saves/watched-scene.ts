import { inspect, type Activity, type Brain, type Save } from "@watchword/core";
import { statesOf } from "../../graph.ts";
import { HostWatch, readHosts, type HostCall, type HostsData, type Traffic } from "./host-watch.ts";
import { catchUp, loadInto, playTick, type Scene } from "./scene.ts";

/** What something did to the hosts. */
export interface Effects {
  /** Without the calls that only made a wait or a promise. */
  readonly calls: readonly HostCall[];
  readonly before: HostsData;
  readonly after: HostsData;
}

export const isExact = (brain: Brain): boolean => inspect(brain).definition.exact === true;

/** The waits that a load is meant to begin anew: that of `withSetup`, a pending `call`, and a raw Effect. */
const REDONE = ["set-up", "call", "effect"];
const isRedone = ({ wait, arms }: Activity): boolean => REDONE.includes(wait) || arms.some(isRedone);

/** Whether a load is meant to make a brain act again. */
export function redoes(brain: Brain): boolean {
  const { body, directed, reaction } = inspect(brain);
  return [...body, ...(directed?.waits ?? []), ...(reaction?.waits ?? [])].some(isRedone);
}

/** A scene whose hosts are watched. */
export class WatchedScene {
  private readonly watch: HostWatch;

  private constructor(private readonly scene: Scene) {
    this.watch = new HostWatch(scene.ai);
  }

  /** Builds a scene for the time of one call. Scenes may share a host, so no two are watched at once. */
  static use<T>(build: () => Scene, use: (scene: WatchedScene) => T): T {
    const watched = new WatchedScene(build());
    try {
      return use(watched);
    } finally {
      watched.watch.stop();
      watched.scene.ai.dispose();
    }
  }

  brains(): Brain[] {
    return this.scene.ai.brains();
  }

  read(): HostsData {
    return readHosts(this.brains());
  }

  step(): Traffic {
    this.watch.take();
    playTick(this.scene);
    return this.watch.take();
  }

  /** Plays up to a tick, which leaves the hosts as they were at that tick's save. */
  playTo(tick: number): this {
    while (this.scene.ai.tick < tick) this.step();
    return this;
  }

  /** Loads a save. If the scene has not been played that far, only the game's part is brought up to it first. */
  load(save: Save): readonly HostCall[] {
    const { ai, spawn } = this.scene;
    catchUp(this.scene, save.tick);
    return this.callsOf(() => loadInto({ ai, spawn: spawn && this.watch.spawner(spawn) }, save));
  }

  /**
   * Does to the bodies of a brain's kind what a load does, but with no part for systems or for the game's listeners. It
   * leaves out queries: calls that give the same answer when this is done again.
   */
  reload(brain: Brain): Effects {
    const redefine = (): unknown => this.scene.ai.redefine(inspect(brain).definition);
    const effects = this.effectsOf(redefine);
    const again = this.callsOf(redefine);
    const isQuery = ({ answer }: HostCall, index: number): boolean =>
      answer !== undefined && answer === again[index]?.answer;
    return { ...effects, calls: effects.calls.filter((call, index) => !isQuery(call, index)) };
  }

  /** Cancels the bodies of a brain's kind for good, and so runs their `finally` blocks, but not their states' `exit`. */
  cancel(brain: Brain): Effects {
    const { definition } = inspect(brain);
    const states = Object.fromEntries(
      statesOf(definition).map(([mood, state]) => [mood, { ...state, exit: undefined }]),
    );
    const kin = this.brains().filter((other) => inspect(other).definition === definition);
    this.scene.ai.redefine({ ...definition, states });
    return this.effectsOf(() => kin.forEach((other) => other.despawn()));
  }

  private callsOf(action: () => unknown): HostCall[] {
    this.watch.take();
    action();
    return this.watch.take().calls.filter(({ pending }) => !pending);
  }

  private effectsOf(action: () => unknown): Effects {
    const brains = this.brains();
    return { before: readHosts(brains), calls: this.callsOf(action), after: readHosts(brains) };
  }
}
