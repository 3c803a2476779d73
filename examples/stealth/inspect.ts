import { attachInspector, createOverlay, type Inspector } from "watchword/devtools";
import { distance, type Vec } from "watchword/space";
import type { Guard } from "./ai.ts";
import type { Heist } from "./rules/heist.ts";
import { sizeOf, TILE } from "./rules/plan.ts";
import { element } from "./view/dom.ts";

export interface Devtools {
  readonly inspector: Inspector;
  /** The guard whom a click at a point of the level would choose. None while the inspector is closed. */
  guardAt(point: Vec): Guard | undefined;
  update(): void;
}

/** Puts the inspector and the overlay behind the I key. The inspector records while closed, to show what went wrong. */
export function addDevtools({ ai, level, thief, guards }: Heist): Devtools {
  const overlay = createOverlay(ai, { layers: { walls: false, moods: false } });
  const inspector = attachInspector(ai, { parent: element("#inspector"), open: false, hotkey: "i", overlay });
  inspector.chosen = guards[0]?.id;
  const canvas = element<HTMLCanvasElement>("#overlay");
  const context = canvas.getContext("2d")!;

  function follow(open: boolean): void {
    canvas.hidden = !open;
    document.body.classList.toggle("inspecting", open);
    if (open) {
      inspector.chosen = thief.blackboard.caughtBy || inspector.chosen;
    } else {
      // Its buttons are gone, so nothing else could end a pause.
      inspector.time.carryOn();
      inspector.time.play();
    }
  }

  function update(): void {
    if (canvas.hidden === inspector.open) follow(inspector.open);
    if (!inspector.open) return;
    // Setting a canvas's size clears it.
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const scale = canvas.width / sizeOf(level).x;
    context.scale(scale, scale);
    overlay.draw(context);
  }

  function guardAt(point: Vec): Guard | undefined {
    const gap = ({ host }: Guard): number => distance(host.pose.position, point);
    return guards.filter((guard) => inspector.open && gap(guard) < 0.8 * TILE).sort((a, b) => gap(a) - gap(b))[0];
  }
  return { inspector, guardAt, update };
}
