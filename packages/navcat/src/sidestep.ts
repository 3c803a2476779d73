import { soundVec } from "@watchword/checks";
import type { Pose, Up } from "@watchword/space";
import { across } from "@watchword/space/parts";

/** A walker, as others make way for it. */
export interface Agent {
  readonly pose: Pose;
  readonly radius: number;
  /** It takes no notice of those who are further above or below than this, as on another floor. */
  readonly headroom?: number;
}

/** How far ahead a walker looks, in multiples of the distance at which it would touch another. */
const LOOK_AHEAD = 3;
/** The most neighbours that it avoids, so that a heap of walkers costs no more than a line of them. */
const MAX_NEIGHBOURS = 16;
/** The share of its pace that it keeps while it is close behind another. */
const TRAILING_PACE = 0.5;

const cellAt = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);

/**
 * Keeps walkers apart by sidestepping, and never by stopping: each still gains on its goal in every tick, so nothing can
 * jam. Where there is no room to step aside, they pass through one another.
 */
export class Crowd {
  /** The way on the ground that `avoid` is asked about, of any length. */
  readonly way = { x: 0, y: 0 };
  /** What `avoid` advises: a step to the left for each step ahead, from -1 to 1, and a share of the full pace. */
  sidestep = 0;
  pace = 1;
  private agents: readonly Agent[] = [];
  private cellSize = 0;
  /** A hashed grid: each bucket's first agent, and each agent's cell and successor in its bucket. -1 is none. */
  private firsts = new Int32Array(0);
  private cells = new Int32Array(0);
  private nexts = new Int32Array(0);

  constructor(private readonly up: Up) {}

  /** Notes where the agents stand at the start of a move phase. A list that has changed must be a new one. */
  gather(agents: readonly Agent[]): void {
    if (agents !== this.agents) this.resize(agents);
    if (this.cellSize === 0) return;
    const { firsts, cells, nexts, cellSize } = this;
    firsts.fill(-1);
    for (let index = agents.length - 1; index >= 0; index--) {
      const { radius, pose } = agents[index]!;
      const position = radius > 0 && soundVec(pose, "position");
      if (!position) continue;
      const cell = cellAt(Math.floor(position.x / cellSize) | 0, Math.floor(across(position, this.up) / cellSize) | 0);
      const bucket = this.bucketOf(cell);
      cells[index] = cell;
      nexts[index] = firsts[bucket]!;
      firsts[bucket] = index;
    }
  }

  /** Sets `sidestep` and `pace` for an agent that is heading along `way`. */
  avoid(agent: Agent): void {
    this.sidestep = 0;
    this.pace = 1;
    const { way, firsts, cells, nexts, up } = this;
    const length = Math.sqrt(way.x * way.x + way.y * way.y);
    if (this.cellSize === 0 || length === 0) return;
    const dx = way.x / length;
    const dy = way.y / length;
    const { x } = agent.pose.position;
    const y = across(agent.pose.position, up);
    const column = Math.floor(x / this.cellSize) | 0;
    const row = Math.floor(y / this.cellSize) | 0;
    let avoided = 0;
    // Its own cell comes first.
    for (let turn = 0; turn < 9; turn++) {
      const cell = cellAt(column + ((turn + 1) % 3) - 1, row + ((((turn / 3) | 0) + 1) % 3) - 1);
      for (let index = firsts[this.bucketOf(cell)]!; index >= 0 && avoided < MAX_NEIGHBOURS; index = nexts[index]!) {
        const other = this.agents[index]!;
        if (cells[index] !== cell || other === agent) continue;
        try {
          const { position, facing } = other.pose;
          const touch = agent.radius + other.radius;
          const ox = position.x - x;
          const oy = across(position, up) - y;
          const ahead = ox * dx + oy * dy;
          const left = oy * dx - ox * dy;
          if (!(ahead > -touch && ahead < LOOK_AHEAD * touch && Math.abs(left) < touch)) continue;
          if (agent.headroom && Math.abs(position[up]! - agent.pose.position[up]!) > agent.headroom) continue;
          // Dead ahead, it keeps to the right, as will one who comes the other way.
          this.sidestep += (left < -1e-9 * touch ? 1 : -1) * Math.min(1, 4 * (1 - Math.abs(left) / touch));
          if (ahead > 0 && ahead < touch && facing.x * dx + across(facing, up) * dy > 0) this.pace = TRAILING_PACE;
          avoided++;
        } catch {
          // The other's pose is spoilt, which is for its own walker to report.
        }
      }
    }
    this.sidestep = Math.max(-1, Math.min(1, this.sidestep));
  }

  private resize(agents: readonly Agent[]): void {
    this.agents = agents;
    const widest = agents.reduce((most, { radius }) => Math.max(most, radius), 0);
    this.cellSize = agents.length < 2 ? 0 : 2 * LOOK_AHEAD * widest;
    if (agents.length <= this.cells.length) return;
    const size = 1 << (32 - Math.clz32(agents.length));
    this.firsts = new Int32Array(2 * size);
    this.cells = new Int32Array(size);
    this.nexts = new Int32Array(size);
  }

  private bucketOf(cell: number): number {
    return ((Math.imul(cell >> 15, 0x9e3779b1) >>> 8) + cell) & (this.firsts.length - 1);
  }
}
