import { Container, Graphics, Sprite } from "pixi.js";
import type { Vec } from "watchword/space";
import { SLAM_RADIUS } from "../brains/butcher.ts";
import type { Character } from "../rules/entities.ts";
import { STUN_RADIUS } from "../rules/player.ts";
import type { Effect } from "../rules/state.ts";
import { DETAIL, type Art } from "./art.ts";

const [MAX_STAINS, MAX_FADING, FLASH] = [300, 400, 110];

/** Something that is drawn for a while. `age` goes from 0 to 1. */
interface Fading {
  left: number;
  readonly life: number;
  draw(age: number): void;
}

/** Tracers, sparks, stains, flashes and shakes. They keep the game's time, so that slow motion slows them too. */
export class Effects {
  readonly stains = new Container();
  readonly sparks = new Graphics();
  /** In tiles. */
  shake = 0;
  /** From 0 to 1: how red the edge of the screen is. */
  wound = 0;
  private fading: Fading[] = [];
  private readonly struck = new WeakMap<Character, number>();
  private time = 0;

  constructor(private readonly art: Art) {}

  isFlashing(character: Character): boolean {
    return this.time - (this.struck.get(character) ?? -Infinity) < FLASH;
  }

  show(effect: Effect): void {
    const { at } = effect;
    switch (effect.type) {
      case "shot": {
        const { to } = effect;
        const color = effect.hostile ? 0xff6b5e : 0xfff0b8;
        return this.add(110, (age) => {
          this.sparks
            .moveTo(at.x + (to.x - at.x) * age, at.y + (to.y - at.y) * age)
            .lineTo(to.x, to.y)
            .stroke({ color, width: 0.07, alpha: 1 - age });
          this.sparks.circle(at.x, at.y, 0.22 * (1 - age)).fill(color);
        });
      }
      case "hit":
      case "death":
        return this.bleed(effect.of, at, effect.type === "death");
      case "splinter":
        return this.burst(at, 0xd9ac6c, 4);
      case "collapse":
        this.shake = Math.max(this.shake, 0.08);
        return this.burst(at, 0xd9ac6c, 16);
      case "wood":
        return this.burst(at, 0xffe2a8, 5);
      case "stun":
        this.shake = 0.2;
        return this.ring(at, 0x7fd8ff, STUN_RADIUS, 400);
      case "slam":
        this.shake = 0.45;
        this.burst(at, 0xc9b7a8, 24);
        return this.ring(at, 0xff6b5e, SLAM_RADIUS, 300);
      case "revive":
        return this.ring(at, 0x7ee2a0, 2, 600);
      case "bell":
        return this.ring(at, 0xffc857, 9, 1400);
    }
  }

  /** Lets some game time pass. */
  advance(ms: number): void {
    this.time += ms;
    this.shake *= Math.exp(-ms / 110);
    this.wound *= Math.exp(-ms / 300);
    this.fading = this.fading.filter((item) => (item.left -= ms) > 0);
  }

  draw(): void {
    this.sparks.clear();
    for (const { left, life, draw } of this.fading) draw(1 - left / life);
  }

  clear(): void {
    this.fading = [];
    for (const stain of this.stains.removeChildren()) stain.destroy();
  }

  private bleed(victim: Character, at: Vec, dies: boolean): void {
    const colour = victim.kind === "zombie" ? 0x7fb04f : 0xd8352b;
    this.struck.set(victim, this.time);
    this.burst(at, colour, dies ? 9 : 4);
    if (victim.kind === "player") [this.wound, this.shake] = [0.8, Math.max(this.shake, 0.16)];
    if (!dies) return;
    const scale = (victim.kind === "butcher" ? 4 : 1.1) / DETAIL;
    this.stains.addChild(
      new Sprite({
        texture: this.art.stain,
        ...at,
        anchor: 0.5,
        scale,
        rotation: 7 * Math.random(),
        tint: victim.kind === "zombie" ? 0x27381a : 0x6e1712,
        alpha: 0.6,
      }),
    );
    if (this.stains.children.length > MAX_STAINS) this.stains.removeChildAt(0).destroy();
  }

  private add(life: number, draw: Fading["draw"]): void {
    if (this.fading.length < MAX_FADING) this.fading.push({ left: life, life, draw });
  }

  private burst({ x, y }: Vec, color: number, count: number): void {
    const ways = Array.from(
      { length: count },
      () => [7 * Math.random(), 0.3 + Math.random() * (0.4 + count / 16)] as const,
    );
    this.add(350, (age) => {
      const [out, size] = [age * (2 - age), 0.13 * (1 - age)];
      for (const [angle, reach] of ways)
        this.sparks.rect(x + Math.cos(angle) * reach * out, y + Math.sin(angle) * reach * out, size, size);
      this.sparks.fill(color);
    });
  }

  private ring({ x, y }: Vec, color: number, radius: number, life: number): void {
    this.add(life, (age) =>
      this.sparks
        .poly(circle(x, y, radius * age * (2 - age) + 0.1))
        .stroke({ color, width: 0.18, alpha: 0.7 * (1 - age) }),
    );
  }
}

/** Pixi gives a circle as many sides as its radius calls for in pixels, which in tiles is too few. */
export const circle = (x: number, y: number, radius: number): Vec[] =>
  Array.from({ length: 48 }, (_, index) => ({
    x: x + radius * Math.cos((index * Math.PI) / 24),
    y: y + radius * Math.sin((index * Math.PI) / 24),
  }));
