import { refuse } from "@watchword/checks";
import {
  from,
  observable,
  Subscription,
  UnsubscriptionError,
  type ObservableInput,
  type Subscribable,
  type Unsubscribable,
} from "rxjs";
import type { Connections } from "../brain/streams.ts";
import { shield, type Report } from "./channel.ts";

/** Takes anything with a `subscribe` that accepts an observer, and whatever RxJS's `from` takes, except a string. */
function subscribableOf(what: string, source: unknown): Subscribable<unknown> {
  const object = (Object(source) === source ? source : {}) as Record<PropertyKey, unknown>;
  // A Redux store has a `subscribe` of another kind, beside the standard way to observe it.
  if (typeof object.subscribe === "function" && !object[observable]) return source as Subscribable<unknown>;
  try {
    return from(object as unknown as ObservableInput<unknown>);
  } catch {
    return refuse(what, source, "an Observable", "For a DOM element or an event emitter, use fromEvent from rxjs.");
  }
}

export class Subscriptions implements Connections {
  private readonly all = new Subscription();

  constructor(private readonly report: Report) {}

  add(what: string, source: unknown, next: (value: unknown) => void): Unsubscribable {
    const { all, report } = this;
    const stream = subscribableOf(what, source);
    if (all.closed) return Subscription.EMPTY;
    const connection = new Subscription();
    all.add(connection);
    const observer = {
      next: (value: unknown) => (connection.closed ? undefined : next(value)),
      complete: () => connection.unsubscribe(),
      error(error: unknown) {
        connection.unsubscribe();
        report(error);
      },
    };
    connection.add(stream.subscribe(shield(observer, report)));
    return connection;
  }

  close(): void {
    try {
      this.all.unsubscribe();
    } catch (error) {
      for (const cause of error instanceof UnsubscriptionError ? error.errors : [error]) this.report(cause);
    }
  }
}
