import { Client, type Room } from "@colyseus/sdk";
import type { ZoneName } from "../map.ts";
import type { Frame, Input, Welcome } from "../protocol.ts";

/** A client's connection to one zone. */
export interface Link {
  readonly room: Room;
  readonly welcome: Welcome;
  /** The host and port of the process that runs the zone. */
  readonly address: string;
  /** Gives the close code, once the connection has ended. */
  readonly ended: Promise<number>;
  steer(input: Input): void;
  rename(name: string): void;
}

/** Joins a zone through any process of the fleet. With no token, that is as a new player. */
export async function link(
  server: string,
  zone: ZoneName,
  token: string | undefined,
  onFrame: (frame: Frame) => void,
): Promise<Link> {
  let address = "";
  const client = new Client(server, { urlBuilder: (url) => ((address = url.host), url.href) });
  const room = await client.joinOrCreate(zone, { token });
  // Colyseus would try the same process again, and that may be dead. Joining anew finds the zone wherever it is.
  room.reconnection.enabled = false;
  room.onMessage("frame", onFrame);
  const ended = new Promise<number>((resolve) => room.onLeave(resolve));
  const welcome = await new Promise<Welcome>((resolve, reject) => {
    room.onMessage("welcome", resolve);
    void ended.then((code) => reject(new Error(`The connection has ended with the code ${code}.`)));
  });
  return {
    room,
    welcome,
    address,
    ended,
    steer: (input) => room.send("input", input),
    rename: (name) => room.send("name", name),
  };
}
