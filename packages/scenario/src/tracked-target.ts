import { defineBrain, type Brain, type Definition, type Spawner } from "@watchword/core";
import type { World } from "@watchword/guard";
import type { Target } from "@watchword/perception";
import { copy } from "@watchword/space";
import type { ScenarioTarget } from "./scenario.ts";
import { positionAt } from "./track.ts";

/** Only a brain can have legs, so a target with a body has one that does nothing. */
const definition = /* @__PURE__ */ defineBrain({ name: "target", initial: "scripted", states: { scripted: {} } });

/** A scenario's target, for guards to sense and, if it has a radius, to bump into. */
export class TrackedTarget {
  /** What to spawn for its body, if it has one. */
  readonly body: ReturnType<Spawner> | undefined;
  private readonly sensed = { position: { x: 0, y: 0 } };
  /** Its body's, which movement may write to. */
  private readonly pose = { position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } };
  private target: Target | undefined;

  constructor(
    private readonly world: World,
    private readonly source: ScenarioTarget,
  ) {
    const { radius, track } = source;
    const { pose } = this;
    function host(brain: Brain): object {
      pose.position = copy(track[0]!.position);
      return { legs: world.movement.add(brain, { pose, speed: 0, radius, solid: true, mass: Infinity }) };
    }
    this.body = radius && track.length > 0 ? { definition, host } : undefined;
  }

  /** Puts it where its track has it on a tick. */
  place(tick: number): void {
    const { ai, perception } = this.world;
    const { id, team, track } = this.source;
    const position = positionAt(track, tick);
    if (!position) {
      this.target?.remove();
      this.target = undefined;
      if (this.body) ai.get(id)?.despawn();
      return;
    }
    this.sensed.position = position;
    this.target ??= perception.addTarget({ id, team, pose: this.sensed });
    if (!this.body) return;
    if (!ai.get(id)) ai.spawn(definition as Definition, { id, host: this.body.host });
    this.pose.position = copy(position);
  }
}
