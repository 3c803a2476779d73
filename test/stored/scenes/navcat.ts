import { addOffMeshConnection, OffMeshConnectionDirection } from "navcat";
import { bakeNavMesh, createNavMovement } from "watchword/navcat";
import { castOf } from "./parts.ts";

const square = (y) => [0, y, 0, 0, y, 8, 8, y, 8, 8, y, 0];

/** Two floors and a ladder. After a second, one walker is on that, two are passing each other, and one waits for a search. */
export function floors({ ai }) {
  const navMesh = bakeNavMesh({ positions: [0, 3].flatMap(square), indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7] });
  const direction = OffMeshConnectionDirection.BIDIRECTIONAL;
  addOffMeshConnection(navMesh, { start: [2, 0, 1], end: [2, 3, 1], radius: 0.5, direction, flags: 1, area: 2 });
  const movement = createNavMovement(ai, { navMesh, searchBudget: 1 });
  const walker = ([x, y, z], run) => ({
    host(brain) {
      const pose = { position: { x, y, z }, facing: { x: 0, y: 0, z: 1 } };
      return { pose, legs: movement.add(brain, { pose, speed: 2, turnRate: 3 }) };
    },
    run: ({ host }) => run(host.legs),
  });
  const to = (x, y, z) => (legs) => legs.moveTo({ x, y, z });
  const hare = { x: 0, y: 0, z: 7 };
  const hound = (x) => walker([x, 0, 7], (legs) => legs.follow(() => hare));
  return {
    cast: castOf({
      climber: walker([1, 0, 1], to(6, 3, 6)),
      east: walker([1, 0, 4], to(7, 0, 4)),
      west: walker([6, 0, 4], to(1, 0, 4)),
      near: hound(5),
      far: hound(7),
    }),
    place: (ms) => Object.assign(hare, { x: 1 + (ms % 3000) / 500, z: ms % 1000 === 0 ? 5.5 : 7 }),
  };
}
