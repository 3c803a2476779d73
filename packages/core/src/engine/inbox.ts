/** Results that came from outside between ticks, and land at the start of the next. */
export class Inbox {
  private entries: { readonly serial: number; readonly land: () => void }[] = [];

  add(serial: number, land: () => void): void {
    this.entries.push({ serial, land });
  }

  /** Lands them brain by brain in spawn order, and each brain's in the order in which they came. */
  land(): void {
    const { entries } = this;
    if (entries.length === 0) return;
    this.clear();
    for (const entry of entries.sort((a, b) => a.serial - b.serial)) entry.land();
  }

  clear(): void {
    this.entries = [];
  }
}
