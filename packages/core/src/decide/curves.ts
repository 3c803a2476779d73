import { checkArray, checkFinite, refuse } from "@watchword/checks";

/**
 * A response curve, which turns an input such as a distance into a score. NaN stays NaN, so that `best` and `utility`
 * can name the option at fault.
 */
export type Curve = (value: number) => number;

/** The curve that is 0 up to `from`, 1 from `to` on, and has `shape` between. */
function between(name: string, from: number, to: number, shape: Curve): Curve {
  const span = checkFinite(`curves.${name}: to`, to) - checkFinite(`curves.${name}: from`, from);
  if (span === 0) refuse(`curves.${name}: to`, to, "different from from");
  return (value) => shape(Math.min(1, Math.max(0, (value - from) / span)));
}

const ease: Curve = (x) => x * x * (3 - 2 * x);

/**
 * Creates response curves, which turn inputs into scores for `utility` and `best`. `linear`, `quadratic`, `root` and
 * `smooth` go from 0 at `from` to 1 at `to`, and are level outside; `to` may be the lower.
 *
 * @example
 * ```ts
 * import { curves } from "watchword/decide";
 *
 * const urgeToFlee = curves.linear(50, 10); // 0 at 50 health or more, and 1 at 10 or less.
 * console.log(urgeToFlee(20)); // Prints: 0.75
 * ```
 */
export const curves = {
  /** Returns a straight line. */
  linear: (from: number, to: number): Curve => between("linear", from, to, (x) => x),
  /** Returns a curve that is slow at first, for what matters only near its extreme. */
  quadratic: (from: number, to: number): Curve => between("quadratic", from, to, (x) => x * x),
  /** Returns a curve that is fast at first, for diminishing returns. */
  root: (from: number, to: number): Curve => between("root", from, to, Math.sqrt),
  /** Returns an S-curve (smoothstep): a soft threshold half way. */
  smooth: (from: number, to: number): Curve => between("smooth", from, to, ease),
  /** Returns a curve that is 1 half way, and 0 at both ends and beyond: a sweet spot. */
  bell: (from: number, to: number): Curve => between("bell", from, to, (x) => ease(1 - Math.abs(2 * x - 1))),
  /** Returns straight lines through `[value, score]` points in rising order of value, level outside them. */
  through(...points: readonly (readonly [value: number, score: number])[]): Curve {
    if (points.length < 2) throw new TypeError("curves.through needs at least two points.");
    const knots = points.map((point, index) => {
      const what = `curves.through: point ${index + 1}`;
      const [x, y] = checkArray(what, point);
      return { x: checkFinite(`${what}'s value`, x), y: checkFinite(`${what}'s score`, y) };
    });
    const late = knots.findIndex(({ x }, index) => x <= (knots[index - 1]?.x ?? -Infinity));
    if (late >= 0) refuse(`curves.through: point ${late + 1}'s value`, knots[late]!.x, "above the one before");
    return (value) => {
      const next = knots.findIndex(({ x }) => !(x <= value));
      if (next < 0) return knots.at(-1)!.y;
      const [a, b] = [knots[Math.max(0, next - 1)]!, knots[Math.max(1, next)]!];
      return a.y + (b.y - a.y) * Math.max(0, (value - a.x) / (b.x - a.x));
    };
  },
};
