import { clipCone, createWalls } from "watchword/space";
import { Brush } from "../../../stealth/view/art/brush.ts";
import { SPRITES } from "../../../stealth/view/art/sprites.ts";
import { BORDER, BOUNDS, SIGHT, WALLS } from "../../map.ts";
import { colourOf } from "./looks.ts";
import { paintScenery, UNIT } from "./scenery.ts";
import { CUE_TIME, type Sprite } from "./sprites.ts";

const walls = createWalls(WALLS);

function paintCone(brush: Brush, { figure, zone, pose: [x, y, facingX, facingY] }: Sprite): void {
  // A facing that is eased through half a turn is nearly zero on the way, so it goes by its angle.
  const angle = Math.atan2(facingY, facingX);
  const eye = { position: { x, y }, facing: { x: Math.cos(angle), y: Math.sin(angle) } };
  const outline = clipCone(walls, eye, SIGHT).map((point) => ({ x: point.x * UNIT, y: point.y * UNIT }));
  const light = brush.context.createRadialGradient(x * UNIT, y * UNIT, 0, x * UNIT, y * UNIT, SIGHT.range * UNIT);
  light.addColorStop(0, `${colourOf(figure, false)}55`);
  light.addColorStop(1, `${colourOf(figure, false)}14`);
  // A guard senses nothing of the other zone.
  const ownZone = new Path2D();
  ownZone.rect(zone === "west" ? 0 : BORDER * UNIT, 0, BORDER * UNIT, BOUNDS.max.y * UNIT);
  brush.with({}, () => {
    brush.context.clip(ownZone);
    brush.polygon(light, outline);
  });
}

function paintPlayer(brush: Brush, colour: string): void {
  brush.oval(`${colour}30`, 0, 0, 18);
  brush.line(colour, 5, "M1 8l7-1M1-8l7 1");
  brush.oval(colour, -1, 0, 7.5, 12);
  brush.oval("#171b28", -1, 0, 6, 10.5);
  brush.oval("#f0c29c", 3, 0, 4.6);
  brush.oval(colour, 0, 0, 5.4);
}

function paintFigure(brush: Brush, { figure, pose: [x, y, facingX, facingY], cue }: Sprite, isMine: boolean): void {
  const colour = colourOf(figure, isMine);
  brush.at({ x: x * UNIT, y: y * UNIT }, () => {
    if (cue?.name === "whistle") {
      const share = cue.age / CUE_TIME;
      brush.with({ globalAlpha: 0.25 * (1 - share) }, () => brush.oval(colour, 0, 0, (0.5 + 5 * share) * UNIT));
    }
    if (figure.mood === "caught") brush.context.globalAlpha = 0.45;
    brush.context.rotate(Math.atan2(facingY, facingX));
    if (figure.kind === "guard") SPRITES.guard!(brush);
    else paintPlayer(brush, figure.mood === "reeling" ? "#ffffff" : colour);
  });
}

/** Gives a function that draws the map, what the guards see of it, and everyone on it. */
export function createPainter(canvas: HTMLCanvasElement): (sprites: readonly Sprite[], me: string | undefined) => void {
  const brush = new Brush(canvas.getContext("2d")!);
  let scenery: HTMLCanvasElement | undefined;
  return (sprites, me) => {
    const width = Math.max(2, Math.round(canvas.clientWidth * devicePixelRatio));
    const scale = width / (BOUNDS.max.x * UNIT);
    if (!scenery || canvas.width !== width) {
      scenery = paintScenery(scale);
      Object.assign(canvas, { width, height: scenery.height });
    }
    brush.context.drawImage(scenery, 0, 0);
    brush.with({}, () => {
      brush.context.scale(scale, scale);
      for (const sprite of sprites) if (sprite.figure.kind === "guard") paintCone(brush, sprite);
      for (const sprite of sprites) paintFigure(brush, sprite, sprite.figure.id === me);
    });
  };
}
