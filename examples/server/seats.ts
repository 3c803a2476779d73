import { createHash, randomBytes } from "node:crypto";
import { tidyName } from "./names.ts";
import { isToken, type Input, type Welcome } from "./protocol.ts";

/** A client's place in a zone. Its player may be in another. */
export interface Seat extends Welcome {
  input: Input;
}

/** Makes a seat, with a new token if it is given none. An id follows from its token, so any process can check one. */
export function createSeat(token: unknown = randomBytes(16).toString("hex")): Seat {
  if (!isToken(token))
    throw new TypeError("The token must be the 32 hexadecimal digits from a welcome. For a new player, give none.");
  const id = createHash("sha256").update(token).digest("hex").slice(0, 16);
  return { id, token, input: { x: 0, y: 0, whistle: false } };
}

const isActive = ({ input }: Seat): boolean => input.x !== 0 || input.y !== 0 || input.whistle;

/** A zone's seats, by player. A player has several if its tab has been duplicated, and any of them can steer. */
export class Seats {
  readonly #players = new Map<string, { seats: Seat[]; name?: string }>();

  add(seat: Seat): void {
    const player = this.#players.get(seat.id);
    this.#players.set(seat.id, { ...player, seats: [seat, ...(player?.seats ?? [])] });
  }

  /** Says whether that was its player's last seat. */
  remove(seat: Seat): boolean {
    const player = this.#players.get(seat.id);
    if (!player) return false;
    player.seats = player.seats.filter((other) => other !== seat);
    return player.seats.length === 0 && this.#players.delete(seat.id);
  }

  /** The input of the newest seat that has a key down. There is none for a player with no seat. */
  inputOf(id: string): Input | undefined {
    const seats = this.#players.get(id)?.seats;
    return (seats?.find(isActive) ?? seats?.[0])?.input;
  }

  rename({ id }: Seat, name: string): void {
    const player = this.#players.get(id);
    if (player) player.name = tidyName(name);
  }

  /** The name last asked for. It is kept here, since the player may be on its way from another zone. */
  nameOf(id: string): string | undefined {
    return this.#players.get(id)?.name;
  }
}
