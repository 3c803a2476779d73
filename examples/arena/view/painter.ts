import type { Vec } from "watchword/space";
import type { Bullet, Fighter } from "../fight/combat.ts";
import type { Fight } from "../fight/fight.ts";
import { along, minus } from "../fight/geometry.ts";
import { HEIGHT, WIDTH } from "../fight/layout.ts";
import { BODIES, FIGHT_SECONDS, GUNS, RADIUS, TICK_RATE, type Kind } from "../fight/roster.ts";

export const COLOURS: Record<Kind, string> = {
  player: "#ffc857",
  vanguard: "#ff6b6b",
  flanker: "#b78cff",
  ranger: "#4fd1c5",
  scout: "#8fd96c",
};

/** Each outline is a polygon with this many corners, pointing the way it faces. */
const CORNERS: Record<Kind, number> = { player: 24, vanguard: 6, flanker: 3, ranger: 4, scout: 5 };
const FLASH_TICKS = 3;

/** Draws fights on a canvas. It reads a fight and never changes it. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #before = new WeakMap<Fighter, Vec>();

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext("2d")!;
  }

  /** Call it before each tick, so that frames between two ticks can be drawn between two places. */
  remember({ combat }: Fight): void {
    for (const fighter of combat.fighters) this.#before.set(fighter, { ...fighter.pose.position });
  }

  /** `share` is how far the frame is from the last tick but one to the last, from 0 to 1. */
  paint(fight: Fight, share: number): void {
    const { canvas } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    if (canvas.width !== width) [canvas.width, canvas.height] = [width, Math.round((width * HEIGHT) / WIDTH)];
    this.#pen.setTransform(width / WIDTH, 0, 0, canvas.height / HEIGHT, 0, 0);
    this.#pen.lineCap = this.#pen.lineJoin = "round";

    this.#floor(fight);
    if (fight.orders.scout) this.#relay(fight);
    for (const bullet of fight.combat.bullets) this.#bullet(bullet, share);
    for (const fighter of fight.combat.fighters.toReversed()) this.#fighter(fight, fighter, share);
    this.#pen.fillStyle = "#56648a";
    this.#pen.fillRect(0, HEIGHT - 0.12, (WIDTH * fight.secondsLeft()) / FIGHT_SECONDS, 0.12);
  }

  #stroke(colour: string, width: number, trace: (pen: CanvasRenderingContext2D) => void): void {
    const pen = this.#pen;
    pen.beginPath();
    trace(pen);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }

  #label(text: string, { x, y }: Vec, colour: string): void {
    const pen = this.#pen;
    // Browsers round small font sizes, so text is set large and scaled down.
    pen.save();
    pen.translate(x, Math.min(y, HEIGHT - 0.25));
    pen.scale(0.01, 0.01);
    pen.font = "44px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillStyle = colour;
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  #floor({ layout }: Fight): void {
    const pen = this.#pen;
    pen.fillStyle = "#121a2a";
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    this.#stroke("#1a2438", 0.04, () => {
      for (let x = 0; x < WIDTH; x += 4) pen.rect(x, -1, 2, HEIGHT + 2);
      for (let y = 1; y < HEIGHT; y += 4) pen.rect(-1, y, WIDTH + 2, 2);
    });
    pen.fillStyle = "#2b3752";
    for (const { min, max } of layout.cover) {
      this.#stroke("#465680", 0.12, () => pen.roundRect(min.x, min.y, max.x - min.x, max.y - min.y, 0.1));
      pen.fill();
    }
  }

  #relay({ ai, layout: { relay } }: Fight): void {
    const pulse = ai.get("scout")?.mood === "upload" ? (ai.tick % 15) / 15 : 0;
    for (const radius of [0.8, 1.1 + pulse])
      this.#stroke(`${COLOURS.scout}77`, 0.07, (pen) => pen.arc(relay.x, relay.y, radius, 0, 2 * Math.PI));
    this.#label("relay", { x: relay.x - 1.9, y: relay.y + 0.15 }, COLOURS.scout);
  }

  #bullet({ owner, position, heading }: Bullet, share: number): void {
    const head = along(position, heading, ((share - 1) * GUNS[owner].bulletSpeed) / TICK_RATE);
    const tail = along(head, heading, -0.45);
    this.#stroke(COLOURS[owner], 0.14, (pen) => {
      pen.moveTo(tail.x, tail.y);
      pen.lineTo(head.x, head.y);
    });
  }

  #fighter({ ai }: Fight, fighter: Fighter, share: number): void {
    const pen = this.#pen;
    const { kind, pose, health, hitAt } = fighter;
    const before = this.#before.get(fighter) ?? pose.position;
    const { x, y } = along(before, minus(pose.position, before), share);
    const angle = Math.atan2(pose.facing.y, pose.facing.x);
    const colour = COLOURS[kind];
    const spoke = (turn: number, length: number): [number, number] => [
      x + Math.cos(angle + turn) * length,
      y + Math.sin(angle + turn) * length,
    ];

    this.#stroke(health > 0 ? colour : `${colour}55`, 0.1, () => {
      for (let corner = 0; corner < CORNERS[kind]; corner++)
        pen.lineTo(...spoke((2 * Math.PI * corner) / CORNERS[kind], RADIUS));
      pen.closePath();
    });
    if (health <= 0) return;
    pen.fillStyle = hitAt !== null && ai.tick - hitAt < FLASH_TICKS ? "#ffffff" : `${colour}66`;
    pen.fill();
    if (kind !== "scout") {
      this.#stroke(colour, 0.16, () => {
        pen.moveTo(x, y);
        pen.lineTo(...spoke(0, 0.75));
      });
    }
    if (fighter.braced) this.#stroke("#e9edf5", 0.1, () => pen.arc(x, y, 0.9, angle - 0.8, angle + 0.8));

    pen.fillStyle = "#2f3b55";
    pen.fillRect(x - 0.6, y - 0.95, 1.2, 0.14);
    pen.fillStyle = colour;
    pen.fillRect(x - 0.6, y - 0.95, (1.2 * health) / BODIES[kind].health, 0.14);
    const mood = ai.get(kind)?.mood;
    if (mood) this.#label(mood, { x, y: y + 1.2 }, "#a3aec6");
  }
}
