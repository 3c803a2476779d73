import { Observable, Subscription, type Observer, type OperatorFunction, type Subscriber } from "rxjs";
import type { Channel } from "../brain/streams.ts";

export type Report = (error: unknown) => void;
type Sink<T> = Partial<Observer<T>> | ((value: T) => void) | null;

/** An observer whose errors go to `report`. RxJS would rethrow them from a real timer. */
export function shield<T>(observer: Partial<Observer<T>>, report: Report): Observer<T> {
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      report(error);
    }
  };
  return {
    next: (value) => attempt(() => observer.next?.(value)),
    error: (error: unknown) => attempt(() => (observer.error ? observer.error(error) : report(error))),
    complete: () => attempt(() => observer.complete?.()),
  };
}

/** Shields its subscribers, and those of whatever is piped from it. */
class ShieldedObservable<T> extends Observable<T> {
  constructor(
    source: Observable<T>,
    private readonly report: Report,
  ) {
    super((subscriber) => source.subscribe(subscriber));
  }

  override subscribe(
    sink?: Sink<T>,
    error?: ((error: unknown) => void) | null,
    complete?: (() => void) | null,
  ): Subscription {
    // An operator's subscriber passes its errors downstream by itself.
    if (sink instanceof Subscription) return super.subscribe(sink as Partial<Observer<T>>);
    const observer = sink && typeof sink === "object" ? sink : { next: sink, error, complete };
    return super.subscribe(shield(observer as Partial<Observer<T>>, this.report));
  }

  override pipe(...operators: OperatorFunction<never, unknown>[]): Observable<never> {
    const piped = super.pipe(...(operators as []));
    // Anything but a plain Observable, such as a connectable one, has methods that must not be hidden.
    const plain = Object.getPrototypeOf(piped) === Observable.prototype;
    return (plain ? shielded(piped, this.report) : piped) as Observable<never>;
  }
}

const shielded = <T>(source: Observable<T>, report: Report): Observable<T> => new ShieldedObservable(source, report);

/** A `Subject` would do the same, and add 0.6 kB to every game. */
export class ObservableChannel<T> implements Channel<T> {
  private readonly subscribers = new Set<Subscriber<T>>();
  private closed = false;
  readonly events$: Observable<T>;

  constructor(report: Report) {
    const source = new Observable<T>((subscriber) => {
      if (this.closed) return subscriber.complete();
      this.subscribers.add(subscriber);
      return () => this.subscribers.delete(subscriber);
    });
    this.events$ = shielded(source, report);
  }

  get observed(): boolean {
    return this.subscribers.size > 0;
  }

  publish(event: T): void {
    // It goes to those who are there now, and not to one who subscribes on hearing it.
    for (const subscriber of [...this.subscribers]) subscriber.next(event);
  }

  close(): void {
    this.closed = true;
    for (const subscriber of this.subscribers) subscriber.complete();
  }
}
