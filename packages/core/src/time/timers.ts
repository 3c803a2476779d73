/** An alarm's `due` while it is not set. */
export const UNSET = -1;

/** Something to do on a given tick. */
export interface Alarm {
  /** The tick it is set for, or `UNSET`. Only `Timers` writes it. */
  due: number;
  ring(): void;
}

/** Ticks that are 2^32 apart share a span, which does no harm. */
const spanOf = (tick: number): number => tick >>> 8;

/** Alarms by tick. A tick with none due costs two look-ups at most, however many are set. */
export class Timers<A extends Alarm> {
  private readonly byTick = new Map<number, Set<A>>();
  /** How many ticks have alarms, in each span of 256. A look-up in a large map misses the cache, so most are spared. */
  private readonly bySpan = new Map<number, number>();

  /** `compare` orders the alarms of one tick; ties ring in the order in which they were set. */
  constructor(private readonly compare: (a: A, b: A) => number) {}

  set(alarm: A, due: number): void {
    alarm.due = due;
    const alarms = this.byTick.get(due);
    (alarms ?? this.open(due)).add(alarm);
  }

  clear(alarm: A): void {
    const alarms = this.byTick.get(alarm.due);
    if (alarms?.delete(alarm) && alarms.size === 0) this.drop(alarm.due);
    alarm.due = UNSET;
  }

  ring(tick: number): void {
    const alarms = this.bySpan.has(spanOf(tick)) && this.byTick.get(tick);
    if (!alarms) return;
    this.drop(tick);
    for (const alarm of [...alarms].sort(this.compare)) {
      if (alarm.due !== tick) continue; // An earlier alarm has cleared this one.
      alarm.due = UNSET;
      alarm.ring();
    }
  }

  private open(tick: number): Set<A> {
    const alarms = new Set<A>();
    this.byTick.set(tick, alarms);
    this.count(spanOf(tick), 1);
    return alarms;
  }

  private drop(tick: number): void {
    this.byTick.delete(tick);
    this.count(spanOf(tick), -1);
  }

  private count(span: number, change: number): void {
    const ticks = (this.bySpan.get(span) ?? 0) + change;
    if (ticks > 0) this.bySpan.set(span, ticks);
    else this.bySpan.delete(span);
  }
}
