import ts from "typescript";
import type { Edits } from "./edits.ts";
import type { Member } from "./members.ts";
import type { Mention } from "./uses.ts";

/** The letters that a minifier is likeliest to give to variables come first, as they compress best. */
const LETTERS = [..."ternsioachulfdpmgvbwkjqTESINROACHLUFDPGMVBWKXYZJQ"];
const NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

/** What a constructor sets comes first, in its order, so that constructors look alike. The rest go by how much they are used. */
function rankOf({ mentions }: Member): number {
  const declarations = mentions.map(({ name }) => name.parent);
  const parameter = declarations.find(ts.isParameter);
  if (parameter) return parameter.parent.parameters.indexOf(parameter) - 2e4;
  const field = declarations.find(ts.isPropertyDeclaration);
  return field ? field.parent.members.indexOf(field) - 1e4 : -mentions.length;
}

/** What comes after a name, as far as a minifier leaves it alike: a member, a call, or an operator and a plain value. */
const SEQUEL = /!?\??\.\w+|\(\)?|\s*[^\w\s]+( (undefined|true|false|0|\[|new \w+))?|/y;

/** The phrases that a member is used in, such as `this.….get` for a map. */
function phrasesOf({ mentions }: Member): Set<string> {
  return new Set(
    mentions.map(({ name }) => {
      const { text } = name.getSourceFile();
      SEQUEL.lastIndex = name.end;
      return `${text.endsWith("this.", name.getStart()) || name.parent.kind} ${SEQUEL.exec(text)![0]}`;
    }),
  );
}

/** Gives each member a name that none of its types has yet: of the first few, the one that repeats most phrases, which compresses best. */
function chooseNames(members: readonly Member[], all: readonly Mention[]): Map<Member, string> {
  const chosen = new Map<Member, string>();
  const taken = new Map<ts.Type, Set<string>>();
  const namesIn = (type: ts.Type): Set<string> =>
    taken.get(type) ?? taken.set(type, new Set(type.getProperties().map(({ name }) => name))).get(type)!;
  const uses = new Map<string, number>();
  const written = new Set(all.map(({ name }) => name.text));
  const free = NAMES.filter((name) => name.length === 1 || !written.has(name));
  for (const member of members.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const owners = [...member.owners].map(namesIn);
    const phrases = [...phrasesOf(member)];
    const scoreOf = (name: string): number =>
      phrases.reduce((score, phrase) => score * (uses.get(name + phrase) ?? 1), 1);
    // An object that lacks an optional member must not seem to have it, so that name is nobody else's.
    const candidates = member.optional ? [free.pop()!] : [];
    for (let next = 0; !member.optional && candidates.length < 14; next++)
      if (!owners.some((names) => names.has(free[next]!))) candidates.push(free[next]!);
    const name = candidates.reduce((best, name) => (scoreOf(name) > scoreOf(best) ? name : best));
    for (const phrase of phrases) uses.set(name + phrase, (uses.get(name + phrase) ?? 1) + 1);
    for (const names of owners) names.add(name);
    chosen.set(member, name);
  }
  return chosen;
}

/** Marks each mention of the members that only the library can name. The mark ends with the short name, as in `tree$$t`. */
export function markNames(members: readonly Member[], edits: Edits): void {
  const renamed = members.filter(({ kept, made }) => made && !kept);
  for (const [{ mentions }, short] of chooseNames(
    renamed,
    members.flatMap(({ mentions }) => mentions),
  ))
    for (const { name, isVariable } of mentions) {
      const text = `${name.text}$$${short}`;
      if (isVariable) edits.setValue(name, text);
      else edits.setKey(name, ts.isStringLiteral(name) ? `"${text}"` : text);
    }
}
