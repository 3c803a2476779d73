import { distance, pointBetween, type Pose, type Up, type Vec } from "../vec.ts";
import type { Crowd, Agent } from "./crowd.ts";
import { Heading, type Turning } from "./turning.ts";

/** A lane's numbers: where its walker stood, the point that it is bound for, its stride, and its radius. */
const AT = 0;
const NEXT = 3;
const STRIDE = 6;
const RADIUS = 7;
const WIDTH = 8;

/**
 * A lane's notes, for drawing: its walker's pose before its last step out of the lane, and the round that this step led
 * to. A stride in the lane needs none, as it can be retraced: only its length, and the round in which the lane was left.
 */
const WAS_AT = 0;
const FACED = 3;
const MOVED = 6;
const PACE = 7;
const LEFT = 8;
const NOTES = 9;

function write(numbers: Float64Array, at: number, { x, y, z }: Vec): void {
  numbers[at] = x;
  numbers[at + 1] = y;
  numbers[at + 2] = z ?? NaN;
}

function read(numbers: Float64Array, at: number): Vec {
  const z = numbers[at + 2]!;
  return { x: numbers[at]!, y: numbers[at + 1]!, z: Number.isNaN(z) ? undefined : z };
}

function doubled(old: Float64Array): Float64Array<ArrayBuffer> {
  const numbers = new Float64Array(old.length * 2);
  numbers.set(old);
  return numbers;
}

/**
 * The quick way along a straight stretch, which is where a walker spends most of its ticks. A step here reads one row
 * of numbers and the pose, where a walker's own reads some thirty objects. It gives the same bits, so whether a walker
 * is in its lane is no part of a save. At anything but a plain stride it declines, and the walker takes the step itself.
 */
export class Lanes {
  /** Goes up as a move phase begins, as it ends, and at a load, which outdates all earlier notes. */
  round = 1;
  numbers = new Float64Array(16 * WIDTH);
  notes = new Float64Array(16 * NOTES);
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
      this.numbers = doubled(this.numbers);
      this.notes = doubled(this.notes);
    }
    this.agents[lane] = agent;
    this.poses[lane] = agent.pose;
    this.notes.fill(0, lane * NOTES, (lane + 1) * NOTES);
    this.turnings[lane] = turning;
    this.numbers[lane * WIDTH + STRIDE] = 0;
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
    write(this.numbers, lane * WIDTH + AT, at);
    write(this.numbers, lane * WIDTH + NEXT, next);
    this.numbers[lane * WIDTH + STRIDE] = this.notes[lane * NOTES + PACE] = stride;
  }

  /** Hands the stretch back, if it has one, and writes to `at` where the walker last stood. */
  leave(lane: number, at: Vec): void {
    const { numbers } = this;
    const row = lane * WIDTH;
    if (numbers[row + STRIDE] === 0) return;
    numbers[row + STRIDE] = 0;
    this.notes[lane * NOTES + LEFT] = this.round;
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
    write(numbers, row + AT, position);
    this.turnings[lane]!.towards(facing, heading);
    return true;
  }

  /** Notes the pose of a walker that is about to move by itself. */
  noteStart(lane: number): void {
    const { notes } = this;
    try {
      const { position, facing } = this.poses[lane]!;
      write(this.numbers, lane * WIDTH + AT, position);
      write(notes, lane * NOTES + WAS_AT, position);
      write(notes, lane * NOTES + FACED, facing);
      notes[lane * NOTES + MOVED] = this.round + 1;
    } catch {
      // The pose is spoilt, which is for the walker to report.
    }
  }

  /** Notes where its step has taken it. */
  noteEnd(lane: number, at: Vec): void {
    write(this.numbers, lane * WIDTH + AT, at);
  }

  private isClearAhead(lane: number): boolean {
    const { crowd, heading } = this;
    crowd.way.x = heading.x;
    crowd.way.y = this.up === "y" ? heading.z : heading.y;
    crowd.avoid(this.agents[lane]!);
    return crowd.sidestep === 0 && crowd.pace === 1;
  }
}

/** How a lane's walker moved in the last tick: from where to where, and from which facing if it turned. */
export function lastMove(
  { numbers, notes, round }: Lanes,
  lane: number,
): { from: Vec; to: Vec; faced?: Vec } | undefined {
  const note = lane * NOTES;
  const to = read(numbers, lane * WIDTH + AT);
  if (notes[note + MOVED] === round) return { from: read(notes, note + WAS_AT), to, faced: read(notes, note + FACED) };
  if (!numbers[lane * WIDTH + STRIDE] && notes[note + LEFT] !== round) return undefined;
  const next = read(numbers, lane * WIDTH + NEXT);
  return { from: pointBetween(to, next, -notes[note + PACE]! / distance(to, next)), to };
}
