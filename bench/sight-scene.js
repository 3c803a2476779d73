// 10,000 guards, 1,000 moving targets and 4,000 walls in a square of 1,000 units, or a share of that.
import { seeded } from "./seeded.js";

export const SIGHT = { range: 20, halfAngle: Math.PI / 3 };

export function makeScene(scale) {
  const random = seeded(1);
  const size = 1000 * Math.sqrt(scale);
  const many = (count, make) => Array.from({ length: count * scale }, make);
  const place = () => ({ x: random() * size, y: random() * size });
  const direction = (angle = random() * 2 * Math.PI) => ({ x: Math.cos(angle), y: Math.sin(angle) });
  return {
    size,
    guards: many(10_000, () => ({ position: place(), facing: direction() })),
    targets: many(1000, () => ({ position: place(), facing: direction() })),
    walls: many(4000, place).map((min) => ({ min, max: { x: min.x + 1 + random() * 5, y: min.y + 1 + random() * 5 } })),
  };
}

/** As far as one goes in a tenth of a second at 5 units a second. */
export function move({ targets, size }) {
  for (const { position, facing } of targets) {
    position.x = (position.x + facing.x / 2 + size) % size;
    position.y = (position.y + facing.y / 2 + size) % size;
  }
}
