import { START, zoneAt, ZONES, type ZoneName } from "../map.ts";
import { FULL, isToken, type Frame, type Input, type Welcome } from "../protocol.ts";
import { link, type Link } from "./link.ts";

/** After so many frames from every zone without its player, that one is gone, and the client begins anew. */
const GONE = 60;
const RETRY_MS = 500;
/** A process that hangs, or whose machine has died, closes no connection. A zone that is silent for so long is given up. */
const SILENCE_MS = 10_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A client's connections to all zones. Each gets its input, and the one that has its player acts on that. */
export interface Session {
  readonly links: ReadonlyMap<ZoneName, Link>;
  /** How the last break in play ended: with the same player, or a new one. The page clears it once it has been read. */
  news: "resumed" | "forgotten" | undefined;
  /** Why a zone is not joined, if one was lost or has refused. */
  trouble(): "offline" | "full" | undefined;
  /** Its player's id. */
  id(): string | undefined;
  /** Sends the input, if it has changed. */
  steer(input: Input): void;
  /** Names its player, and those that follow it in this tab. */
  rename(name: string): void;
  /** Gives up its player, for a new one. */
  beginAnew(): void;
}

/** The player that this tab had before a reload. */
function storedPlayer(): Welcome | undefined {
  try {
    const stored = JSON.parse(sessionStorage.getItem("player") ?? "null") as Welcome | null;
    return stored && isToken(stored.token) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Joins every zone, and joins it again whenever it is lost, through this page's process or any other that it has met. */
export function startSession(onFrame: (zone: ZoneName, frame: Frame) => void): Session {
  const links = new Map<ZoneName, Link>();
  const servers = new Set([location.origin]);
  const missed = new Map<ZoneName, number>();
  const troubles = new Map<ZoneName, "offline" | "full">();
  let me = storedPlayer();
  let input: Input = { x: 0, y: 0, whistle: false };
  let wasCut = false;

  const session: Session = {
    links,
    news: undefined,
    trouble: () => [...troubles.values()][0],
    id: () => me?.id,
    steer(next) {
      if (JSON.stringify(next) === JSON.stringify(input)) return;
      input = next;
      for (const { steer } of links.values()) steer(input);
    },
    rename(name) {
      sessionStorage.setItem("name", name);
      for (const { rename } of links.values()) rename(name);
    },
    beginAnew() {
      me = session.news = undefined;
      wasCut = false;
      sessionStorage.removeItem("player");
      for (const { room } of links.values()) void room.leave();
    },
  };

  function receive(zone: ZoneName, frame: Frame): void {
    onFrame(zone, frame);
    if (frame.figures.some(({ id }) => id === me?.id)) {
      missed.clear();
      if (!wasCut || links.size < ZONES.length) return;
      session.news = "resumed";
      wasCut = false;
      return;
    }
    missed.set(zone, (missed.get(zone) ?? 0) + 1);
    if (me && ZONES.every((zone) => links.has(zone) && missed.get(zone)! > GONE)) {
      session.beginAnew();
      session.news = "forgotten";
    }
  }

  async function visit(zone: ZoneName, server: string): Promise<void> {
    const token = me?.token;
    let heard = true;
    const joined = await link(server, zone, token, (frame) => {
      heard = true;
      receive(zone, frame);
    });
    troubles.delete(zone);
    // The player may have been given up while this zone was being joined.
    if (token !== me?.token) return void joined.room.leave();
    sessionStorage.setItem("player", JSON.stringify((me = joined.welcome)));
    servers.add(`${location.protocol}//${joined.address}`);
    links.set(zone, joined);
    joined.steer(input);
    if (token === undefined) joined.rename(sessionStorage.getItem("name") ?? "");
    const ended = joined.ended.then(() => true);
    while (heard) {
      heard = false;
      if (await Promise.race([ended, pause(SILENCE_MS)])) break;
    }
    joined.room.connection.close();
    links.delete(zone);
    missed.clear();
    if (me?.token !== joined.welcome.token) return;
    troubles.set(zone, "offline");
    wasCut = true;
  }

  async function stayIn(zone: ZoneName): Promise<never> {
    for (let turn = 0; ; turn++) {
      if (me || zone === zoneAt(START)) {
        await visit(zone, [...servers][turn % servers.size]!).catch((error: Error) => {
          troubles.set(zone, error.message === FULL ? "full" : "offline");
          console.warn(error);
        });
      }
      await pause(RETRY_MS);
    }
  }

  for (const zone of ZONES) void stayIn(zone);
  return session;
}
