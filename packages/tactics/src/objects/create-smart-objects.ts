import {
  checkAmount,
  checkFunction,
  checkName,
  checkObject,
  checkOptions,
  checkRuntime,
  checkVec,
  listNames,
  show,
} from "@watchword/checks";
import type { Brain, ErrorOf, Runtime, ServicesOf, ValueOf, Wait } from "@watchword/core";
import type { Legs, Superseded, Unreachable } from "@watchword/space";
import { Surroundings, type SurroundingsOptions } from "../surroundings.ts";
import { workQueueIn } from "../work-queue.ts";
import type { NoneFree, ObjectGone } from "./errors.ts";
import { readPlaced, type PlacedObject } from "./from-level.ts";
import { ObjectSystem } from "./object-system.ts";
import {
  isTwin,
  KEYS,
  readObject,
  readSlots,
  readTags,
  slotCount,
  type SmartObject,
  type SmartObjectOptions,
} from "./smart-object.ts";
import { useObject, type ObjectBehaviour, type UseOptions } from "./use.ts";

/** What the smart objects of one kind have in common. */
export interface ObjectKind<Host = unknown> {
  /** Each object has these as well as its own. */
  readonly tags?: readonly string[] | undefined;
  /** For objects that give none. */
  readonly slots?: SmartObject["slots"] | undefined;
  readonly within?: number | undefined;
  /** What a brain does once it is there. It may be a generator. */
  readonly use?: ObjectBehaviour<Host> | undefined;
}

/** The options of `createSmartObjects`. */
export interface SmartObjectsOptions<Host = unknown> extends Omit<SurroundingsOptions, "blocked"> {
  /** The kinds of object, by name. They are code, and so are not saved. */
  readonly kinds?: Readonly<Record<string, ObjectKind<Host>>> | undefined;
}

/** The system that keeps a runtime's smart objects. */
export interface SmartObjects {
  /** Adds an object, and returns its id. Throws if it brings an `id` that is taken. */
  add(object: SmartObjectOptions): string;
  /** Adds those of `level.objects` whose class is a kind, or that have the property `tags`, and returns their ids. If one is wrong, it adds none. With `up: "y"`, the level's y becomes z. */
  addFromLevel(objects: readonly PlacedObject[]): string[];
  /** Changes what is given, and keeps the rest: to move an object, disable it or change its data. Throws if there is none of that id. */
  set(id: string, changes: Partial<Omit<SmartObjectOptions, "id" | "kind">>): void;
  /** Takes an object away, and returns whether there was one with that id. */
  remove(id: string): boolean;
  get(id: string): SmartObject | undefined;
  /** Returns the objects that have a tag, or all, in the order of their ids. */
  list(tag?: string): SmartObject[];
  /** Returns the id of the brain that has claimed each of an object's slots, or undefined for one that is free. */
  usersOf(id: string): (string | undefined)[];
  /**
   * Claims the free object with a tag that is nearest on foot, walks there, and uses it. It returns what the behaviour does.
   * The claim is released however the wait ends, and is kept during a reaction.
   */
  use<Result = unknown>(
    legs: Legs,
    tag: string,
    options?: UseOptions<Result>,
  ): Wait<
    ValueOf<() => Result>,
    NoneFree | ObjectGone | Unreachable | Superseded | ErrorOf<() => Result>,
    ServicesOf<() => Result>
  >;
}

/** An instance of a class, which an exact save does not copy, so that a behaviour's generator is given it anew. */
class User<Host> {
  constructor(
    readonly brain: Brain,
    readonly legs: Legs,
    readonly host = brain.host as Host,
  ) {}
}

function readKinds<Host>(kinds: SmartObjectsOptions<Host>["kinds"]): Map<string, ObjectKind<Host>> {
  const entries = Object.entries(checkObject("createSmartObjects: kinds", kinds ?? {}));
  for (const [name, kind] of entries) {
    const what = `createSmartObjects: kinds[${show(checkName("createSmartObjects: the name of a kind", name))}]`;
    const { tags = [], slots = 1, within = 0, use } = checkOptions(what, kind, ["tags", "slots", "within", "use"]);
    readTags(`${what}.tags`, tags);
    readSlots(`${what}.slots`, slots);
    checkAmount(`${what}.within`, within);
    if (use !== undefined) checkFunction(`${what}.use`, use);
  }
  return new Map(entries as [string, ObjectKind<Host>][]);
}

