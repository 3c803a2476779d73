import type { Vec } from "watchword/space";
import type { Controls } from "./rules/player.ts";

/** The keyboard and the mouse. A press that is over before the next tick still counts for that tick. */
export class Input {
  /** In the stage's pixels. */
  pointer: Vec = { x: 0, y: 0 };
  private readonly held = new Set<string>();
  private readonly pressed = new Set<string>();

  /** `commands` are called at once, by the code of their key. */
  constructor(stage: HTMLElement, commands: Readonly<Record<string, () => void>>) {
    const press = (code: string): void => [this.held, this.pressed].forEach((set) => set.add(code));
    addEventListener("keydown", ({ code, repeat, ctrlKey, metaKey }) => {
      if (repeat || ctrlKey || metaKey) return;
      press(code);
      commands[code]?.();
    });
    addEventListener("keyup", ({ code }) => this.held.delete(code));
    stage.addEventListener("mousedown", ({ button }) => press(`Mouse${button}`));
    addEventListener("mouseup", ({ button }) => this.held.delete(`Mouse${button}`));
    addEventListener("mousemove", ({ clientX, clientY }) => {
      const { left, top } = stage.getBoundingClientRect();
      this.pointer = { x: clientX - left, y: clientY - top };
    });
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => this.held.clear());
  }

  get slow(): boolean {
    return this.held.has("ShiftLeft") || this.held.has("ShiftRight");
  }

  read(): Omit<Controls, "aim"> {
    const any = (...codes: string[]): boolean => codes.some((code) => this.held.has(code) || this.pressed.has(code));
    const axis = (less: boolean, more: boolean): number => Number(more) - Number(less);
    return {
      move: {
        x: axis(any("KeyA", "ArrowLeft"), any("KeyD", "ArrowRight")),
        y: axis(any("KeyW", "ArrowUp"), any("KeyS", "ArrowDown")),
      },
      fire: any("Mouse0"),
      build: any("Mouse2", "KeyB"),
      stun: any("KeyQ"),
      trap: any("KeyE"),
    };
  }

  /** A tick has had the presses so far. */
  forgetPresses(): void {
    this.pressed.clear();
  }
}
