import { defineBrain } from "../../index.ts";
import { stage, triggers } from "../../stage.fixture.ts";

/** A definition named "test" whose first state is its initial one. */
export const define = (states, rest = {}) =>
  defineBrain({ name: "test", triggers, initial: Object.keys(states)[0], states, ...rest });

/** A new stage with `ai`'s save loaded through JSON. `make` gets that stage, and gives the definition of its brains. */
export function reload(ai, make, { migrate, ...options } = {}) {
  const fresh = stage(options);
  const definition = make(fresh);
  fresh.ai.load(JSON.parse(JSON.stringify(ai.save())), { spawn: () => ({ definition }), migrate });
  return { ...fresh, brain: fresh.ai.get("x") };
}

/** A stage with one brain, "x". */
export function begin(make, options) {
  const first = stage(options);
  return { ...first, brain: first.ai.spawn(make(first), { id: "x" }) };
}
