import type { Brain, Runtime, Spawner } from "@watchword/core";
import { describe, isCollection, isPending, pathTo, readHost, walkHost, type HostData } from "./host-data.ts";

/** A call of a method or a setter, on a host or on something that it leads to. */
export interface HostCall {
  /** The id of the brain through whose host the method was found. */
  readonly brain: string;
  /** Such as `host.purse.add`. */
  readonly path: string;
  /** Such as `host.purse.add(10)`. */
  readonly text: string;
  /** It returned a wait or a promise, so a load is meant to make it again. */
  pending: boolean;
  /** What it returned, as text, unless that was undefined. */
  answer?: string;
}

/** What has passed between hosts and their callers. */
export interface Traffic {
  readonly calls: HostCall[];
  /** What each call and each getter first gave, by its text. */
  readonly answers: Map<string, string | undefined>;
}

/** The data of hosts, by the ids of their brains. */
export type HostsData = ReadonlyMap<string, HostData>;

export const readHosts = (brains: readonly Brain[]): HostsData =>
  new Map(brains.map(({ id, host }) => [id, readHost(host)]));

type Method = (...args: unknown[]) => unknown;
type Property = { value?: unknown; get?: Method; set?: Method };

/** An object's own properties, and those of its classes, but not those that all objects have. */
function propertiesOf(object: object): Map<string, Property> {
  const properties = new Map<string, Property>();
  for (let owner: object | null = object; owner;) {
    const next = Object.getPrototypeOf(owner) as object | null;
    if (owner !== object && next === null) break;
    for (const [key, property] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (key !== "constructor" && !properties.has(key)) properties.set(key, property);
    }
    owner = next;
  }
  return properties;
}

/**
 * Notes the calls on the hosts of a runtime's brains. It wraps methods where they stand, as a test's spy does: a Proxy
 * round a host would have another identity, and no access to private fields.
 */
export class HostWatch {
  private traffic: Traffic = { calls: [], answers: new Map() };
  private readonly watched = new Set<unknown>();
  private readonly undo: (() => void)[] = [];

  constructor(ai: Runtime) {
    for (const { id, host } of ai.brains()) this.watch(id, host);
    ai.events$.subscribe((event) => {
      if (event.type === "transition" && event.from === null) this.watch(event.brain, ai.get(event.brain)?.host);
    });
  }

  /** Returns a spawner whose hosts are watched too. */
  spawner(spawn: Spawner): Spawner {
    return (saved) => {
      const recipe = spawn(saved);
      const source = recipe?.host;
      if (source === undefined) return recipe;
      const host = (brain: Brain): unknown =>
        this.watch(saved.id, typeof source === "function" ? (source as Method)(brain) : source);
      return { ...recipe, host };
    };
  }

  /** Returns the traffic since the last `take`. */
  take(): Traffic {
    const { traffic } = this;
    this.traffic = { calls: [], answers: new Map() };
    return traffic;
  }

  /** Leaves every host as it was found. */
  stop(): void {
    for (const undo of this.undo.splice(0)) undo();
  }

  private watch(brain: string, host: unknown): unknown {
    walkHost(host, (value, path, open) => {
      if (!open || isCollection(value) || this.watched.has(value)) return;
      this.watched.add(value);
      for (const [key, property] of propertiesOf(value as object)) {
        const wrapped = this.wrap(brain, pathTo(path, key), property);
        if (wrapped) this.replace(value as object, key, { ...property, ...wrapped });
      }
    });
    return host;
  }

  private wrap(brain: string, path: string, { value, get, set }: Property): Property | undefined {
    const spy = (method: Method, word: (args: string) => string, acts: boolean): Method =>
      new Proxy(method, {
        apply: (_, self, args: unknown[]) => {
          const { calls, answers } = this.traffic;
          const call: HostCall = {
            brain,
            path,
            text: word(args.map((arg) => describe(arg)).join(", ")),
            pending: false,
          };
          if (acts) calls.push(call);
          const result = Reflect.apply(method, self, args);
          call.pending = isPending(result);
          if (result !== undefined) call.answer = describe(result);
          if (!answers.has(call.text)) answers.set(call.text, call.answer);
          return result;
        },
      });
    if (typeof value === "function") return { value: spy(value as Method, (args) => `${path}(${args})`, true) };
    if (!get && !set) return undefined;
    return {
      ...(get && { get: spy(get, () => path, false) }),
      ...(set && { set: spy(set, (arg) => `${path} = ${arg}`, true) }),
    };
  }

  /** Puts a wrapped property on the object itself, without a change to its keys. A frozen object refuses that. */
  private replace(object: object, key: string, property: Property): void {
    const own = Object.getOwnPropertyDescriptor(object, key);
    if (!Reflect.defineProperty(object, key, own ? property : { ...property, enumerable: false, configurable: true }))
      return;
    this.undo.push(() => {
      if (Object.getOwnPropertyDescriptor(object, key)?.value !== property.value) return; // The game has replaced it.
      if (own) Reflect.defineProperty(object, key, own);
      else Reflect.deleteProperty(object, key);
    });
  }
}
