import { refuse } from "@watchword/checks";
import { observable, Subscription, UnsubscriptionError, type Subscribable, type Unsubscribable } from "rxjs";
import type { Connections } from "../brain/streams.ts";
import { shield, type Report } from "./channel.ts";

function methodOf(object: unknown, key: PropertyKey): (() => unknown) | undefined {
  const method = (object as Record<PropertyKey, unknown> | null | undefined)?.[key];
  return typeof method === "function" ? (method as () => unknown) : undefined;
}

/** The interop key comes first, since a Redux store also has a `subscribe` that takes no observer. */
function subscribableOf(what: string, source: unknown): Subscribable<unknown> {
  const stream = methodOf(source, observable)?.call(source) ?? source;
  if (methodOf(stream, "subscribe")) return stream as Subscribable<unknown>;
  const remedy = "For a DOM element or an event emitter, use fromEvent from rxjs; for a promise or an iterable, from.";
  return refuse(what, source, "an Observable", remedy);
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
