/** A zone's save, with the parcels that have come and gone since the one before. */
export interface Checkpoint {
  /** Counts from 1 in each term. */
  readonly serial: number;
  /** The save's JSON text. */
  readonly saved: string;
  /** Parcels to take out of this zone's inbox, since their brains have been adopted. */
  readonly taken: readonly string[];
  /** Parcels to add to the end of other zones' inboxes, since their brains have been released. */
  readonly sent: readonly { readonly to: string; readonly parcel: string }[];
}

/**
 * Keeps each zone's last save, its inbox and its lease, for all processes. Each call must happen whole or not at all.
 * A term is one owner's time with a zone: it ends with the next claim that succeeds, and not when its lease runs out.
 * Leases are in milliseconds. A call that has timed out is made again, so the first may land after later ones.
 */
export interface ZoneStore {
  /** Begins a term that is unlike any before, and returns the last save. Returns undefined while another's lease runs. */
  claim(zone: string, lease: number): Promise<{ readonly term: string; readonly saved?: string } | undefined>;
  /** Sets the lease anew, or ends it with 0, and returns the inbox, oldest first. Returns undefined if the term is over. */
  renew(zone: string, term: string, lease: number): Promise<readonly string[] | undefined>;
  /** Stores a checkpoint, unless this term has stored that serial already. Returns false if the term is over. */
  write(zone: string, term: string, checkpoint: Checkpoint): Promise<boolean>;
}
