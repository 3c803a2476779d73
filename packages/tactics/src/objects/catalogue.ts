import { allTags, slotCount, type SmartObject } from "./smart-object.ts";

const byId = (a: SmartObject, b: SmartObject): number => (a.id < b.id ? -1 : 1);
const keyOf = (id: string, slot: number): string => `${slot} ${id}`;

/** A runtime's smart objects, and who holds their slots. */
export class Catalogue<Holder> {
  /** How many ids it has made up. */
  named = 0;
  private readonly objects = new Map<string, SmartObject>();
  private readonly tagged = new Map<string, { readonly objects: Set<string>; sorted: string[] | undefined }>();
  private readonly holders = new Map<string, Holder>();

  get(id: string): SmartObject | undefined {
    return this.objects.get(id);
  }

  /** In the order of their ids, so that no answer depends on the order in which they came. */
  list(tag?: string): SmartObject[] {
    if (tag === undefined) return [...this.objects.values()].sort(byId);
    const group = this.tagged.get(tag);
    return group ? (group.sorted ??= [...group.objects].sort()).map((id) => this.objects.get(id)!) : [];
  }

  put(object: SmartObject): void {
    const old = this.objects.get(object.id);
    this.objects.set(object.id, object);
    this.retag(object.id, old ? allTags(old) : [], allTags(object));
  }

  delete(id: string): boolean {
    const old = this.objects.get(id);
    if (old) this.retag(id, allTags(old), []);
    return this.objects.delete(id);
  }

  replaceAll(objects: readonly SmartObject[]): void {
    this.objects.clear();
    this.tagged.clear();
    for (const object of objects) this.put(object);
  }

  /** Whether a slot is there to be used, be it held or not. */
  offers(id: string, slot: number): boolean {
    const object = this.objects.get(id);
    return !!object?.enabled && slot < slotCount(object);
  }

  holderOf(id: string, slot: number): Holder | undefined {
    return this.holders.get(keyOf(id, slot));
  }

  setHolder(id: string, slot: number, holder: Holder | undefined): void {
    if (holder === undefined) this.holders.delete(keyOf(id, slot));
    else this.holders.set(keyOf(id, slot), holder);
  }

  freeSlots(object: SmartObject): number[] {
    const slots = Array.from({ length: object.enabled ? slotCount(object) : 0 }, (_, slot) => slot);
    return slots.filter((slot) => !this.holderOf(object.id, slot));
  }

  hasFree(tag: string): boolean {
    for (const id of this.tagged.get(tag)?.objects ?? [])
      for (let slot = 0; this.offers(id, slot); slot++) if (!this.holderOf(id, slot)) return true;
    return false;
  }

  private retag(id: string, before: readonly string[], after: readonly string[]): void {
    for (const tag of new Set([...before, ...after])) {
      if (before.includes(tag) === after.includes(tag)) continue;
      const objects = this.tagged.get(tag)?.objects ?? new Set();
      if (!objects.delete(id)) objects.add(id);
      if (objects.size > 0) this.tagged.set(tag, { objects, sorted: undefined });
      else this.tagged.delete(tag);
    }
  }
}
