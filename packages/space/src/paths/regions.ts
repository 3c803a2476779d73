import { scramble } from "@watchword/core/parts";
import { orientation } from "../orientation.ts";
import type { ChangingField } from "./changing-field.ts";
import type { Field } from "./field.ts";
import { enters, halfHeight, halfWidth, overlap, partWay, type Obstacle, type Spot } from "./obstacle.ts";
import type { Stack } from "./stack-tree.ts";

/** Two obstacles that overlap, and a place in both. */
interface Joint extends Spot {
  readonly newer: Piece;
  readonly older: Piece;
  label: number;
}

/** An obstacle, as the regions have it. */
interface Piece {
  readonly obstacle: Obstacle;
  readonly joints: Joint[];
  /** The last pass that has met it, and the joint by which that came. */
  pass: number;
  via: Joint | undefined;
}

const beyond = ({ newer, older }: Joint, piece: Piece): Piece => (piece === newer ? older : newer);

/** The ends of what two stretches share, each given by its middle and half its length. */
const shared = (a: number, halfA: number, b: number, halfB: number): [number, number] => [
  Math.max(a - halfA, b - halfB),
  Math.min(a + halfA, b + halfB),
];

function meeting(a: Obstacle, b: Obstacle): Spot | undefined {
  const [left, right] = shared(a.x, halfWidth(a), b.x, halfWidth(b));
  const [top, bottom] = shared(a.y, halfHeight(a), b.y, halfHeight(b));
  if (left >= right || top >= bottom) return undefined;
  if (a.ux * a.uy === 0 && b.ux * b.uy === 0) return { x: (left + right) / 2, y: (top + bottom) / 2 };
  const corners = overlap(a, b, 0);
  return corners[0] && corners.reduce((mean, corner, index) => partWay(mean, corner, 1 / (index + 1)));
}

/**
 * Tells whether there is any way between two places, without a search.
 *
 * Join the centres of overlapping obstacles through a place in both. Two places are cut off from each other exactly when
 * some ring of those joints holds one and not the other, so that the line between them crosses it an odd number of
 * times. Each independent ring gets a random word, and each joint the XOR of its rings' words. The XOR of the joints that
 * the line crosses is then 0 if there is a way. (If it is 0 by chance, a search finds that out.)
 *
 * A change mends the labels along one shortest ring. Which words they are depends on history, but whether a XOR is 0 does not.
 */
export class Regions {
  protected readonly pieces = new Map<Obstacle, Piece>();
  private passes = 0;

  constructor(
    private readonly field: Field,
    protected readonly blocks: (obstacle: Obstacle) => boolean,
  ) {
    for (const obstacle of field.grid.all) this.add(obstacle);
  }

  /** 0 if there is a way between two free places. Places with the same word from one place have a way between them. */
  between(from: Spot, to: Spot): number {
    const side = ({ x, y }: Spot): boolean => orientation(from.x, from.y, to.x, to.y, x, y) > 0;
    const counted = new Set<Obstacle>();
    let word = 0;
    this.field.someOn(from, to, (centre) => {
      if (counted.has(centre)) return false;
      counted.add(centre);
      for (const joint of this.pieces.get(centre)?.joints ?? []) {
        if (joint.label === 0 || side(centre) === side(joint)) continue;
        const beside = ({ x, y }: Spot): boolean => orientation(centre.x, centre.y, joint.x, joint.y, x, y) > 0;
        if (beside(from) !== beside(to)) word ^= joint.label;
      }
      return false;
    });
    return word;
  }

  protected add(obstacle: Obstacle): void {
    if (!this.blocks(obstacle)) return;
    const piece: Piece = { obstacle, joints: [], pass: 0, via: undefined };
    this.pieces.set(obstacle, piece);
    this.join(piece);
  }

  /**
   * Joins a piece to the older ones that it overlaps, beside the joints that are its `own` already. Three that share a
   * place ring nothing in, so a heap needs few joints.
   */
  protected join(piece: Piece, own: Joint[] = []): void {
    const { obstacle, joints } = piece;
    const isJoined = (other: Obstacle): boolean =>
      own.some(({ x, y, older }) => older.obstacle === other || enters(other, x, y, x, y));
    const opens = ({ obstacle: { serial }, hull, core }: Stack): unknown =>
      serial < obstacle.serial && !isJoined(core) && meeting(obstacle, hull);
    this.field.eachBeside(
      obstacle,
      (other) => {
        const older = other.serial < obstacle.serial && !isJoined(other) && this.pieces.get(other);
        const spot = older && meeting(obstacle, other);
        if (!spot) return;
        const joint: Joint = { x: spot.x, y: spot.y, newer: piece, older, label: 0 };
        const word = scramble(++this.passes);
        if (this.send(word, piece, older)) joint.label = word;
        for (const list of [own, joints, older.joints]) list.push(joint);
      },
      opens,
    );
  }

  /** XORs a word into a chain of joints from one piece to another, if there is one. It looks from both ends, the one with less to do first. */
  protected send(word: number, a: Piece, b: Piece): boolean {
    const sides = [a, b].map((piece) => {
      piece.via = undefined;
      return { pass: (piece.pass = ++this.passes), queue: [piece], next: 0, work: piece.joints.length };
    });
    for (;;) {
      const [side, other] = sides[0]!.work <= sides[1]!.work ? sides : sides.reverse();
      const here = side!.queue[side!.next++];
      if (!here) return false;
      for (const joint of here.joints) {
        const there = beyond(joint, here);
        if (there.pass === other!.pass) {
          joint.label ^= word;
          for (let piece of [here, there]) for (; piece.via; piece = beyond(piece.via, piece)) piece.via.label ^= word;
          return true;
        }
        if (there.pass === side!.pass) continue;
        there.pass = side!.pass;
        there.via = joint;
        side!.queue.push(there);
        side!.work += there.joints.length;
      }
    }
  }
}

/** The regions of walls that can change. */
export class ChangingRegions extends Regions {
  constructor(field: ChangingField, blocks: (obstacle: Obstacle) => boolean) {
    super(field, blocks);
    field.watchers.push((obstacle, present) => {
      if (present) this.add(obstacle);
      else if (this.blocks(obstacle)) this.remove(this.pieces.get(obstacle)!);
    });
  }

  private remove(piece: Piece): void {
    const { joints } = piece;
    this.pieces.delete(piece.obstacle);
    // Newer pieces may have done without joints of their own because of this one. It makes way only once they have them.
    const relying = joints.filter(({ older }) => older === piece).map(({ newer }) => newer);
    for (const other of relying)
      this.join(
        other,
        other.joints.filter(({ newer, older }) => newer === other && older !== piece),
      );
    for (let joint; (joint = joints.pop());) {
      const other = beyond(joint, piece);
      other.joints.splice(other.joints.indexOf(joint), 1);
      if (joint.label !== 0) this.send(joint.label, piece, other);
    }
  }
}
