import type { ZoneStore } from "./store.ts";

interface Shelf {
  term: number;
  leased: boolean;
  serial: number;
  saved?: string;
  readonly inbox: string[];
}

/** Creates a store for the zones of one process. It ends with that process, so a lease lasts until its zone is closed. */
export function createMemoryStore(): ZoneStore {
  const shelves = new Map<string, Shelf>();

  function shelfOf(zone: string): Shelf {
    if (!shelves.has(zone)) shelves.set(zone, { term: 0, leased: false, serial: 0, inbox: [] });
    return shelves.get(zone)!;
  }

  return {
    claim(zone) {
      const shelf = shelfOf(zone);
      if (shelf.leased) return Promise.resolve(undefined);
      Object.assign(shelf, { term: shelf.term + 1, leased: true, serial: 0 });
      return Promise.resolve({ term: String(shelf.term), saved: shelf.saved });
    },
    renew(zone, term, lease) {
      const shelf = shelfOf(zone);
      if (term !== String(shelf.term)) return Promise.resolve(undefined);
      shelf.leased = lease > 0;
      return Promise.resolve([...shelf.inbox]);
    },
    write(zone, term, { serial, saved, taken, sent }) {
      const shelf = shelfOf(zone);
      if (term !== String(shelf.term)) return Promise.resolve(false);
      if (serial > shelf.serial) {
        Object.assign(shelf, { serial, saved });
        for (const parcel of taken)
          if (shelf.inbox.includes(parcel)) shelf.inbox.splice(shelf.inbox.indexOf(parcel), 1);
        for (const { to, parcel } of sent) shelfOf(to).inbox.push(parcel);
      }
      return Promise.resolve(true);
    },
  };
}
