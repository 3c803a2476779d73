import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import type { BrainOf } from "watchword";
import { interpolated, type Vec } from "watchword/space";
import { SLAM_RADIUS, type butcher } from "../brains/butcher.ts";
import { BARRICADE_BLOWS } from "../rules/damage.ts";
import { HEALTH, type Character, type Kind } from "../rules/entities.ts";
import type { Game } from "../rules/game.ts";
import { BARRICADE, CENTRE, COLUMNS, ROWS } from "../rules/map.ts";
import { plotAt, TRAP_RADIUS } from "../rules/player.ts";
import { keyOf } from "../rules/state.ts";
import { DETAIL, type Art } from "./art.ts";
import { circle, type Effects } from "./effects.ts";
import { paintGround } from "./ground.ts";

/** How many tiles the screen is high. */
const VIEW = 22;
/** The light at each stage of the night, as red, green and blue. */
const SKIES: Record<string, readonly number[]> = {
  opening: [240, 200, 180],
  dusk: [215, 175, 175],
  waves: [135, 140, 200],
  horde: [110, 120, 185],
  boss: [160, 110, 150],
  won: [255, 245, 220],
  lost: [90, 70, 90],
};

/** Sprites that are handed out anew for each frame, so that a load has nothing to tell them. */
class Pool extends Container {
  private used = 0;

  take(texture: Texture, { x, y }: Vec, scale = 1): Sprite {
    const sprite = (this.children[this.used++] as Sprite | undefined) ?? this.addChild(new Sprite({ anchor: 0.5 }));
    return Object.assign(sprite, {
      texture,
      x,
      y,
      scale: scale / DETAIL,
      visible: true,
      rotation: 0,
      alpha: 1,
      tint: 0xffffff,
    });
  }

  /** Hides those that this frame has not taken. */
  finish(): void {
    for (const sprite of this.children.slice(this.used)) sprite.visible = false;
    this.used = 0;
  }
}

/** Draws a game, in tiles, with a camera that follows the player. */
export class Scene extends Container {
  private readonly scenery = new Container();
  private readonly props = new Pool();
  private readonly figures = new Pool();
  private readonly lights = new Pool({ blendMode: "add" });
  private readonly marks = new Graphics();
  private readonly sky = [...SKIES.opening!];
  private readonly ground: Sprite;

  constructor(
    private readonly game: Game,
    private readonly art: Art,
    private readonly fx: Effects,
  ) {
    super();
    this.ground = new Sprite({ texture: paintGround(game.seed), scale: 1 / DETAIL });
    this.scenery.addChild(this.ground, fx.stains, this.props);
    this.addChild(this.scenery, this.lights, this.figures, this.marks, fx.sparks);
  }

  /** Eases the light towards that of the hour. */
  advance(ms: number): void {
    SKIES[this.game.night.mood]!.forEach(
      (goal, index) => (this.sky[index]! += (goal - this.sky[index]!) * (1 - Math.exp(-ms / 1200))),
    );
  }

  /** Puts the player in the middle of a screen of this size, where no panel hides them. */
  aim(width: number, height: number): void {
    const { x, y } = interpolated(this.game.player.legs).position;
    const scale = Math.max(height / VIEW, width / COLUMNS);
    this.scale = scale;
    this.position.set(width / 2 - x * scale, height / 2 - y * scale);
  }

  /** Where a point of the screen is on the map. A shake does not move it. */
  pointAt({ x, y }: Vec): Vec {
    return { x: (x - this.x) / this.scale.x, y: (y - this.y) / this.scale.y };
  }

