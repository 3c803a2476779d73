import { isHotkey, latinKey } from "./keys.ts";
import type { Time } from "./time/time.ts";

/** Keys that work the panel's controls, and so are kept from the game while one has the focus. */
const CONTROL_KEYS = /^(Enter|Home|End|Page.*|Arrow.*)$/;

/** What the keyboard needs of the panel. */
export interface KeyTarget {
  readonly root: ShadowRoot;
  readonly hotkey: string | false;
  readonly time: Pick<Time, "live" | "playing" | "held">;
  isOpen(): boolean;
  setOpen(open: boolean): void;
  /** What a `latinKey` does to time, if anything. */
  shortcut(key: string): (() => void) | undefined;
}

const takesText = (target: Partial<HTMLElement> | null | undefined): boolean =>
  Boolean(
    target?.isContentEditable ||
    target?.matches?.("textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=button])"),
  );

/** Shares the keyboard between a panel and the game round it. */
export class Keyboard {
  /** What had the focus before the panel: perhaps a canvas, on which the game listens. */
  private lender: HTMLElement | undefined;

  constructor(
    private readonly panel: KeyTarget,
    private readonly signal: AbortSignal,
  ) {
    const { root } = panel;
    addEventListener("keydown", (event) => this.keyAnywhere(event), { signal, capture: true });
    addEventListener("pointerup", () => this.afterClick(), { signal, capture: true });
    root.addEventListener("keydown", (event) => this.keyInside(event as KeyboardEvent), { signal });
    // A touch moves the focus only after its `pointerup`.
    root.addEventListener("click", (event) => (event as MouseEvent).detail > 0 && this.afterClick(), { signal });
    root.host.addEventListener(
      "focusin",
      (event) => (this.lender = ((event as FocusEvent).relatedTarget as HTMLElement | null) ?? undefined),
      { signal },
    );
  }

  private get focused(): HTMLElement | null {
    return this.panel.root.activeElement as HTMLElement | null;
  }

  private giveBack(): void {
    if (!this.focused) return;
    this.focused.blur();
    this.lender?.focus({ preventScroll: true });
  }

  /** A click borrows the keyboard only for typing. */
  private afterClick(): void {
    if (this.panel.time.live && !takesText(this.focused)) this.giveBack();
  }

  private keyAnywhere(event: KeyboardEvent): void {
    const { panel } = this;
    // A browser's autofill sends a keydown with no key.
    if (!event.key || (event.key.length === 1 && takesText(event.composedPath()[0]))) return;
    if (panel.hotkey !== false && isHotkey(event, panel.hotkey)) return this.hotkey(event);
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const action = plain && panel.isOpen() && panel.shortcut(latinKey(event));
    if (!action) return;
    const take = (): void => {
      event.preventDefault();
      event.stopPropagation();
      // A key that is held down steps on and on, but must not flicker between pause and play.
      if (!event.repeat || /[,.]/.test(latinKey(event))) action();
    };
    const { held, playing } = panel.time;
    if (this.focused || held) return take();
    // A game keeps a key that it claims, such as Space to jump, or with which it has paused itself. A listener that is
    // added now comes after the game's.
    const last = (heard: Event): void => {
      if (heard === event && !event.defaultPrevented && panel.time.playing === playing) take();
    };
    addEventListener("keydown", last, { signal: this.signal, once: true });
  }

  private hotkey(event: KeyboardEvent): void {
    const { panel } = this;
    if (event.repeat) return;
    event.preventDefault();
    // A letter is one of the game's own keys, and only toggles.
    const closes = panel.isOpen() && (this.focused !== null || event.key.length === 1);
    if (closes) this.giveBack();
    panel.setOpen(!closes);
    if (!closes) panel.root.querySelector<HTMLElement>(".panel")!.focus();
  }

  private keyInside(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === "Escape") this.giveBack();
    const onControl = target !== this.panel.root.firstChild && CONTROL_KEYS.test(key);
    if (key === "Escape" || key === "Tab" || onControl || takesText(target)) event.stopPropagation();
  }
}
