import { checkAmount, checkName, checkOptions, checkVec, readEach, refuse } from "@watchword/checks";
import type { Brain } from "@watchword/core";
import { copy, distance, type Vec } from "@watchword/space";
import type { News, StimulusQueue } from "./loop/stimulus-queue.ts";
import { checkAttitude, type Attitude, type Percept } from "./memory/percept.ts";
import { BUILT_IN, readStimulus, type Stimulus } from "./perceivers/custom-sense.ts";
import type { Perceiver } from "./perceivers/perceiver.ts";
import type { Senses } from "./senses.ts";
import type { Sensor, SensorOptions } from "./sensors/sensor.ts";
import type { Sensors } from "./sensors/sensors.ts";
import type { Explanation } from "./sight/explain.ts";

const ORIGIN: Vec = { x: 0, y: 0 };

/** Returns a direction at unit length. Damage from nowhere, such as poison, has a direction of zero, which stays so. */
function normalized({ x, y, z }: Vec): Vec {
  const length = distance(ORIGIN, { x, y, z }) || 1;
  return copy({ x: x / length, y: y / length, z: z === undefined ? z : z / length });
}

/** The `Senses` that a game holds. It checks arguments, and hides the targets' true positions from the brain. */
export class BrainSenses implements Senses {
  readonly #perceiver: Perceiver;
  readonly #sensors: Pick<Sensors, "add" | "explain" | "edits">;
  readonly #stimuli: Pick<StimulusQueue, "add">;

  constructor(
    perceiver: Perceiver,
    sensors: Pick<Sensors, "add" | "explain" | "edits">,
    stimuli: Pick<StimulusQueue, "add">,
  ) {
    this.#perceiver = perceiver;
    this.#sensors = sensors;
    this.#stimuli = stimuli;
  }

  get eyes(): Sensor {
    return this.#perceiver.eyes;
  }

  get #brain(): Brain {
    return this.#perceiver.brain;
  }

  get #who(): string {
    return `Brain "${this.#brain.id}":`;
  }

  addSensor(options: SensorOptions): Sensor {
    if (this.#brain.status === "despawned") throw new Error(`${this.#who} it is despawned, so no sensor can be added.`);
    return this.#sensors.add(options, this.#perceiver);
  }

  visible(): Percept[] {
    return this.#perceiver.inView().map((trace) => trace.percept());
  }

  recall(id: string, sense?: string): Percept | undefined {
    const { memory } = this.#perceiver;
    return (sense === undefined ? memory.newest(id) : memory.find(id, sense))?.percept();
  }

  known(): Percept[] {
    return this.#perceiver.memory.ids().map((id) => this.recall(id)!);
  }

  forget(id: string): void {
    this.#perceiver.forget(checkName(`${this.#who} forget's id`, id));
    this.#stimuli.add({ type: "forget", brain: this.#brain.id, id });
  }

  suspicion(id?: string): number {
    const meters = this.#perceiver.suspicion?.meters;
    if (!meters) throw new Error(`${this.#who} it has no suspicion. Give perception.add the option suspicion: true.`);
    return id === undefined
      ? [...meters.values()].reduce((most, { value }) => Math.max(most, value), 0)
      : (meters.get(id)?.value ?? 0);
  }

  setAttitude(id: string, attitude: Attitude | undefined): void {
    checkName(`${this.#who} setAttitude's id`, id);
    this.#perceiver.wake();
    this.#sensors.edits++;
    if (attitude === undefined) {
      this.#perceiver.attitudeById?.delete(id);
      return;
    }
    checkAttitude(`${this.#who} the attitude`, attitude);
    (this.#perceiver.attitudeById ??= new Map()).set(id, attitude);
  }

  touch(touch: Parameters<Senses["touch"]>[0]): void {
    const what = `${this.#who} touch`;
    const { source, position } = checkOptions(what, touch, ["source", "position"]);
    this.#report("touch", {
      id: checkName(`${what}.source`, source),
      position: copy(checkVec(`${what}.position`, position)),
      strength: 1,
    });
  }

  damage(damage: Parameters<Senses["damage"]>[0]): void {
    const what = `${this.#who} damage`;
    const {
      source,
      direction,
      amount = 1,
      position,
    } = checkOptions(what, damage, ["source", "direction", "amount", "position"]);
    const unit = normalized(checkVec(`${what}.direction`, direction));
    const own = this.#perceiver.position ?? ORIGIN;
    const guess = { x: own.x + unit.x, y: own.y + unit.y, z: own.z === undefined ? undefined : own.z + (unit.z ?? 0) };
    this.#report("damage", {
      id: checkName(`${what}.source`, source),
      position: copy(checkVec(`${what}.position`, position ?? guess)),
      strength: checkAmount(`${what}.amount`, amount),
      direction: unit,
    });
  }

  report(sense: string, stimulus: Stimulus): void {
    if (BUILT_IN.includes(checkName(`${this.#who} report's sense`, sense)))
      refuse(`${this.#who} report's sense`, sense, "the name of a custom sense");
    this.#report(sense, readStimulus(`${this.#who} the stimulus`, stimulus));
  }

  share(options: Parameters<Senses["share"]>[0]): void {
    const what = `${this.#who} share`;
    const { about, to, range } = checkOptions(`${what}'s options`, options, ["about", "to", "range"]);
    if ((to === undefined) === (range === undefined))
      throw new TypeError(`${what} needs one of to, a list of ids, and range.`);
    const { memory, position, team } = this.#perceiver;
    const ids = about === undefined ? memory.ids() : [checkName(`${what}: about`, about)];
    const news = ids.flatMap((id) => this.#newsOf(id));
    const from = this.#brain.id;
    const canSend = news.length > 0 && this.#brain.status !== "despawned";
    if (to === undefined) {
      const call = {
        type: "call" as const,
        range: checkAmount(`${what}: range`, range),
        ...(team !== undefined && { team }),
      };
      if (canSend && position) this.#stimuli.add({ ...call, at: copy(position), from, news });
    } else {
      const names = readEach(`${what}: to`, to, checkName);
      if (canSend) this.#stimuli.add({ type: "tell", to: names, from, news });
    }
  }

  explain(id: string): Explanation {
    return this.#sensors.explain(this.#perceiver, id);
  }

  #newsOf(id: string): News | [] {
    const known = this.#perceiver.memory.newest(id);
    if (!known) return [];
    const { position, strength, tick, velocity, team } = known;
    return { id, position, strength, tick, ...(velocity && { velocity }), ...(team !== undefined && { team }) };
  }

  #report(sense: string, stimulus: Stimulus & { readonly strength: number; readonly direction?: Vec }): void {
    if (this.#brain.status !== "despawned")
      this.#stimuli.add({ type: "report", brain: this.#brain.id, sense, ...stimulus });
  }
}
