import {
  checkAmount,
  checkBrain,
  checkFinite,
  checkName,
  checkObject,
  checkOptions,
  checkPose,
  checkRuntime,
  checkVec,
  checkWhole,
  refuse,
  soundVec,
} from "@watchword/checks";
import type { Brain, Runtime } from "@watchword/core";
import { createLock } from "@watchword/core/decide";
import {
  copy,
  cos,
  distance,
  wallsIn,
  type Box,
  type Legs,
  type Pose,
  type Up,
  type Vec,
  type Wall,
  type Walls,
} from "@watchword/space";
import type { Comrade } from "./comrade.ts";
import { elbowRoom, type Footprint } from "./elbow-room.ts";
import { GroundGrid } from "./ground-grid.ts";
import { Hunts } from "./hunts.ts";
import { SearchMap, type View } from "./search-map.ts";
import { checkPackedDuty, checkSavedSquad, type Duty, type PackedDuty, type SavedSquad } from "./squad-save.ts";

/** Offers for places that are within so many cells of each other are about the same thing. */
const SAME_PLACE = 3;
/** How many units of walking count as much against a volunteer as one unit by which its way falls short. */
const SHORTFALL = 1000;

/** What `createSquad` takes. */
export interface SquadOptions {
  /** Its key in saves. Default `"guards"`. */
  readonly name?: string | undefined;
  /** The same as movement and perception have. */
  readonly walls?: readonly Wall[] | Walls | undefined;
  /** The axis that points up. Default: that of the walls, or `"z"`. */
  readonly up?: Up | undefined;
  /** Nobody is looked for outside this. The search's cells begin at its `min`. */
  readonly bounds?: Box | undefined;
  /** The side of those cells: no wider than the narrowest passage, so as a rule one tile. Default 1. */
  readonly cellSize?: number | undefined;
  /** How fast an intruder is taken to flee, in units per second. Default 4 cells. */
  readonly intruderSpeed?: number | undefined;
  /** How many may attack at once. Default 2. */
  readonly attackers?: number | undefined;
}

/** What `squad.add` takes. */
export interface MemberOptions {
  /** It clears from its search what is within `range` and `halfAngle` of this. */
  readonly pose: Pose;
  readonly range: number;
  readonly halfAngle: number;
  /** Without them it takes up no room, and is as near to a noise as the crow flies. */
  readonly legs?: Pick<Legs, "radius" | "pathTo"> | undefined;
}

/** Guards who attack in turns, send one of them to see about a noise, and share a search if they have the same news. */
export interface Squad {
  /** Takes a brain in. */
  add(brain: Brain, options: MemberOptions): Comrade;
  /** All its searches in one map: the cells' centres, with likelihoods that add up to 1. None while no hunt is on. */
  likelihood(): { readonly cellSize: number; readonly cells: { position: Vec; likelihood: number }[] };
}

interface Member extends View {
  readonly legs: MemberOptions["legs"];
}

/** The room that a guard takes up: none while its pose is spoilt. */
function footprintOf({ pose, legs }: Member): Footprint | undefined {
  const position = soundVec(pose, "position");
  return position && { position, radius: legs?.radius ?? 0 };
}

/** How hard it is for a guard to get to a place. It may be Infinity, as it is from a spoilt pose. */
function effort({ pose, legs }: Member, place: Vec): number {
  const position = soundVec(pose, "position");
  const straight = position ? distance(position, place) : Infinity;
  if (!position || straight === Infinity || !legs?.pathTo) return straight;
  const { status, points } = legs.pathTo(place);
  const walk = points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? position, point), 0);
  return status === "found" ? walk : walk + SHORTFALL * distance(points.at(-1) ?? position, place);
}

function checkSize(what: string, size: unknown): number {
  return checkFinite(what, size) > 0 ? (size as number) : refuse(what, size, "above 0");
}

function readBounds(bounds: Box | undefined): Box | undefined {
  if (bounds === undefined) return undefined;
  const { min, max } = checkObject("createSquad: bounds", bounds);
  return { min: copy(checkVec("createSquad: bounds.min", min)), max: copy(checkVec("createSquad: bounds.max", max)) };
}

const squads = new WeakMap<Runtime, readonly Squad[]>();

/** The squads that have been added to a runtime, for tools. */
export function squadsIn(ai: Runtime): readonly Squad[] {
  return squads.get(ai) ?? [];
}

const huntsOf = new WeakMap<Squad, Hunts>();

/** How many cells a squad's searches hold, as a measure of their memory. */
export function searchedCells(squad: Squad): number {
  return huntsOf.get(squad)?.size ?? 0;
}

