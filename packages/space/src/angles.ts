import { checkFinite } from "@watchword/checks";

/** Converts an angle in degrees to radians, which is what Watchword takes everywhere. */
export function degrees(angle: number): number {
  return (checkFinite("degrees: the angle", angle) / 180) * Math.PI;
}

/** The Taylor series of cos x (`first` = 1) or of sin x / x (`first` = 2), which to π/4 is exact to the last bit or so. */
function series(x: number, first: 1 | 2): number {
  let sum = 1;
  for (let n = first + 16; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return sum;
}

/** The cosine of `angle` less `quarters` quarter turns. */
function turned(angle: number, quarters: number): number {
  const nearest = Math.round(angle / (Math.PI / 2));
  const rest = angle - nearest * (Math.PI / 2);
  const quadrant = (((nearest - quarters) % 4) + 4) % 4;
  const size = quadrant % 2 === 0 ? series(rest, 1) : rest * series(rest, 2);
  return quadrant === 1 || quadrant === 2 ? 0 - size : size;
}

/** Returns the cosine of an angle, like `Math.cos` but with the same bits in every JavaScript engine. */
export function cos(angle: number): number {
  return turned(angle, 0);
}

/** Returns the sine of an angle, like `Math.sin` but with the same bits in every JavaScript engine. */
export function sin(angle: number): number {
  return turned(angle, 1);
}

/** The Taylor series of atan x, which to tan(π/8) is exact to the last bit or so. */
function arcSeries(x: number): number {
  let sum = 0;
  for (let n = 43; n > 0; n -= 2) sum = 1 / n - sum * x * x;
  return x * sum;
}

/** The angle of a slope from 0 to 1. */
function incline(slope: number): number {
  return slope < Math.SQRT2 - 1 ? arcSeries(slope) : Math.PI / 4 + arcSeries((slope - 1) / (slope + 1));
}

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

/** Returns the angle of the direction (x, y), like `Math.atan2` but with the same bits in every JavaScript engine. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  let angle: number;
  // Two zeros or two infinities have no ratio.
  if (rise === run) angle = rise === 0 ? 0 : Math.PI / 4;
  else angle = rise < run ? incline(rise / run) : Math.PI / 2 - incline(run / rise);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}
