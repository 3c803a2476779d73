import ts from "typescript";
import type { Edits } from "./edits.ts";
import type { Member } from "./members.ts";
import type { Mention } from "./uses.ts";

/** The letters that a minifier is likeliest to give to variables come first, as they compress best. */
export const LETTERS = [..."ternsioachulfdpmgvbwkjqTESINROACHLUFDPGMVBWKXYZJQ"];
const NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

/** What a constructor sets comes first, in its order, so that constructors look alike. The rest go by how much they are used. */
function rankOf({ mentions }: Member): number {
  const declarations = mentions.map(({ name }) => name.parent);
  const parameter = declarations.find(ts.isParameter);
  if (parameter) return parameter.parent.parameters.indexOf(parameter) - 2e4;
  const field = declarations.find(ts.isPropertyDeclaration);
  return field ? field.parent.members.indexOf(field) - 1e4 : -mentions.length;
}

/** Gives each member the first name that none of its types has yet. */
function chooseNames(members: readonly Member[], all: readonly Mention[]): Map<Member, string> {
  const chosen = new Map<Member, string>();
  const taken = new Map<ts.Type, Set<string>>();
  const namesIn = (type: ts.Type): Set<string> =>
    taken.get(type) ?? taken.set(type, new Set(type.getProperties().map(({ name }) => name))).get(type)!;
  const written = new Set(all.map(({ name }) => name.text));
  const free = NAMES.filter((name) => name.length === 1 || !written.has(name));
  for (const member of members.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const owners = [...member.owners].map(namesIn);
    // An object that lacks an optional member must not seem to have it, so that name is nobody else's.
    const name = member.optional ? free.pop()! : free.find((name) => !owners.some((names) => names.has(name)))!;
    for (const names of owners) names.add(name);
    chosen.set(member, name);
  }
  return chosen;
}

/** Finds the mark on a member's name, which ends with the member's number, as in `tree$$12`. */
export const MARK = /[\w$]*\$\$(\d+)/g;

/** The members that only the library can name, and a short name for each. */
export interface Names {
  readonly members: readonly Member[];
  readonly short: readonly string[];
}

/** Marks each mention of the members that only the library can name. */
export function markNames(all: readonly Member[], edits: Edits): Names {
  const members = all.filter(({ kept, made }) => made && !kept);
  members.forEach(({ mentions }, number) => {
    for (const { name, isVariable } of mentions) {
      const text = `${name.text}$$${number}`;
      if (isVariable) edits.setValue(name, text);
      else edits.setKey(name, ts.isStringLiteral(name) ? `"${text}"` : text);
    }
  });
  const chosen = chooseNames(
    members,
    all.flatMap(({ mentions }) => mentions),
  );
  return { members, short: members.map((member) => chosen.get(member)!) };
}
