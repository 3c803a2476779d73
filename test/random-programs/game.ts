// The game that random programs run in. It writes down each call on a host.
import { createRuntime, TimedOut } from "watchword";
import { createLock } from "watchword/decide";

/** Text that tells any two values of a program apart, and shows which objects are one and the same. */
function show(value, seen = []) {
  if (value instanceof Error) return value instanceof TimedOut ? "TimedOut" : `${value.name}: ${value.message}`;
  if (typeof value !== "object" || value === null) return typeof value === "string" ? `"${value}"` : String(value);
  if (seen.includes(value)) return `#${seen.indexOf(value)}`;
  seen.push(value);
  const entries = Symbol.iterator in value ? [...value.entries()] : Object.entries(value);
  return `${value.constructor.name}(${entries.map(([key, part]) => `${key}: ${show(part, seen)}`).join(", ")})`;
}

/** A small whole number that depends on all of a value. */
const size = (value) => [...show(value)].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 7;

const newGoods = () => ({
  crates: [
    { id: "oak", n: 4 },
    { id: "ash", n: 5 },
  ],
  stock: [1, 2, 3],
});

/** A runtime whose story begins on the tick `start`, and is added to `story`. `goods` is what each host owns, by id. */
export function createGame(story, { start = 0, goods = { x: newGoods(), y: newGoods() } } = {}) {
  const warnings = [];
  const tell = (...words) => story.push([ai.tick - start, ...words].join(" "));
  const ai = createRuntime({
    tickRate: 10,
    onError: (error) => tell("fault", show(error)),
    onWarning: ({ message }) => warnings.push(message),
  });
  const lock = createLock(ai, { name: "lock" });
  const host = ({ id }) => ({
    ...goods[id],
    lock,
    size,
    crate: (index) => (tell(id, "crate", index), goods[id].crates[index]),
    note: (...values) => (tell(id, "note", show(values)), size(values)),
    delay: (mark, value) => (tell(id, "delay", mark, value), 100 + 100 * (value & 1)),
  });
  return { ai, host, goods, start, warnings, tell: (id) => tell(id, show([ai.get(id).blackboard, goods[id]])) };
}

/** Puts goods back as they were, in the same objects. */
export function restoreGoods(goods, earlier) {
  for (const [id, { crates, stock }] of Object.entries(earlier)) {
    crates.forEach((crate, index) => Object.assign(goods[id].crates[index], crate));
    goods[id].stock.splice(0, Infinity, ...stock);
  }
}
