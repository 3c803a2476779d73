/** The keys and indices that lead to a value. */
export type Path = readonly (string | number)[];

const MAX_STEPS = 24;
const MAX_KEY = 64;

/** A path as JavaScript would write it: `guards[0].brain`. `root` is the text of the path before it. */
export function formatPath(path: Path, root = ""): string {
  const steps = path.slice(0, MAX_STEPS).map((step) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[\w$]+$/.test(step) && step.length <= MAX_KEY ? `.${step}` : `[${JSON.stringify(step.slice(0, MAX_KEY))}]`;
  });
  return (root ? root + steps.join("") : steps.join("").replace(/^\./, "")) + (path.length > MAX_STEPS ? "…" : "");
}
