import { createServer, type RequestListener } from "node:http";
import { CloseCode, defineRoom, defineServer, matchMaker, Room, type Client } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Redis } from "ioredis";
import { createMemoryStore, createRedisStore, type ZoneStore } from "watchword/server";
import { MAX_PLAYERS, openGame, TICK_RATE, type Game } from "./game.ts";
import { explainListenError } from "./listen-error.ts";
import { ZONES, type ZoneName } from "./map.ts";
import type { Options } from "./options.ts";
import { FULL, MAX_MESSAGES_PER_SECOND, readInput } from "./protocol.ts";
import type { Seat } from "./seats.ts";

type Visitor = Client<{ userData: Seat }>;

/** The room of one zone. Its first client creates it, on the process that has the fewest, and its last one ends it. */
const roomOf = (name: ZoneName, store: ZoneStore) =>
  class extends Room<{ client: Visitor }> {
    override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
    #game: Game | undefined;

    override async onCreate(): Promise<void> {
      let last = performance.now();
      const game = (this.#game = await openGame(name, store));
      if (!game) throw new Error(`The zone "${name}" is still held by another room. Try again in a moment.`);

      this.onMessage("*", (client: Visitor, type, message) => {
        const input = type === "input" && readInput(message);
        if (input) client.userData!.input = input;
        else if (type === "name" && typeof message === "string") game.rename(client.userData!, message);
        else
          this.kickClient(
            client.sessionId,
            CloseCode.WITH_ERROR,
            "Only input { x, y, whistle } and a name are accepted.",
          );
      });
      // Twice a tick, since a timer that comes a little early would find no tick due.
      this.setTimestep(() => {
        const before = last;
        const frame = game.update((last = performance.now()) - before);
        if (frame) this.broadcast("frame", frame);
        if (game.zone.status === "lost") void this.disconnect(CloseCode.SERVER_SHUTDOWN);
      }, 500 / TICK_RATE);
    }

    override onJoin(client: Visitor, options: { token?: unknown } | null): void {
      // Not `maxClients`: a room that is full is locked, and the next client would try to create a second one.
      if (this.clients.length > MAX_PLAYERS) throw new Error(FULL);
      const { id, token } = (client.userData = this.#game!.join(options?.token));
      client.send("welcome", { id, token });
    }

    override onLeave({ userData }: Visitor, code?: number): void {
      if (userData) this.#game!.leave(userData, code === CloseCode.CONSENTED || code === CloseCode.WITH_ERROR);
    }

    override async onDispose(): Promise<void> {
      await this.#game?.close();
    }
  };

/** A connection whose calls wait out an outage. Colyseus leaves some failures unhandled, which would end the process. */
const patient = (redis: Redis): Redis => redis.duplicate({ maxRetriesPerRequest: null }).on("error", () => {});

/** Serves the rooms, and `page` at the root. On SIGINT or SIGTERM, Colyseus disposes each room, which saves it. */
export async function serve(options: Options, redis: Redis | undefined, page: RequestListener): Promise<void> {
  const store = redis ? createRedisStore(redis) : createMemoryStore();
  const http = createServer();
  matchMaker.controller.exposedMethods = ["joinOrCreate"];
  const server = defineServer({
    rooms: Object.fromEntries(ZONES.map((name) => [name, defineRoom(roomOf(name, store))])),
    express: (app) => void app.get("/", page),
    transport: new WebSocketTransport({ server: http }),
    presence: redis && new RedisPresence(patient(redis)),
    driver: redis && new RedisDriver(patient(redis)),
    publicAddress: options.publicAddress,
    greet: false,
  });
  // If the port is taken, the transport's own listener prints a stack trace, and `listen` never settles.
  http.removeAllListeners("error");
  await new Promise((resolve, reject) => {
    http.once("error", (cause) => reject(new Error(explainListenError(cause, options), { cause })));
    server.listen(options.port, options.host).then(resolve, reject);
  });
  http.on("error", (error) => console.error(error));
}
