import { allTags, byId, extentOf, slotCount, type SmartObject } from "./smart-object.ts";

/** The objects that have a tag, from the least x to the greatest, and the most that any of them extends. */
export interface Row {
  readonly objects: readonly SmartObject[];
  readonly extent: number;
}

/** A runtime's smart objects, and who holds their slots. */
export class Catalogue<Holder> {
  /** How many ids it has made up. */
  named = 0;
  /** Set by each change that may take a slot from its holder. Whoever has looked into that clears it. */
  changed = false;
  /** By tag, whether any slot is free, until the next change. */
  private readonly vacancies = new Map<string, boolean>();
  private readonly objects = new Map<string, SmartObject>();
  private readonly tagged = new Map<string, { readonly objects: Set<string>; row: Row | undefined }>();
  private readonly holders = new Map<string, Map<number, Holder>>();

  get(id: string): SmartObject | undefined {
    return this.objects.get(id);
  }

  /** In the order of their ids, so that no answer depends on the order in which they came. */
  list(tag?: string): SmartObject[] {
    return [...(tag === undefined ? this.objects.values() : this.rowOf(tag).objects)].sort(byId);
  }

  rowOf(tag: string): Row {
    const group = this.tagged.get(tag);
    if (!group) return { objects: [], extent: 0 };
    if (group.row) return group.row;
    const objects = Array.from(group.objects, (id) => this.objects.get(id)!);
    objects.sort((a, b) => a.position.x - b.position.x || byId(a, b));
    return (group.row = { objects, extent: objects.reduce((most, object) => Math.max(most, extentOf(object)), 0) });
  }

  put(object: SmartObject): void {
    const old = this.objects.get(object.id);
    this.objects.set(object.id, object);
    this.touch();
    this.retag(object.id, old ? allTags(old) : [], allTags(object));
  }

  /** Puts in a new object. Those who still hold an earlier one of its id have no hold on this. */
  add(object: SmartObject): void {
    this.holders.delete(object.id);
    this.put(object);
  }

  tags(): string[] {
    return [...this.tagged.keys()].sort();
  }

  delete(id: string): boolean {
    const old = this.objects.get(id);
    if (old) this.retag(id, allTags(old), []);
    this.touch();
    return this.objects.delete(id);
  }

  replaceAll(objects: readonly SmartObject[]): void {
    this.objects.clear();
    this.tagged.clear();
    this.touch();
    for (const object of objects) this.put(object);
  }

  /** Whether a slot is there to be used, be it held or not. */
  offers(id: string, slot: number): boolean {
    const object = this.objects.get(id);
    return !!object?.enabled && slot < slotCount(object);
  }

  holderOf(id: string, slot: number): Holder | undefined {
    return this.holders.get(id)?.get(slot);
  }

  setHolder(id: string, slot: number, holder: Holder | undefined): void {
    this.vacancies.clear();
    const slots = this.holders.get(id) ?? new Map<number, Holder>();
    if (holder !== undefined) this.holders.set(id, slots.set(slot, holder));
    else if (slots.delete(slot) && slots.size === 0) this.holders.delete(id);
  }

  freeSlots(object: SmartObject): number[] {
    const slots = Array.from({ length: object.enabled ? slotCount(object) : 0 }, (_, slot) => slot);
    return slots.filter((slot) => !this.holderOf(object.id, slot));
  }

  /** The first free slot of an object, if it has any. */
  firstFree(id: string): number | undefined {
    for (let slot = 0; this.offers(id, slot); slot++) if (!this.holderOf(id, slot)) return slot;
    return undefined;
  }

  hasFree(tag: string): boolean {
    if (!this.vacancies.has(tag)) this.vacancies.set(tag, this.findFree(tag));
    return this.vacancies.get(tag)!;
  }

  private findFree(tag: string): boolean {
    for (const id of this.tagged.get(tag)?.objects ?? []) if (this.firstFree(id) !== undefined) return true;
    return false;
  }

  private touch(): void {
    this.changed = true;
    this.vacancies.clear();
  }

  private retag(id: string, before: readonly string[], after: readonly string[]): void {
    for (const tag of new Set([...before, ...after])) {
      const objects = this.tagged.get(tag)?.objects ?? new Set();
      if (after.includes(tag)) objects.add(id);
      else objects.delete(id);
      if (objects.size > 0) this.tagged.set(tag, { objects, row: undefined });
      else this.tagged.delete(tag);
    }
  }
}
