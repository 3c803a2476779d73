import { messageOf } from "@watchword/checks";
import type { Runtime } from "@watchword/core";
import { Causes } from "../inspector/time/causes.ts";
import { History } from "../inspector/time/history.ts";
import type { Contents } from "../viewer/contents.ts";

/** Follows a run as an inspector would, so that its page has every change and its cause before any is played. */
export class Chronicle {
  private history: History | undefined;

  /** Call it before anything happens in the run. */
  readonly watch = (ai: Runtime): void => {
    const history = (this.history = new History(ai, Infinity));
    const causes = new Causes(ai);
    ai.events$.subscribe((event) => (event.type === "load" ? history.rewind() : history.add(event, causes.of(event))));
  };

  /** All that has happened, with its causes, as plain data. */
  events(): Contents["events"] {
    const history = this.history!;
    return history.all().map((event) => ({
      ...event,
      ...(event.type === "fault" && { error: messageOf(event.error) }),
      cause: history.causes.get(event),
    }));
  }
}
