import type { IfAny, ServicesOfReactions, ServicesOfStates } from "../chart/services.ts";
import type { Spawner } from "../persistence/resolve-brains.ts";

/** The Effect services that a definition's bodies and reactions need: `BrainServices<typeof merchant>`. */
export type BrainServices<Of> = Of extends { readonly states: infer States; readonly reactions?: infer Reactions }
  ? ServicesOfStates<States> | ServicesOfReactions<Reactions>
  : never;

/** Asks nothing of a definition whose services are all there. Any other lacks this key, which the compiler quotes. */
export type Provided<Of, Services> = IfAny<
  Exclude<BrainServices<Of>, Services>,
  { readonly "needs a service that the runtime's layer lacks": Exclude<BrainServices<Of>, Services> }
>;

/** A `Spawner` that returns `Made`, all of whose definitions have their services. */
export type CheckedSpawner<Made extends ReturnType<Spawner>, Services> = ((...saved: Parameters<Spawner>) => Made) &
  NoInfer<Provided<Made["definition"], Services>>;
