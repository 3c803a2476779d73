import { checkFinite, checkOptions } from "@watchword/checks";
import type { Vec } from "@watchword/space";
import { checkLength, leftOf, moved, raised, readPlace, stepBetween, unit, type Place, type Step } from "../ground.ts";
import { testOf, type SpotTest } from "./rule.ts";
import type { Candidate } from "./spot.ts";
import type { Survey } from "./survey.ts";

/** The options of `hiddenFrom` and `inSightOf`. */
export interface SightTestOptions {
  /** How far above the spot the character's head is, for walls that have a height. Default 0. */
  readonly height?: number | undefined;
}

/** The options of `coverFrom`. */
export interface CoverOptions extends SightTestOptions {
  /** How far to the side it will step to peek. Default: four times the asker's radius. */
  readonly step?: number | undefined;
  /** How high its head is when it peeks. If that is above `height`, it may peek over a low wall. Default: `height`. */
  readonly peekHeight?: number | undefined;
}

/** In how many lengths a step to the side is tried. */
const PEEKS = 4;

const sidewaysTo = (threat: Vec, spot: Vec, { up }: Survey): Step => leftOf(unit(stepBetween(threat, spot, up)));

const shows = (spot: Vec, height: number, to: Vec, survey: Survey): boolean =>
  !survey.blocked(to, raised(spot, height, survey.up));

/** Whether neither the middle of a body shows, nor a shoulder. */
function isHidden(spot: Vec, height: number, threat: Vec, survey: Survey): boolean {
  const { radius, up } = survey;
  const side = sidewaysTo(threat, spot, survey);
  return [0, radius, -radius].every((offset) => !shows(moved(spot, side, offset, up), height, threat, survey));
}

function sightTest(
  name: string,
  price: number,
  place: Place,
  passes: (candidate: Candidate, point: Vec, survey: Survey) => boolean,
): SpotTest {
  return testOf({
    name,
    price,
    points: [readPlace(`${name}: the place`, place)],
    score: (candidate, survey, [point]) => (passes(candidate, point!, survey) ? 1 : 0),
  });
}

function readHeight(name: string, options: SightTestOptions, more: readonly string[] = []): number {
  return checkFinite(`${name}: height`, checkOptions(`${name}: options`, options, ["height", ...more]).height ?? 0);
}

/** Keeps the spots where no part of the asker's width could be seen from a place. */
export function hiddenFrom(place: Place, options: SightTestOptions = {}): SpotTest {
  const height = readHeight("hiddenFrom", options);
  return sightTest("hiddenFrom", 6, place, ({ position }, threat, survey) =>
    isHidden(position, height, threat, survey),
  );
}

/** Keeps the spots that have a line of sight to a place. */
export function inSightOf(place: Place, options: SightTestOptions = {}): SpotTest {
  const height = readHeight("inSightOf", options);
  return sightTest("inSightOf", 3, place, ({ position }, point, survey) => shows(position, height, point, survey));
}

/** Keeps the spots that are hidden from a threat, and a short step from a place that sees it. That is the spot's `peek`. */
export function coverFrom(place: Place, options: CoverOptions = {}): SpotTest {
  const height = readHeight("coverFrom", options, ["step", "peekHeight"]);
  const peekHeight = checkFinite("coverFrom: peekHeight", options.peekHeight ?? height);
  const step = options.step === undefined ? undefined : checkLength("coverFrom: step", options.step);

  function findPeek(spot: Vec, threat: Vec, survey: Survey): Vec | undefined {
    const { radius, up } = survey;
    if (peekHeight > height && shows(spot, peekHeight, threat, survey)) return spot;
    const side = sidewaysTo(threat, spot, survey);
    for (let length = 1; length <= PEEKS; length++) {
      for (const way of [1, -1]) {
        const peek = moved(spot, side, (way * length * (step ?? 4 * radius)) / PEEKS, up);
        if (shows(peek, peekHeight, threat, survey) && survey.fits(peek, radius) && survey.clear(spot, peek))
          return survey.footing(peek);
      }
    }
    return undefined;
  }

  return sightTest("coverFrom", 30, place, (candidate, threat, survey) => {
    const { position } = candidate;
    const peek = isHidden(position, height, threat, survey) && findPeek(position, threat, survey);
    if (peek) candidate.peek = peek;
    return !!peek;
  });
}