/**
 * Adds smart objects to a runtime: beds, benches, turrets and doors that brains claim, walk to and use. An object's kind
 * brings the behaviour, so a new kind needs no change to any brain.
 *
 * @example
 * ```ts
 * import { sleep, type Runtime } from "watchword";
 * import type { Legs } from "watchword/space";
 * import { createSmartObjects } from "watchword/tactics";
 *
 * declare const ai: Runtime;
 * const objects = createSmartObjects(ai, { kinds: { bed: { tags: ["rest"], use: () => sleep("8 seconds") } } });
 * objects.add({ kind: "bed", position: { x: 4, y: 2 } });
 *
 * function* rest(legs: Legs) {
 *   yield* objects.use(legs, "rest", { queue: "10 seconds" });
 * }
 * ```
 */
export function createSmartObjects<Host = unknown>(ai: Runtime, options: SmartObjectsOptions<Host> = {}): SmartObjects {
  checkRuntime("createSmartObjects", ai);
  checkOptions("createSmartObjects: options", options, ["kinds", "walls", "up", "radius"]);
  const kinds = readKinds(options.kinds);

  function kindOf(what: string, name: string | undefined): ObjectKind<Host> {
    if (name === undefined || kinds.has(name)) return kinds.get(name!) ?? {};
    throw new TypeError(
      `${what} is ${show(name)}, but there is no such kind. ${listNames(name, "kinds", [...kinds.keys()])}`,
    );
  }

  const surroundings = new Surroundings("createSmartObjects", ai, options);
  const system = new ObjectSystem(ai, surroundings, workQueueIn(ai), kindOf);
  const { catalogue } = system;
  ai.use(system);
  system.queue.preparations.push(() => system.callQueue());

  /** Checks a new object, whose id may be yet to make up. */
  function read(what: string, given: SmartObjectOptions): SmartObject {
    const { id = "?", kind: name, tags = [], slots, within, position } = checkObject(what, given) as SmartObjectOptions;
    checkVec(`${what}.position`, position);
    checkOptions(what, given, KEYS);
    const kind = kindOf(`${what}.kind`, name);
    if (given.id !== undefined && catalogue.get(id) && !ai.loading)
      throw new Error(`${what}: the id ${show(id)} is taken. Remove the old object first, or give another id.`);
    const all = [...(kind.tags ?? []), ...readTags(`${what}.tags`, tags)];
    if (all.length === 0 && name === undefined)
      throw new TypeError(`${what} has no kind and no tags, so no brain could ask for it.`);
    return readObject(what, { ...given, id, tags: all, slots: slots ?? kind.slots, within: within ?? kind.within });
  }

  function insert(object: SmartObject, isNamed: boolean): string {
    let { id } = object;
    if (ai.loading) return isNamed ? id : (catalogue.list().find((other) => isTwin(other, object))?.id ?? id);
    while (!isNamed && (id === object.id || catalogue.get(id)))
      id = `${object.kind ?? object.tags[0]}-${++catalogue.named}`;
    catalogue.add(Object.freeze({ ...object, id }));
    return id;
  }

  return {
    add: (object) => insert(read("add: the object", object), object.id !== undefined),
    addFromLevel(placed) {
      const checked = readPlaced(placed, [...kinds.keys()], surroundings.up).map(
        ([what, given]) => [read(what, given), given.id !== undefined] as const,
      );
      // Those with names go first, so that no id that is made up takes one of theirs.
      for (const [object, isNamed] of checked) if (isNamed) insert(object, true);
      return checked.map(([object, isNamed]) => (isNamed ? object.id : insert(object, false)));
    },
    set(id, changes) {
      const what = `Object ${show(id)}: changes`;
      const old = catalogue.get(checkName("set: the id", id));
      if (ai.loading) return;
      if (!old) throw new Error(`set: there is no object ${show(id)}.`);
      checkOptions(what, changes, ["tags", "position", "facing", "slots", "within", "enabled", "data"]);
      const given = Object.entries(changes).filter(([, value]) => value !== undefined);
      const object = readObject(what, { ...old, ...Object.fromEntries(given) });
      const inherited = changes.tags && kindOf(what, old.kind).tags;
      catalogue.put(inherited ? readObject(what, { ...object, tags: [...inherited, ...object.tags] }) : object);
    },
    remove(id) {
      checkName("remove: the id", id);
      return !ai.loading && catalogue.delete(id);
    },
    get: (id) => catalogue.get(id),
    list: (tag) => catalogue.list(tag),
    usersOf(id) {
      const object = catalogue.get(id);
      return Array.from(
        { length: object ? slotCount(object) : 0 },
        (_, slot) => catalogue.holderOf(id, slot)?.brain.id,
      );
    },
    use: (legs, tag, useOptions = {}) =>
      useObject(system, legs, tag, useOptions, (claim, brain: Brain) =>
        kinds.get(claim.object.kind!)?.use?.(claim, new User<Host>(brain, legs)),
      ),
  };
}
