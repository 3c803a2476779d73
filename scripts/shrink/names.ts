import type ts from "typescript";
import { findMembers, groupBy, type Member } from "./members.ts";
import { publicTypes } from "./public-types.ts";
import { findUses, type Mention } from "./uses.ts";

/** The commonest letters in code come first, as they compress best. */
const LETTERS = [..."tesinroachlufdpgmvbwkxyzjqTESINROACHLUFDPGMVBWKXYZJQ"];
const NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

/** Gives each member the first name that none of its types has yet. Classes thus look alike, which compresses well. */
function chooseNames(members: readonly Member[], inUse: ReadonlySet<string>): Map<Member, string> {
  const chosen = new Map<Member, string>();
  const taken = new Map<ts.Type, Set<string>>();
  const free = NAMES.filter((name) => !inUse.has(name));
  for (const member of members.toSorted((a, b) => b.mentions.length - a.mentions.length)) {
    const owners = [...member.owners];
    // An object that lacks an optional member must not seem to have it, so that name is nobody else's.
    const name = member.optional
      ? free.pop()!
      : free.find((name) => !owners.some((type) => taken.get(type)?.has(name)))!;
    for (const type of owners) taken.set(type, (taken.get(type) ?? new Set<string>()).add(name));
    chosen.set(member, name);
  }
  return chosen;
}

/** New text for each mention of a member that only `files` can name. It ends with the short name, as in `tree$$t`. */
export function markNames(
  checker: ts.TypeChecker,
  files: readonly ts.SourceFile[],
  entries: readonly ts.SourceFile[],
): [ts.Node, string][] {
  const uses = findUses(checker, files);
  const members = findMembers(checker, uses, publicTypes(checker, entries));
  const inUse = new Set([...uses.mentions.map(({ name }) => name.text), ...uses.untraced]);
  const marks = [...chooseNames(members, inUse)].flatMap(([{ mentions }, short]) =>
    mentions.map(({ name, shorthand }) => ({ name, shorthand, text: `${name.text}$$${short}` })),
  );
  return Array.from(
    groupBy(marks, ({ name }) => name),
    ([name, own]) => {
      const as = (role: Mention["shorthand"]): string =>
        own.find(({ shorthand }) => shorthand === role)?.text ?? name.text;
      return [name, own[0]!.shorthand ? `${as("key")}: ${as("value")}` : as(undefined)];
    },
  );
}
