import {
  checkAmount,
  checkBoolean,
  checkFunction,
  checkName,
  checkObject,
  checkOptions,
  checkRuntime,
  refuse,
} from "@watchword/checks";
import { toMillis, type Duration, type Runtime, type Spawner } from "@watchword/core";
import type { Overlay } from "../overlay/overlay.ts";
import { Panel } from "./panel.tsx";
import { LiveTime } from "./time/live-time.ts";
import type { TimeControls } from "./time/time.ts";

/** The options of `attachInspector`. */
export interface InspectorOptions {
  /** The element that it fills. Default: it floats over the right of the page. */
  readonly parent?: Element | undefined;
  /** Whether it starts open. Default true. It records while it is closed, too. */
  readonly open?: boolean | undefined;
  /** The `key` that opens it and gives it the keyboard, or closes it, in either case and on any layout. False is none. Default `"F2"`. */
  readonly hotkey?: string | false | undefined;
  /** An overlay to give switches for, and to keep focused on the chosen brain. */
  readonly overlay?: Overlay | undefined;
  /** How much game time the timeline and the recording hold. Default 30 seconds. */
  readonly keep?: Duration | undefined;
  /** The most brains with which it records, which it must do to go back in time. Default 2,000; 0 is never. */
  readonly recordUpTo?: number | undefined;
  /** As for `load`. Without it, going back stops where a brain last came or went. */
  readonly spawn?: Spawner | undefined;
  /** Called after each move through the past, and on coming back, for the game to bring its own objects into line. */
  readonly onSeek?: (() => void) | undefined;
}

/** An inspector that is attached to a runtime. */
export interface Inspector {
  /** Its element in the page. */
  readonly element: HTMLElement;
  readonly time: TimeControls;
  open: boolean;
  /** The id of the brain that it shows. */
  chosen: string | undefined;
  /** Takes it out of the page, and lets the game go on from the moment that is showing. `dispose` detaches it too. */
  detach(): void;
}

const KEYS = ["parent", "open", "hotkey", "overlay", "keep", "recordUpTo", "spawn", "onSeek"];

/**
 * Attaches a panel to the page that shows a runtime's brains, with their recent past to scrub through. Throws outside a
 * browser.
 *
 * @example
 * ```ts
 * import type { Runtime } from "watchword";
 * import { attachInspector, createOverlay } from "watchword/devtools";
 *
 * declare const ai: Runtime;
 *
 * attachInspector(ai, { overlay: createOverlay(ai), open: false }); // F2 opens it.
 * ```
 */
export function attachInspector(ai: Runtime, options: InspectorOptions = {}): Inspector {
  checkRuntime("attachInspector", ai);
  checkOptions("attachInspector: options", options, KEYS);
  const { parent, open = true, hotkey = "F2", overlay, recordUpTo = 2000, spawn, onSeek } = options;
  const keep = toMillis(options.keep ?? "30 seconds", "attachInspector: keep");
  checkBoolean("attachInspector: open", open);
  checkAmount("attachInspector: recordUpTo", recordUpTo);
  if (hotkey !== false) checkName("attachInspector: hotkey", hotkey);
  if (overlay !== undefined)
    checkObject("attachInspector: overlay.layers", checkObject("attachInspector: overlay", overlay).layers);
  if (spawn !== undefined) checkFunction("attachInspector: spawn", spawn);
  if (onSeek !== undefined) checkFunction("attachInspector: onSeek", onSeek);
  if (typeof document === "undefined" || !document.body)
    throw new Error("attachInspector: there is no page to show it in. Call it in a browser, once the body is there.");
  if (parent !== undefined && parent?.nodeType !== Node.ELEMENT_NODE)
    refuse("attachInspector: parent", parent, "an element");

  const time = new LiveTime(ai, { keep, recordUpTo, spawn }, onSeek);
  const panel = new Panel(
    { ai, time, history: time.history, payloads: time.causes.payloads, overlay },
    { parent, open, hotkey },
  );
  const close = (): void => {
    panel.remove();
    time.close();
  };
  const watch = ai.events$.subscribe({ complete: close });

  return {
    element: panel.element,
    time,
    get open() {
      return panel.choices.open;
    },
    set open(open) {
      panel.choose({ open: checkBoolean("open", open) });
    },
    get chosen() {
      return panel.choices.chosen;
    },
    set chosen(id) {
      panel.choose({ chosen: id === undefined ? id : checkName("chosen", id) });
    },
    detach() {
      watch.unsubscribe();
      close();
    },
  };
}
