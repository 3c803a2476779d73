import type { Observable, Unsubscribable } from "rxjs";

/** A stream of events, published synchronously. */
export interface Channel<T> {
  readonly events$: Observable<T>;
  readonly observed: boolean;
  publish(event: T): void;
  close(): void;
}

/** The streams that are connected to one brain. */
export interface Connections {
  /** Hands each value of `source` to `next`. Throws, naming the source as `what`, if it is no stream. */
  add(what: string, source: unknown, next: (value: unknown) => void): Unsubscribable;
  /** Ends all of them, and any that is added later. */
  close(): void;
}

/** What the kernel needs of a library of streams. The errors of sources and subscribers go to `onError`. */
export interface Streams {
  createChannel<T>(): Channel<T>;
  createConnections(): Connections;
}
