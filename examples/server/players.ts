import { defineBrain, trigger, type Brain, type BrainOf } from "watchword";
import type { World } from "watchword/guard";
import type { Target } from "watchword/perception";
import type { Pose } from "watchword/space";
import { isFree, START } from "./map.ts";
import { HEALTH, type Input } from "./protocol.ts";
import type { Seats } from "./seats.ts";

/** Metres a second, by mood. */
const SPEEDS = { free: 5, reeling: 2.5 };
/** In milliseconds: how long a player waits for a client that has gone silent, and the time between two whistles. */
const PATIENCE = 30_000;
const BREATH = 1500;

/** A guard's blow has landed. */
export const struck = trigger("struck");

/** A player is a brain too, so that it is saved with the guards who chase it, and changes zone together with them. */
export const player = defineBrain({
  name: "player",
  triggers: { struck },
  blackboard: () => ({ whistled: -Infinity, unattended: 0, name: "", health: HEALTH }),
  timestamps: ["whistled"],
  initial: "free",
  states: {
    free: { on: { struck: { do: ({ blackboard }) => void blackboard.health--, to: "reeling" } } },
    reeling: {
      after: [
        { delay: 400, if: ({ blackboard }) => blackboard.health <= 0, to: "caught" },
        { delay: 400, to: "free" },
      ],
    },
    // It stays until its client leaves, so that a reload finds the ending too.
    caught: {},
  },
});

/** A player's brain. */
export type Player = BrainOf<typeof player>;

/** Takes one axis at a time, so that it slides along a wall. */
function walk({ position, facing }: Pose, speed: number, input: Input, seconds: number): void {
  const length = Math.sqrt(input.x * input.x + input.y * input.y);
  if (length < 0.01) return;
  Object.assign(facing, { x: input.x / length, y: input.y / length });
  for (const axis of ["x", "y"] as const) {
    const stride = facing[axis] * Math.min(length, 1) * speed * seconds;
    if (isFree({ ...position, [axis]: position[axis] + stride })) position[axis] += stride;
  }
}

/** Adds the system that moves players by their input, and gives the function that builds a player's host. */
export function addPlayers(
  { ai, movement, perception }: World,
  seats: Pick<Seats, "inputOf" | "nameOf">,
  onWhistle: (id: string) => void,
): (brain: Brain) => { readonly pose: Pose } {
  const bodies = new Map<Player, { readonly pose: Pose; readonly target: Target }>();

  function steer(brain: Player, pose: Pose): void {
    const { id, blackboard } = brain;
    const input = seats.inputOf(id);
    blackboard.name = seats.nameOf(id) ?? blackboard.name;
    blackboard.unattended = input ? 0 : blackboard.unattended + 1;
    if (!input) return blackboard.unattended > ai.ticksIn(PATIENCE) ? brain.despawn() : undefined;
    if (brain.mood === "caught") return;
    walk(pose, SPEEDS[brain.mood], input, 1 / ai.tickRate);
    if (input.whistle && ai.now() - blackboard.whistled >= BREATH) {
      blackboard.whistled = ai.now();
      perception.noise({ source: id, position: pose.position });
      onWhistle(id);
    }
  }

  ai.use({
    name: "players",
    start() {
      for (const [brain, { pose, target }] of bodies) {
        target.sensable = brain.mood !== "caught";
        steer(brain, pose);
      }
    },
    remove(brain) {
      bodies.get(brain as Player)?.target.remove();
      bodies.delete(brain as Player);
    },
  });

  return (brain) => {
    const pose = { position: { ...START }, facing: { x: 1, y: 0 } };
    // These legs never walk. They make the player solid, and carry its pose in saves and from zone to zone.
    movement.add(brain, { pose, speed: 0 });
    bodies.set(brain as Player, { pose, target: perception.addTarget({ id: brain.id, pose }) });
    return { pose };
  };
}
