import { soundVec } from "@watchword/checks";
import type { Pose, Up, Vec } from "../vec.ts";
import type { Crowd, Agent } from "./crowd.ts";
import { Heading, type Turning } from "./turning.ts";

/**
 * A lane's numbers: where its walker stood, the point that it is bound for, its stride, and its radius. Then, for
 * drawing: its position and facing before it last moved, in its lane or out of it, and the round in which that was.
 */
const AT = 0;
const NEXT = 3;
const STRIDE = 6;
const RADIUS = 7;
const WAS_AT = 8;
const FACED = 11;
const ROUND = 14;
const WIDTH = 15;

/**
 * The quick way along a straight stretch, which is where a walker spends most of its ticks. A step here reads one row
 * of numbers and the pose, where a walker's own reads some thirty objects. It gives the same bits, so whether a walker
 * is in its lane is no part of a save. At anything but a plain stride it declines, and the walker takes the step itself.
 */
export class Lanes {
  /** Counts move phases and loads, either of which outdates the notes of how walkers moved before. */
  round = 1;
  numbers = new Float64Array(16 * WIDTH);
  private readonly agents: (Agent | undefined)[] = [];
  private readonly poses: (Pose | undefined)[] = [];
  private readonly turnings: (Turning | undefined)[] = [];
  private readonly free: number[] = [];
  private readonly heading = new Heading();

  constructor(
    private readonly crowd: Crowd,
    private readonly up: Up,
  ) {}

  /** Gives a walker a lane of its own, and returns its number. */
  open(agent: Agent, turning: Turning): number {
    const lane = this.free.pop() ?? this.agents.length;
    if (lane * WIDTH === this.numbers.length) {
      const old = this.numbers;
      (this.numbers = new Float64Array(old.length * 2)).set(old);
    }
    this.agents[lane] = agent;
    this.poses[lane] = agent.pose;
    this.turnings[lane] = turning;
    this.numbers[lane * WIDTH + STRIDE] = this.numbers[lane * WIDTH + ROUND] = 0;
    this.numbers[lane * WIDTH + RADIUS] = agent.radius;
    return lane;
  }

  close(lane: number): void {
    this.agents[lane] = this.poses[lane] = this.turnings[lane] = undefined;
    this.numbers[lane * WIDTH + STRIDE] = 0;
    this.free.push(lane);
  }

  /** Takes over the stretch from `at` to `next`. */
  enter(lane: number, at: Vec, next: Vec, stride: number): void {
    if ((at.z === undefined) !== (next.z === undefined)) return;
    this.write(lane * WIDTH + AT, at);
    this.write(lane * WIDTH + NEXT, next);
    this.numbers[lane * WIDTH + STRIDE] = stride;
  }

  /** Hands the stretch back, if it has one, and writes to `at` where the walker last stood. */
  leave(lane: number, at: Vec): void {
    const { numbers } = this;
    const row = lane * WIDTH;
    if (numbers[row + STRIDE] === 0) return;
    numbers[row + STRIDE] = 0;
    at.x = numbers[row + AT]!;
    at.y = numbers[row + AT + 1]!;
    if (at.z !== undefined) at.z = numbers[row + AT + 2]!;
  }

  /** Takes one stride, and says whether it has. */
  step(lane: number): boolean {
    const { numbers, heading } = this;
    const row = lane * WIDTH;
    const stride = numbers[row + STRIDE]!;
    if (stride === 0) return false;
    const { position, facing } = this.poses[lane]!;
    const { x, y, z } = position;
    const height = numbers[row + AT + 2]!;
    if (x !== numbers[row + AT] || y !== numbers[row + AT + 1]) return false;
    if (z === undefined ? !Number.isNaN(height) : z !== height) return false;

    const dx = (heading.x = numbers[row + NEXT]! - x);
    const dy = (heading.y = numbers[row + NEXT + 1]! - y);
    const dz = (heading.z = z === undefined ? 0 : numbers[row + NEXT + 2]! - z);
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const radius = numbers[row + RADIUS]!;
    if (!(length > 1.01 * stride + 4 * radius) || (radius > 0 && !this.isClearAhead(lane))) return false;

    const share = stride / length;
    position.x = x + dx * share;
    position.y = y + dy * share;
    if (z !== undefined) position.z = z + dz * share;
    this.write(row + AT, position);
    numbers[row + WAS_AT] = x;
    numbers[row + WAS_AT + 1] = y;
    numbers[row + WAS_AT + 2] = height;
    numbers[row + ROUND] = this.round;
    this.write(row + FACED, facing);
    this.turnings[lane]!.towards(facing, heading);
    return true;
  }

  /** Notes the pose of a walker that is about to move by itself. */
  noteStart(lane: number): void {
    const position = soundVec(this.poses[lane], "position");
    const facing = soundVec(this.poses[lane], "facing");
    if (!position || !facing) return;
    this.write(lane * WIDTH + WAS_AT, position);
    this.write(lane * WIDTH + FACED, facing);
    this.numbers[lane * WIDTH + ROUND] = this.round;
  }

  /** Notes where that has taken it. */
  noteEnd(lane: number): void {
    const position = soundVec(this.poses[lane], "position");
    if (position) this.write(lane * WIDTH + AT, position);
  }

  private isClearAhead(lane: number): boolean {
    const { crowd, heading } = this;
    crowd.way.x = heading.x;
    crowd.way.y = this.up === "y" ? heading.z : heading.y;
    crowd.avoid(this.agents[lane]!);
    return crowd.sidestep === 0 && crowd.pace === 1;
  }

  private write(at: number, { x, y, z }: Vec): void {
    this.numbers[at] = x;
    this.numbers[at + 1] = y;
    this.numbers[at + 2] = z ?? NaN;
  }
}

/** How a lane's walker moved in the last tick: the pose that it had, and where it got to. Undefined if it stood. */
export function lastMove({ numbers, round }: Lanes, lane: number): { from: Pose; to: Vec } | undefined {
  const row = lane * WIDTH;
  if (numbers[row + ROUND] !== round) return undefined;
  const read = (at: number): Vec => {
    const z = numbers[row + at + 2]!;
    return { x: numbers[row + at]!, y: numbers[row + at + 1]!, z: Number.isNaN(z) ? undefined : z };
  };
  return { from: { position: read(WAS_AT), facing: read(FACED) }, to: read(AT) };
}
