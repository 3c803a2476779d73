import type { ZoneName } from "../../map.ts";
import type { Figure, Frame } from "../../protocol.ts";

/** In milliseconds: how long a figure is drawn with no news, which bridges a hand-over, and how long a cue is. */
const LINGER = 600;
export const CUE_TIME = 1200;
/** In about so many milliseconds, a sprite catches up with its figure. */
const EASE = 60;

/** A figure as it is on the screen. */
export interface Sprite {
  figure: Figure;
  zone: ZoneName;
  readonly pose: [x: number, y: number, facingX: number, facingY: number];
  age: number;
  cue?: { readonly name: Frame["cues"][number]["cue"]; age: number };
}

/** The figures of all zones, moving smoothly between frames. */
export class Sprites {
  readonly all = new Map<string, Sprite>();

  receive(zone: ZoneName, { figures, cues }: Frame): void {
    for (const figure of figures)
      this.all.set(figure.id, { pose: [...figure.pose], ...this.all.get(figure.id), figure, zone, age: 0 });
    for (const { id, cue } of cues) {
      const sprite = this.all.get(id);
      if (sprite) sprite.cue = { name: cue, age: 0 };
    }
  }

  advance(ms: number): void {
    for (const [id, sprite] of this.all) {
      // One slow picture must not take away a figure whose frames do come.
      if ((sprite.age += Math.min(ms, 100)) > LINGER) this.all.delete(id);
      if (sprite.cue && (sprite.cue.age += ms) > CUE_TIME) delete sprite.cue;
      const { pose, figure } = sprite;
      figure.pose.forEach((goal, index) => (pose[index]! += (goal - pose[index]!) * (1 - Math.exp(-ms / EASE))));
    }
  }
}