/** Adds a squad to a runtime. */
export function createSquad(ai: Runtime, options: SquadOptions = {}): Squad {
  checkRuntime("createSquad", ai);
  checkOptions("createSquad: options", options, [
    "name",
    "walls",
    "up",
    "bounds",
    "cellSize",
    "intruderSpeed",
    "attackers",
  ]);
  const name = `squad ${checkName("createSquad: name", options.name ?? "guards")}`;
  const cellSize = checkSize("createSquad: cellSize", options.cellSize ?? 1);
  const stepsPerMs = checkSize("createSquad: intruderSpeed", options.intruderSpeed ?? 4 * cellSize) / cellSize / 1000;
  const holders = checkWhole("createSquad: attackers", options.attackers ?? 2, 1);
  const bounds = readBounds(options.bounds);
  const grid = new GroundGrid(wallsIn(ai, options.walls, options.up), cellSize, bounds);

  const members = new Map<Brain, Member>();
  const hunts = new Hunts(grid);
  let duties = new Map<string, Duty>();

  /** What the others have taken on. A faulted guard will never see to its place, so that is free. */
  const others = (id: string): Duty[] =>
    [...duties.values()].filter((duty) => duty.id !== id && duty.place && ai.get(duty.id)?.status !== "faulted");
  const spread = (): void => hunts.spread(ai.now(), stepsPerMs);
  function standDown(id: string): void {
    duties.delete(id);
    hunts.leave(id);
  }

  ai.use<SavedSquad>({
    name,
    start: spread,
    remove(brain) {
      members.delete(brain);
      standDown(brain.id);
    },
    save: () => ({ cellSize, duties: [...duties.values()], ...hunts.save() }),
    check: (saved) => void checkSavedSquad("saved", saved),
    load(saved) {
      duties = new Map(saved.duties.map((duty) => [duty.id, duty]));
      const {
        searches = saved.search ? [saved.search] : [],
        hunters = saved.duties.flatMap(({ id, hunting }) => (hunting ? { id, search: 0 } : [])),
      } = saved;
      hunts.load(searches, hunters, saved.cellSize === cellSize);
    },
    luggage: {
      name: "squad",
      pack(brain): PackedDuty | undefined {
        if (!members.has(brain)) return undefined;
        const [duty, search] = [duties.get(brain.id), hunts.pack(brain.id)];
        return { ...(duty && { duty }), ...(search && { search }) };
      },
      check: (part) => part === undefined || checkPackedDuty("its luggage", part),
      unpack(brain, part: PackedDuty | undefined, { convertTime }) {
        if (!part?.duty || !members.has(brain)) return;
        const { duty, search } = part;
        duties.set(brain.id, { ...duty, id: brain.id });
        if (search) hunts.join(brain.id, search.origin, convertTime(search.since), () => SearchMap.carry(grid, search));
      },
    },
  });
  const turns = createLock(ai, { name, holders });

  function comradeOf(id: string, member: Member): Comrade {
    const { pose } = member;
    return {
      inTurn: (attack, meanwhile) => turns.use(attack, { meanwhile }),
      aside(target, away) {
        const rest = [...members.values()]
          .filter((other) => other !== member)
          .flatMap((other) => footprintOf(other) ?? []);
        const centre = checkVec("aside: the target", target);
        checkAmount("aside: the distance", away);
        const own = footprintOf(member);
        return own && elbowRoom(grid, own, rest, centre, away);
      },
      volunteer(given) {
        const place = copy(checkVec("volunteer: the place", given));
        standDown(id);
        duties.set(id, { id, hunting: false, place, rank: Math.min(effort(member, place), Number.MAX_VALUE) });
      },
      isChosen() {
        const { place, rank = 0 } = duties.get(id) ?? {};
        const outranks = (other: Duty): boolean =>
          (other.rank ?? Infinity) < rank && distance(other.place!, place!) <= SAME_PLACE * cellSize;
        return !place || !others(id).some(outranks);
      },
      setOff() {
        const duty = duties.get(id);
        if (duty) duty.rank = -1;
      },
      report(place, time) {
        hunts.join(id, copy(checkVec("report: the place", place)), checkFinite("report: the time", time));
        spread();
        duties.set(id, { id, hunting: true });
      },
      look() {
        // The map is shared, and a NaN would pass every test of what is in view.
        const facing = soundVec(pose, "facing");
        if (soundVec(pose, "position") && facing && (facing.x || facing.y || facing.z)) hunts.mapOf(id)?.look(member);
      },
      nextPlace() {
        const [duty, search] = [duties.get(id), hunts.mapOf(id)];
        if (!duty || !search) return undefined;
        const taken = others(id).flatMap((other) => (hunts.mapOf(other.id) === search ? other.place! : []));
        const position = soundVec(pose, "position");
        duty.place = position && search.choose(position, taken, member.range);
        return duty.place && copy(duty.place);
      },
      isOnTrack() {
        const place = duties.get(id)?.place;
        return place !== undefined && hunts.mapOf(id)?.isLikely(place) === true;
      },
      arrive() {
        const [place, search] = [duties.get(id)?.place, hunts.mapOf(id)];
        if (place && search?.isLikely(place)) search.dismiss(place);
      },
      standDown: () => standDown(id),
    };
  }

  const squad: Squad = {
    add(brain, given) {
      const who = checkBrain("squad.add", brain, ai);
      checkOptions(`${who} squad.add's options`, given, ["pose", "range", "halfAngle", "legs"]);
      const { pose, range, halfAngle, legs } = given;
      if (legs !== undefined) checkAmount(`${who} legs.radius`, checkObject(`${who} legs`, legs).radius ?? 0);
      const member = {
        pose: checkPose(`${who} pose`, pose),
        range: checkAmount(`${who} range`, range),
        minCos: cos(Math.min(Math.PI, checkAmount(`${who} halfAngle`, halfAngle))),
        legs,
      };
      members.set(brain, member);
      return comradeOf(brain.id, member);
    },
    likelihood: () => ({ cellSize, cells: hunts.likelihoods() }),
  };
  squads.set(ai, [...squadsIn(ai), squad]);
  huntsOf.set(squad, hunts);
  return squad;
}
