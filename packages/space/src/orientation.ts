/** Shewchuk's bound on the relative error of a 2 × 2 determinant is 3.4e-16. */
export const ROUNDING = 1e-15;

/** A finite number times 2^1088, which is whole. */
function scaled(value: number): bigint {
  let shift = 1088n;
  for (; !Number.isInteger(value); shift -= 32n) value *= 0x100000000;
  return BigInt(value) << shift;
}

/**
 * Positive, negative or 0, by the side of the line from a to b that c lies on. The sign has no rounding error: where that
 * could have changed it, it is worked out in whole numbers.
 */
export function orientation(ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number {
  const left = (ay - cy) * (bx - cx);
  const right = (ax - cx) * (by - cy);
  const isSure = Math.abs(left - right) >= ROUNDING * Math.abs(left + right);
  if (isSure || !Number.isFinite(left + right)) return left - right;
  const [x, y] = [scaled(cx), scaled(cy)];
  return Math.sign(Number((scaled(ay) - y) * (scaled(bx) - x) - (scaled(ax) - x) * (scaled(by) - y)));
}
