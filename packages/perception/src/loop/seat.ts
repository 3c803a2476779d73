import type { Brain, Trigger } from "@watchword/core";
import { listenerOf, type Listener } from "@watchword/core/parts";
import { forgotten, lost, lostSight, noticed, sighted } from "../triggers.ts";
import { AWAKE, RESTING, STEADY, STOPPED, type Shift, type ShiftMember } from "./shift.ts";

/** The triggers that a sample can raise for any brain. Each has the bit of its index in a mask. */
const MASKED: readonly Trigger<unknown>[] = [lostSight, sighted, noticed, lost, forgotten];

/** A brain's place in the loop, and what the loop knows of it without asking. */
export class Seat {
  /** Which tick of the interval is its own. */
  slot = 0;
  shift: Shift<ShiftMember> | undefined = undefined;
  index = 0;
  state = AWAKE;
  /** The mask of the triggers that the brain has been found to ignore since its last turn. */
  private ignored = 0;

  private readonly listener: Listener;

  constructor(readonly brain: Brain) {
    this.listener = listenerOf(brain);
    this.listener.observer = this;
    this.refresh();
  }

  refresh(): void {
    const { state } = this;
    this.ignored = 0;
    this.become(this.listener.status !== "running" ? STOPPED : state === STEADY || state === RESTING ? STEADY : AWAKE);
  }

  /** Something has changed that the next sample must take in. */
  wake(): void {
    if (this.state !== STOPPED) this.become(AWAKE);
  }

  /** Whether the brain would hear a trigger. While it would not, only the first call after its turn asks it. */
  protected heeds(trigger: Trigger<unknown>): boolean {
    const bit = 1 << MASKED.indexOf(trigger);
    if (!(this.ignored & bit) && this.listener.hears(trigger)) return true;
    this.ignored |= bit;
    return false;
  }

  protected become(state: number): void {
    if (this.shift && state !== this.state) this.shift.states[this.index] = state;
    this.state = state;
  }
}