  draw(): void {
    const { game, art, fx, lights } = this;
    const now = game.ai.now() + (game.ai.alpha * 1000) / game.ai.tickRate;
    this.pivot.set(fx.shake * Math.sin(now / 13), fx.shake * Math.cos(now / 17));
    this.scenery.tint = this.sky.reduce((colour, part) => 256 * colour + Math.round(part), 0);
    this.marks.clear();
    this.drawProps();
    for (const character of game.entities.characters) this.drawCharacter(character, now);
    this.drawWarnings(now);
    const flicker = 1 + 0.06 * Math.sin(now / 90) * Math.sin(now / 230);
    Object.assign(lights.take(art.glow, CENTRE, 7 * flicker), { tint: 0xff9a3c, alpha: 0.3 });
    lights.take(art.glow, CENTRE, 0.7 * flicker * flicker).tint = 0xffa030;
    fx.draw();
    for (const pool of [this.props, this.figures, lights]) pool.finish();
  }

  /** Frees all but the effects, which outlive it. */
  override destroy(): void {
    this.fx.stains.removeFromParent();
    this.fx.sparks.removeFromParent();
    this.ground.texture.destroy(true);
    super.destroy({ children: true });
  }

  private drawProps(): void {
    const { game, art, props } = this;
    for (const { pose, expires } of game.entities.traps)
      props.take(art.tar, pose.position, TRAP_RADIUS).alpha = Math.min(0.85, (expires - game.ai.now()) / 2000);
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        if (game.map.get(column, row) !== BARRICADE) continue;
        const wear = (game.state.blows.get(keyOf(column, row)) ?? 0) / BARRICADE_BLOWS;
        const sprite = props.take(art.barricade, game.map.centreOf(column, row), 1 - 0.25 * wear);
        Object.assign(sprite, {
          rotation: ((column + row) % 2 ? 0.4 : -0.4) * wear,
          tint: 0x10101 * Math.round(255 - 110 * wear),
        });
      }
    }
  }

  private drawCharacter(character: Character, now: number): void {
    const { art, marks, lights } = this;
    const { brain, legs, health } = character;
    const kind = character.kind as Kind;
    const { position, facing } = interpolated(legs);
    const looks = art.figures[kind];
    const flashes = this.fx.isFlashing(character);
    const sprite = this.figures.take(looks[brain.serial % looks.length]!, position, flashes ? 1.2 : 1);
    const sway = kind === "zombie" && !brain.frozen ? 0.2 * Math.sin(now / 170 + brain.serial) : 0;
    sprite.rotation = Math.atan2(facing.y, facing.x) + sway;
    sprite.tint = health === 0 ? 0x885555 : brain.frozen ? 0x70c8ff : brain.timeScale < 1 ? 0xb08ce0 : 0xffffff;
    if (flashes) lights.take(art.glow, position, 3 * legs.radius!);
    if (kind === "player") Object.assign(lights.take(art.glow, position, 5), { tint: 0xffe2b0, alpha: 0.14 });
    if (kind === "player" || kind === "zombie" || kind === "butcher" || health === HEALTH[kind]) return;
    // A gauge would hide the player, if it lay over them.
    const { x, y } = this.game.player.pose.position;
    if (Math.abs(position.x - x) < 0.9 && Math.abs(position.y - 0.6 - y) < 0.6) return;
    marks.rect(position.x - 0.4, position.y - 0.65, 0.8, 0.1).fill(0x10140f);
    marks
      .rect(position.x - 0.4, position.y - 0.65, (0.8 * health) / HEALTH[kind], 0.1)
      .fill(character.hostile ? 0xff6b5e : 0x7ee2a0);
  }

  private drawWarnings(now: number): void {
    const { game, marks } = this;
    const at = (game.ai.get("butcher-1") as BrainOf<typeof butcher> | undefined)?.blackboard.slamAt;
    if (at)
      marks
        .poly(circle(at.x, at.y, SLAM_RADIUS))
        .fill({ color: 0xff3b2e, alpha: 0.2 + 0.08 * Math.sin(now / 60) })
        .stroke({ color: 0xff6b5e, width: 0.07 });
    const plot = game.night.mood !== "opening" && game.state.wood > 0 && plotAt(game, game.controls.aim);
    if (plot) marks.rect(plot.column, plot.row, 1, 1).stroke({ color: 0xffc857, width: 0.05, alpha: 0.55 });
  }
}
