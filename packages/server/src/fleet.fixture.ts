import { createRuntime, defineBrain, sleep } from "@watchword/core";
import { createMemoryStore, openZone } from "./index.ts";

export const LEASE = 2000;

export const scout = defineBrain({
  name: "scout",
  initial: "search",
  blackboard: () => ({ bag: undefined }),
  states: { search: { run: sleep("5 seconds"), done: "rest" }, rest: {} },
});

/** Lets all that waits only for promises run to its end. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** One store, and processes whose links to it can be tampered with. */
export function fleet() {
  const store = createMemoryStore();
  const errors = [];

  /** `setUp` adds systems to the runtime, and may give the definition of its brains. */
  async function start(name, ids = [], { setUp, onError, ...options } = {}) {
    const ai = createRuntime({ tickRate: 10, onError: onError ?? ((error) => errors.push(error.message)) });
    const definition = setUp?.(ai) ?? scout;
    const process = {
      ai,
      /** Gets a function that makes each call after the claim, and the name of that call. */
      link: (call) => call(),
      ids: () => ai.brains().map(({ id }) => id),
      expire: () => store.renew(name, term, 0),
      async run(frames) {
        for (let frame = 0; frame < frames; frame++) {
          process.zone.update(100);
          await settled();
        }
      },
    };
    let term;
    process.zone = await openZone(ai, {
      name,
      lease: LEASE,
      spawn: () => ({ definition }),
      populate: () => ids.forEach((id) => ai.spawn(definition, { id })),
      store: {
        async claim(...args) {
          const claim = await store.claim(...args);
          term = claim?.term;
          return claim;
        },
        renew: (...args) => process.link(() => store.renew(...args), "renew"),
        write: (...args) => process.link(() => store.write(...args), "write"),
      },
      ...options,
    });
    return process.zone && process;
  }

  return { errors, start, store };
}
