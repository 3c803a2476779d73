import type { Steering } from "./player.ts";

// By place on the keyboard, so that WASD is the same shape in every layout.
const KEYS = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  away: ["KeyW", "ArrowUp"],
  near: ["KeyS", "ArrowDown"],
};

/** Listens to the keys, and gives a function for the direction in which those that are held point. */
export function keyboardSteering(): Steering {
  const held = new Set<string>();
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.values(KEYS).flat().includes(event.code)) return;
    event.preventDefault();
    held.add(event.code);
  });
  addEventListener("keyup", ({ code }) => held.delete(code));
  addEventListener("blur", () => held.clear());

  const push = (codes: string[]): number => Number(codes.some((code) => held.has(code)));
  return () => ({ x: push(KEYS.right) - push(KEYS.left), z: push(KEYS.near) - push(KEYS.away) });
}
