import { messageOf } from "@watchword/checks";
import { render } from "preact";
import { h } from "./jsx.ts";
import { Keyboard } from "./keyboard.ts";
import type { Choices, Session, Subject } from "./session.ts";
import { styleSheet } from "./style.ts";
import { PanelView } from "./views/panel-view.tsx";
import { stepBack, togglePlay } from "./views/transport.tsx";

/** The real milliseconds between two drawings of a running game. What the user does is drawn at once. */
const REFRESH = 100;

const SHORTCUTS = /* @__PURE__ */ new Map<string, (subject: Subject) => void>([
  ["p", togglePlay],
  [" ", togglePlay],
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

/** An inspector's part of the page: it keeps the user's choices, passes on frames, and draws. */
export class Panel {
  readonly element = document.createElement("watchword-inspector");
  readonly choices: Choices;
  private readonly root = this.element.attachShadow({ mode: "open" });
  private readonly listeners = new AbortController();
  private readonly unfolded = new Set<string>();
  private problem: string | undefined;
  private request: number;
  private lastFrame: number | undefined;
  private lastDrawn = -Infinity;

  constructor(
    private readonly subject: Subject,
    private readonly placement: Placement,
  ) {
    const { parent, open } = placement;
    this.choices = { open, chosen: undefined, filter: "", tab: "Why", target: "" };
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styleSheet());
    this.root.adoptedStyleSheets = [sheet];
    this.element.toggleAttribute("floating", !parent);
    (parent ?? document.body).append(this.element);
    this.listen();
    this.draw();
    this.request = requestAnimationFrame(this.frame);
  }

  readonly choose = (choices: Partial<Choices>): void => {
    Object.assign(this.choices, choices);
    this.draw();
  };

  remove(): void {
    cancelAnimationFrame(this.request);
    this.listeners.abort();
    render(null, this.root);
    this.element.remove();
    if (this.subject.overlay) this.subject.overlay.focus = undefined;
  }

  private draw(): void {
    const { subject, choices, unfolded, problem, act, choose } = this;
    if (this.listeners.signal.aborted) return;
    if (choices.open) choices.chosen ??= subject.ai.brains()[0]?.id;
    const height = choices.open ? Math.min(this.element.clientHeight, innerHeight) : 0;
    const session: Session = { ...subject, ...choices, height, unfolded, problem, act, choose };
    render(<PanelView session={session} hotkey={this.placement.hotkey} />, this.root);
    if (subject.overlay) subject.overlay.focus = choices.open ? choices.chosen : undefined;
  }

  private readonly frame = (now: number): void => {
    this.request = requestAnimationFrame(this.frame);
    this.attempt(() => this.subject.time.frame(now - (this.lastFrame ?? now)));
    this.lastFrame = now;
    if (now - this.lastDrawn < REFRESH) return;
    this.lastDrawn = now;
    this.draw();
  };

  private readonly act = (action: () => void): void => {
    this.problem = undefined;
    this.attempt(action);
    this.draw();
  };

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  private listen(): void {
    const { root, subject, choices } = this;
    const { signal } = this.listeners;
    const shortcut = (key: string): (() => void) | undefined => {
      const action = SHORTCUTS.get(key);
      return action && (() => this.act(() => action(subject)));
    };
    new Keyboard(
      {
        root,
        hotkey: this.placement.hotkey,
        time: subject.time,
        isOpen: () => choices.open,
        setOpen: (open) => this.choose({ open }),
        shortcut,
      },
      signal,
    );
    // A game that listens on the window must not take these for its own. Releases pass, so that nothing sticks.
    for (const type of ["pointerdown", "mousedown", "touchstart", "wheel", "click"])
      root.addEventListener(type, (event) => event.stopPropagation(), { signal, passive: true });
  }
}
