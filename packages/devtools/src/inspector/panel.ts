import { messageOf } from "@watchword/checks";
import { patch } from "./dom.ts";
import { isHotkey, latinKey } from "./keys.ts";
import type { Session, Subject } from "./session.ts";
import { styleSheet } from "./style.ts";
import { panelView } from "./views/panel-view.ts";
import { stepBack, togglePlay } from "./views/transport.ts";

/** The real milliseconds between two drawings of a running game. What the user does is drawn at once. */
const REFRESH = 100;
/** Keys that work the panel's controls, and so are kept from the game while one has the focus. */
const CONTROL_KEYS = /^( |Enter|Tab|Home|End|Page.*|Arrow.*)$/;

const SHORTCUTS = new Map<string, (session: Session) => void>([
  ["p", ({ time }) => togglePlay(time)],
  [",", stepBack],
  [".", ({ time }) => time.step()],
]);

/** Where and how a panel shows. */
export interface Placement {
  /** The element to fill. Without one, it floats over the page. */
  readonly parent: Element | undefined;
  readonly open: boolean;
  readonly hotkey: string | false;
}

const takesText = (target: Partial<HTMLElement> | null | undefined): boolean =>
  Boolean(target?.isContentEditable || target?.matches?.("textarea, select, input:not([type=range], [type=checkbox])"));

/** An inspector's part of the page: it draws the session, passes on frames, and reads the keyboard. */
export class Panel {
  readonly element = document.createElement("watchword-inspector");
  readonly session: Session;
  private readonly root = this.element.attachShadow({ mode: "open" });
  private readonly listeners = new AbortController();
  private request: number;
  private lastFrame: number | undefined;
  private lastDrawn = -Infinity;

  constructor(
    subject: Subject,
    private readonly placement: Placement,
  ) {
    const { parent, open } = placement;
    const blank = { filter: "", target: "", trigger: "", payload: "", outcome: "", scroll: 0, height: 0 };
    const unset = { chosen: undefined, revealed: undefined, problem: undefined };
    this.session = { ...subject, ...blank, ...unset, open, folded: new Set(), unfolded: new Set() };

    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styleSheet());
    this.root.adoptedStyleSheets = [sheet];
    this.element.toggleAttribute("floating", !parent);
    (parent ?? document.body).append(this.element);
    this.listen();
    this.draw();
    this.request = requestAnimationFrame(this.frame);
  }

  draw(): void {
    const { session, root, placement } = this;
    if (this.listeners.signal.aborted) return;
    if (session.open) session.height = Math.min(this.element.clientHeight, innerHeight);
    else Object.assign(session, { filter: "", scroll: 0, revealed: undefined });
    const { scroll } = session;
    patch(root, [panelView(session, placement.hotkey)], (handler) => this.act(handler));
    if (session.scroll !== scroll) root.querySelector(".roster")!.scrollTop = session.scroll;
    if (session.overlay) session.overlay.focus = session.open ? session.chosen : undefined;
  }

  /** Moves time, if a `latinKey` is one of the shortcuts for that. Gives whether it was. */
  shortcut(key: string): boolean {
    const action = SHORTCUTS.get(key);
    if (action) this.act(() => action(this.session));
    return action !== undefined;
  }

  remove(): void {
    cancelAnimationFrame(this.request);
    this.listeners.abort();
    this.element.remove();
    if (this.session.overlay) this.session.overlay.focus = undefined;
  }

  private readonly frame = (now: number): void => {
    this.request = requestAnimationFrame(this.frame);
    this.attempt(() => this.session.time.frame(now - (this.lastFrame ?? now)));
    this.lastFrame = now;
    if (now - this.lastDrawn < REFRESH) return;
    this.lastDrawn = now;
    this.draw();
  };

  /** Does what the user has asked for, and shows what came of it. */
  private act(action: () => void): void {
    this.session.problem = undefined;
    this.attempt(action);
    this.draw();
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.session.problem = messageOf(error);
    }
  }

  private listen(): void {
    const { signal } = this.listeners;
    this.root.addEventListener("keydown", (event) => this.keyInside(event as KeyboardEvent), { signal });
    addEventListener("keydown", (event) => this.keyAnywhere(event), { signal, capture: true });
    // A game that listens on the window must not take these for its own. Releases pass, so that nothing sticks.
    for (const type of ["pointerdown", "mousedown", "touchstart", "wheel", "click"])
      this.root.addEventListener(type, (event) => event.stopPropagation(), { signal, passive: true });
    // After a click that lets the game run, the keys are the game's again.
    this.root.addEventListener(
      "click",
      ({ target, detail }: Event & { detail?: number }) => {
        if (detail && (target as Element).closest("button") && !this.session.ai.paused && this.session.time.live)
          this.blur();
      },
      { signal },
    );
  }

  private keyAnywhere(event: KeyboardEvent): void {
    const { hotkey } = this.placement;
    // A browser's autofill sends a keydown with no key.
    if (hotkey === false || !event.key || event.repeat) return;
    const typed = event.key.length === 1 && takesText(event.composedPath()[0]);
    if (typed || !isHotkey(event, hotkey)) return;
    event.preventDefault();
    this.act(() => (this.session.open = !this.session.open));
    if (this.session.open) this.root.querySelector<HTMLElement>(".panel")!.focus();
    else this.blur();
  }

  private keyInside(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const plain = !takesText(target) && !ctrlKey && !metaKey && !altKey;
    if (key === "Escape") this.blur();
    // The slider and the list have no other use for the space bar.
    const spare = key === " " && (target as Element).matches(".scrub, .roster");
    if (spare) event.preventDefault();
    const used = key === "Escape" || key === "Tab" || (plain && this.shortcut(spare ? "p" : latinKey(event)));
    const onControl = target !== this.root.firstChild && CONTROL_KEYS.test(key);
    if (used || onControl || takesText(target)) event.stopPropagation();
  }

  private blur(): void {
    (this.root.activeElement as HTMLElement | null)?.blur();
  }
}
