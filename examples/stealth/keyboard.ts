import type { Held } from "./rules/session.ts";

// By place on the keyboard, so that WASD is the same shape in every layout.
const HELD = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  run: ["ShiftLeft", "ShiftRight"],
  rewind: ["KeyR"],
};

export interface Keys {
  held(): Held;
  /** Takes no more notice of the directions that are held, until they are pressed anew. */
  forgetSteering(): void;
}

/** Calls `commands` by the codes of keys as they are pressed, and keeps track of what is held down. It leaves alone a key that `isLent`. */
export function listenToKeys(commands: Readonly<Record<string, () => void>>, isLent: (code: string) => boolean): Keys {
  const down = new Set<string>();
  addEventListener("keydown", (event) => {
    const { code } = event;
    const isOurs = code in commands || Object.values(HELD).some((codes) => codes.includes(code));
    if (!isOurs || isLent(code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    down.add(code);
    commands[code]?.();
  });
  // In the capture phase, so that a key is let go even if the inspector has taken the keyboard meanwhile.
  addEventListener("keyup", ({ code }) => down.delete(code), { capture: true });
  addEventListener("blur", () => down.clear());

  const isHeld = (name: keyof typeof HELD): boolean => HELD[name].some((code) => down.has(code));
  const axis = (more: boolean, less: boolean): number => Number(more) - Number(less);
  return {
    held: () => ({
      steering: { x: axis(isHeld("right"), isHeld("left")), y: axis(isHeld("down"), isHeld("up")), run: isHeld("run") },
      rewind: isHeld("rewind"),
    }),
    forgetSteering: () => [HELD.left, HELD.right, HELD.up, HELD.down].flat().forEach((code) => down.delete(code)),
  };
}
