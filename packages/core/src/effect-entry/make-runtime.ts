import { checkObject, refuse } from "@watchword/checks";
import * as Effect from "effect/Effect";
import { identity } from "effect/Function";
import * as Layer from "effect/Layer";
import type { Scope } from "effect/Scope";
import type { Brain } from "../brain/brain.ts";
import type { AnyDefinition, Definition, TriggerTable } from "../chart/definition.ts";
import type { Noting } from "../chart/services.ts";
import { createRuntime } from "../create-runtime.ts";
import type { Spawner } from "../persistence/resolve-brains.ts";
import type { Runtime, SpawnOptions } from "../persistence/runtime.ts";
import type { Save } from "../persistence/save/format.ts";
import type { LoadOptions } from "../persistence/save/load.ts";
import type { RuntimeOptions } from "../runtime-options.ts";
import type { CheckedSpawner, Provided } from "./provided.ts";

/** A `Runtime` that knows which Effect services it has. The compiler refuses it a brain that needs any other. */
export interface EffectRuntime<Services> extends Runtime {
  /** Creates a brain, as any runtime does, if its services are all there. */
  spawn<
    Mood extends string,
    Triggers extends TriggerTable,
    Blackboard,
    Host,
    Given extends Host = Host,
    States = unknown,
    Reactions = unknown,
  >(
    definition: Definition<Mood, Triggers, Blackboard, Host> &
      Noting<States, Reactions> &
      NoInfer<Provided<{ states: States; reactions: Reactions }, Services>>,
    ...options: SpawnOptions<Host, Given>
  ): Brain<Mood, Triggers, Blackboard, Given>;
  /** Restores a save, as any runtime does, if the services of all that `spawn` may return are there. */
  load<Made extends ReturnType<Spawner>>(
    saved: Save | string,
    options?: Omit<LoadOptions, "spawn"> & { readonly spawn?: CheckedSpawner<Made, Services> | undefined },
  ): void;
  /** Hot-reloads a definition, as any runtime does, if its services are all there. */
  redefine<Of extends AnyDefinition>(
    definition: Of & NoInfer<Provided<Of, Services>>,
    options?: Parameters<Runtime["redefine"]>[1],
  ): number;
  /** Returns `spawn` as it is, once the compiler has checked it as `load`'s. It is for `adopt`, `replay` and zones. */
  spawner<Made extends ReturnType<Spawner>>(spawn: CheckedSpawner<Made, Services>): Spawner;
}

/**
 * Creates a runtime whose brains have the services of `layer`. Closing the scope disposes it, waits for its brains'
 * finalizers, and then releases the layer. The options are those of `createRuntime`.
 *
 * The compiler finds the services that bodies, reactions, arms and nested machines need, and checks them at `spawn`,
 * `redefine` and `load`. An annotation hides them: write `satisfies State<…>`, give `Machine` its fourth argument, and
 * pass the runtime on as an `EffectRuntime`. A service that is hidden and missing faults the brain.
 *
 * @example
 * ```ts
 * import * as Context from "effect/Context";
 * import * as Effect from "effect/Effect";
 * import * as Layer from "effect/Layer";
 * import { defineBrain } from "watchword";
 * import { makeRuntime } from "watchword/effect";
 *
 * class Bell extends Context.Service<Bell, { readonly ring: Effect.Effect<void> }>()("Bell") {}
 *
 * const sexton = defineBrain({ name: "sexton", initial: "toll", states: { toll: { run: Bell.use((bell) => bell.ring) } } });
 *
 * const game = Effect.gen(function* () {
 *   const ai = yield* makeRuntime(Layer.succeed(Bell, { ring: Effect.sync(() => console.log("Dong")) }));
 *   ai.spawn(sexton); // Prints: Dong
 * });
 * await Effect.runPromise(Effect.scoped(game));
 * ```
 */
export function makeRuntime<Services, E, R>(
  layer: Layer.Layer<Services, E, R>,
  options: Omit<RuntimeOptions, "services"> = {},
): Effect.Effect<EffectRuntime<Services>, E, R | Scope> {
  const unchecked: unknown = layer;
  if (!Layer.isLayer(unchecked))
    refuse("makeRuntime: the layer", layer, "a Layer", "For no services, give Layer.empty.");
  const { services: given } = checkObject("makeRuntime: options", options);
  if (given !== undefined) refuse("makeRuntime: services", given, "left out", "Merge them into the layer.");
  return Effect.flatMap(Layer.build(layer), (services) =>
    Effect.acquireRelease(
      Effect.sync(
        () => Object.assign(createRuntime({ ...options, services }), { spawner: identity }) as EffectRuntime<Services>,
      ),
      // `dispose` throws what `onError` has thrown, and the finalizers must be waited for even so.
      (ai) =>
        Effect.ensuring(
          Effect.sync(() => ai.dispose()),
          Effect.promise(() => ai.finalized()),
        ),
    ),
  );
}
