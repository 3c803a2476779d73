import { Observable, Subject, Subscription, type Observer, type OperatorFunction } from "rxjs";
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
    return (plain ? new ShieldedObservable(piped, this.report) : piped) as Observable<never>;
  }
}

export class SubjectChannel<T> implements Channel<T> {
  private readonly subject = new Subject<T>();
  readonly events$: Observable<T>;

  constructor(report: Report) {
    this.events$ = new ShieldedObservable(this.subject, report);
  }

  get observed(): boolean {
    return this.subject.observed;
  }

  publish(event: T): void {
    this.subject.next(event);
  }

  close(): void {
    this.subject.complete();
  }
}
