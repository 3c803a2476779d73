import type ts from "typescript";
import { LETTERS, MARK, type Names } from "./names.ts";
import { Phrases } from "./phrases.ts";

/** Only these are worth a trade. */
const TRIED = LETTERS.slice(0, 32);

const codeOf = (name: string): number => name.charCodeAt(0) + 128 * (name.charCodeAt(1) || 0);

/** For each member, the others that one object may have with it. */
function rivalsOf({ members }: Names): number[][] {
  const byOwner = new Map<ts.Type, number[]>();
  members.forEach(({ owners }, member) => {
    for (const owner of owners) if (!byOwner.get(owner)?.push(member)) byOwner.set(owner, [member]);
  });
  return members.map(({ owners }, member) =>
    [...new Set([...owners].flatMap((owner) => byOwner.get(owner)!))].filter((other) => other !== member),
  );
}

/** Has members trade their short names wherever that makes a minified bundle, which still has their marks, repeat itself more. */
export function fitNames(names: Names, bundle: string): string[] {
  const { members } = names;
  const short = [...names.short];
  const places = members.map((): number[] => []);
  const text: number[] = [];
  bundle.split(MARK).forEach((part, index) => {
    if (index % 2 === 0) for (const character of part) text.push(character.charCodeAt(0));
    else places[Number(part)]!.push(text.push(codeOf(short[Number(part)]!)) - 1);
  });
  const phrases = new Phrases(text);
  const rivals = rivalsOf(names);
  const rename = (member: number, name: string): number =>
    phrases.write(places[member]!, codeOf((short[member] = name)));
  const holders = (member: number, name: string): number[] => rivals[member]!.filter((rival) => short[rival] === name);
  const mayTake = (member: number, name: string): boolean =>
    !members[member]!.optional && ![...members[member]!.owners].some((owner) => owner.getProperty(name));

  /** Those who have the name take the member's own, if they can. */
  function tryName(member: number, name: string): void {
    const own = short[member]!;
    const others = holders(member, name);
    if (name === own || !mayTake(member, name)) return;
    if (!others.every((other) => mayTake(other, own) && holders(other, own).length === 1)) return;
    const trade = (taken: string, given: string): number =>
      others.reduce((cost, other) => cost + rename(other, given), rename(member, taken));
    if (trade(name, own) > -1e-9) trade(own, name);
  }

  for (let pass = 0; pass < 3; pass++)
    for (const member of members.keys())
      if (places[member]!.length > 0) for (const name of TRIED) tryName(member, name);
  return short;
}
