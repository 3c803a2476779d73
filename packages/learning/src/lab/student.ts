const HALVINGS = 60;

/**
 * The chance that Student's t is above √freedom × tan θ, given cos θ. It is half of sin θ × Σ c(k) cosᵏ θ, for
 * k = freedom, freedom + 2 and so on, where c(0) = 1, c(1) = 2 / π and c(k + 2) = c(k) × (k + 1) / (k + 2).
 */
function tailAt(cos: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  let term = isOdd ? (2 / Math.PI) * cos : 1;
  let total = 0;
  for (let k = isOdd ? 1 : 0; total + term > total; k += 2) {
    if (k >= freedom) total += term;
    term *= (cos * cos * (k + 1)) / (k + 2);
  }
  return (Math.sqrt(1 - cos * cos) * total) / 2;
}

/** The value that Student's t exceeds with the chance `tail`, which is below a half. Its bits are the same in every engine. */
export function studentsT(tail: number, freedom: number): number {
  let [low, high] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const cos = (low + high) / 2;
    if (tailAt(cos, freedom) < tail) low = cos;
    else high = cos;
  }
  return Math.sqrt(freedom * (1 - high * high)) / high;
}
