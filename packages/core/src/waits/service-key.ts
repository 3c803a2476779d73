import type { Key } from "effect/Context";

/**
 * Stands for a service in `Context.add` and `Context.getOrUndefined`, which know it by its key alone. Effect's own tags would
 * bring much into every game, such as its real clock and its parser of durations.
 */
export const serviceKey = <Service>(key: string): Key<never, Service> => ({ key }) as Key<never, Service>;
