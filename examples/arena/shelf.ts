import { Campaign, type CampaignOptions } from "./campaign.ts";

type Mode = CampaignOptions["mode"];

/** The key under which a mode's campaign is stored. */
export const slotOf = (mode: Mode): string => `watchword arena ${mode}`;

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Keeps one campaign for each mode, from visit to visit. */
export interface Shelf {
  take(mode: Mode): Campaign | undefined;
  put(campaign: Campaign): void;
}

/** `storage` is asked for at each use, since a browser can refuse even that. Play then goes on, and `warn` is told. */
export function createShelf(storage: () => Pick<Storage, "getItem" | "setItem">, warn: (text: string) => void): Shelf {
  /** What the storage would not take lasts for this visit. */
  const unstored = new Map<string, string>();

  function read(slot: string): string | null {
    try {
      return unstored.get(slot) ?? storage().getItem(slot);
    } catch {
      return null;
    }
  }

  function write(slot: string, text: string): void {
    try {
      storage().setItem(slot, text);
      unstored.delete(slot);
    } catch (error) {
      unstored.set(slot, text);
      warn(`What the enemies learn will not outlast this page, as the browser will not store it. ${messageOf(error)}`);
    }
  }

  return {
    take(mode) {
      const text = read(slotOf(mode));
      if (text === null) return undefined;
      try {
        return Campaign.load(mode, text);
      } catch (error) {
        const aside = `${slotOf(mode)}, unreadable`;
        warn(`The stored ${mode} cannot be read, and is set aside in local storage as "${aside}". ${messageOf(error)}`);
        write(aside, text);
        return undefined;
      }
    },
    put: (campaign) => write(slotOf(campaign.options.mode), campaign.save()),
  };
}
