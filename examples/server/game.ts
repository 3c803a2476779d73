import { createRuntime, type Brain, type Runtime, type Spawner } from "watchword";
import { createSquad, stealthGuard, stealthGuardHost } from "watchword/guard";
import { createPerception } from "watchword/perception";
import { openZone, type Zone, type ZoneStore } from "watchword/server";
import { createMovement, createWalls, type Vec } from "watchword/space";
import { poseOf, watchBorder } from "./border.ts";
import { BOUNDS, RADIUS, ROUTES, SIGHT, START, WALLS, zoneAt, type ZoneName } from "./map.ts";
import { nicknameOf } from "./names.ts";
import { addPlayers, player, struck, type Player } from "./players.ts";
import { FULL, type Figure, type Frame } from "./protocol.ts";
import { createSeat, Seats, type Seat } from "./seats.ts";
import { spawnPoint } from "./spawn-point.ts";

/** Ticks, and so frames, a second. */
export const TICK_RATE = 20;
/** A zone takes no new player while it has so many, those who wait for their clients included. */
export const MAX_PLAYERS = 64;

/** One zone of the game. It knows nothing of the network. */
export interface Game {
  readonly ai: Pick<Runtime, "get">;
  readonly zone: Pick<Zone, "status">;
  /** Seats a client. With no token, that is as a new player. */
  join(token: unknown): Seat;
  /** Names a seat's player. An empty name gives it back its nickname. */
  rename(seat: Seat, name: string): void;
  /** A player whose last client has not left `forGood` waits for it to come back. */
  leave(seat: Seat, forGood: boolean): void;
  /** Takes the real time that has passed, and gives what to show if a tick has run. */
  update(frameMs: number): Frame | undefined;
  close(): Promise<void>;
}

const isGuard = (id: string): boolean => Object.hasOwn(ROUTES, id);
const positionOf = (brain: Brain): Vec => poseOf(brain).position;

/** Picks what clients may know, field by field, so that nothing that is added to a brain can leak. */
function figureOf(brain: Brain): Figure {
  const { id, mood } = brain;
  const { position, facing } = poseOf(brain);
  const pose = [position.x, position.y, facing.x, facing.y] as const;
  if (isGuard(id)) return { id, kind: "guard", name: id, mood, pose };
  const { name, health } = (brain as Player).blackboard;
  return { id, kind: "player", name: name || nicknameOf(id), mood, health, pose };
}

/** Opens a zone from its last save. Gives undefined while another process holds it. */
export async function openGame(name: ZoneName, store: ZoneStore): Promise<Game | undefined> {
  const ai = createRuntime({ tickRate: TICK_RATE });
  const walls = createWalls(WALLS);
  const world = {
    ai,
    perception: createPerception(ai, { walls }),
    movement: createMovement(ai, { walls, radius: RADIUS, solid: true }),
    squad: createSquad(ai, { walls, bounds: BOUNDS }),
  };
  const seats = new Seats();
  const cues: Frame["cues"][number][] = [];

  const playerHost = addPlayers(world, seats, (id) => cues.push({ id, cue: "whistle" }));
  const guardHost = (id: string) =>
    stealthGuardHost(world, {
      pose: { position: { ...ROUTES[id]![0]! }, facing: { x: 1, y: 0 } },
      route: ROUTES[id],
      ...SIGHT,
      runSpeed: 4.2,
      onCue: (cue) => cues.push({ id, cue }),
      onStrike: (target) => ai.get(target)?.signal(struck),
    });
  const spawn: Spawner = ({ id, name }) =>
    name === player.name ? { definition: player, host: playerHost } : { definition: stealthGuard, host: guardHost(id) };

  function populate(): void {
    for (const [id, route] of Object.entries(ROUTES))
      if (zoneAt(route[0]!) === name) ai.spawn(stealthGuard, { id, host: guardHost(id) });
  }

  function welcomePlayer(id: string): void {
    if (name !== zoneAt(START)) throw new Error(`A new player begins in the zone "${zoneAt(START)}".`);
    const players = ai.brains().filter(({ id }) => !isGuard(id));
    if (players.length >= MAX_PLAYERS) throw new Error(FULL);
    const guards = ai.brains().filter(({ id }) => isGuard(id));
    const spot = spawnPoint(players.map(positionOf), guards.map(positionOf));
    Object.assign(positionOf(ai.spawn(player, { id, host: playerHost })), spot);
  }

  const zone = await openZone(ai, { name, store, spawn, populate });
  if (!zone) return undefined;
  return {
    ai,
    zone,
    join(token) {
      const seat = createSeat(token);
      if (token === undefined) welcomePlayer(seat.id);
      seats.add(seat);
      return seat;
    },
    rename: (seat, name) => seats.rename(seat, name),
    leave(seat, forGood) {
      if (seats.remove(seat) && forGood) ai.get(seat.id)?.despawn();
    },
    update(frameMs) {
      if (zone.update(frameMs) === 0) return undefined;
      watchBorder(ai, zone, name);
      return { figures: ai.brains().map(figureOf), cues: cues.splice(0) };
    },
    close: () => zone.close().finally(() => ai.dispose()),
  };
}
