import ts from "typescript";
import { isHidden, isOurs } from "./public-types.ts";
import type { Mention, Uses } from "./uses.ts";

/** One property, with all the declarations that may be of the same object and so must have one name. */
export interface Member {
  /** Something that the build does not rename knows its name. */
  kept: boolean;
  /** A class or an object literal of the library's has it. */
  made: boolean;
  /** An object may be asked for it and lack it. */
  optional: boolean;
  readonly mentions: Mention[];
  /** The types that have it. */
  readonly owners: Set<ts.Type>;
}

/** Compiled generators call the members in these files by name. */
const CALLED = /\/core\/src\/exact\/(frame|shape)\.ts$/;

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

const isOptional = ({ flags }: ts.Symbol): boolean => (flags & ts.SymbolFlags.Optional) !== 0;

function isAskedOfCast({ parent }: ts.Node): boolean {
  const asked = ts.isPropertyAccessExpression(parent) ? parent.expression : undefined;
  return asked !== undefined && ts.isParenthesizedExpression(asked) && ts.isAsExpression(asked.expression);
}

/**
 * The members that may be renamed, each with its mentions. Types are structural, so an object is taken to be of
 * every type whose required names it has. That joins too much, which costs a few bytes, and never too little.
 */
export function findMembers(checker: ts.TypeChecker, uses: Uses, published: Set<ts.Type>): Member[] {
  const joined = new Map<ts.Node, ts.Node>();
  function rootOf(node: ts.Node): ts.Node {
    const next = joined.get(node);
    const root = next ? rootOf(next) : node;
    if (next) joined.set(node, root);
    return root;
  }
  function join(...properties: (ts.Symbol | undefined)[]): void {
    const [first, ...rest] = new Set(properties.flatMap((property) => property?.declarations ?? []).map(rootOf));
    for (const node of rest) joined.set(node, first!);
  }

  /** The object types that a value of this type may have. */
  function casesOf(type: ts.Type): ts.Type[] {
    const apparent = checker.getApparentType(type);
    if (apparent.isUnion()) return apparent.types.flatMap(casesOf);
    // Every instance of a generic class or interface has the same declarations.
    const isInstance = (apparent as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
    return [apparent.flags & ts.TypeFlags.Object && isInstance ? (apparent as ts.TypeReference).target : apparent];
  }

  const exposed = new Set([...uses.exposed, ...published].flatMap(casesOf));
  const read = new Set([...uses.mentions.flatMap(({ owner }) => casesOf(owner)), ...exposed]);
  const types = new Set([...read, ...uses.made, ...uses.alike.flat().flatMap(casesOf)]);

  for (const [type, other] of uses.alike)
    for (const base of casesOf(other)) for (const own of type.getProperties()) join(own, base.getProperty(own.name));

  // An object that the library did not make may be of any exposed type, and of any that another library declares.
  const isForeign = (type: ts.Type): boolean => exposed.has(type) || type.symbol?.declarations?.some(isOurs) === false;
  const makers = groupBy(
    [...types]
      .filter((type) => uses.made.has(type) || isForeign(type))
      .flatMap((type) => type.getProperties().map((own) => ({ own, type }))),
    ({ own }) => own.name,
  );
  for (const type of read) {
    const properties = type.getProperties();
    const required = properties.filter((property) => !isOptional(property));
    // A private or protected member is shared only by inheritance.
    for (const property of properties.filter((property) => !isHidden(property)))
      for (const { own, type: maker } of makers.get(property.name) ?? []) {
        if (!isHidden(own) && required.every(({ name }) => maker.getProperty(name))) join(property, own);
      }
  }

  const propertiesOf = ({ name, owner }: Mention): ts.Symbol[] =>
    casesOf(owner).flatMap((type) => type.getProperty(name.text) ?? []);
  for (const mention of uses.mentions) {
    const properties = propertiesOf(mention);
    join(...properties);
    if (properties.length === 0 || !properties.every(({ declarations }) => declarations?.length))
      uses.untraced.add(mention.name.text);
  }

  const members = new Map<ts.Node, Member>();
  function memberOf(node: ts.Node): Member {
    const root = rootOf(node);
    if (!members.has(root))
      members.set(root, { kept: false, made: false, optional: false, mentions: [], owners: new Set() });
    return members.get(root)!;
  }
  for (const type of types)
    for (const property of type.getProperties())
      for (const node of property.declarations ?? []) {
        const member = memberOf(node);
        const isKnown = !isHidden(property) && (exposed.has(type) || uses.untraced.has(property.name));
        const isExport = !(property.flags & ts.SymbolFlags.ClassMember);
        member.kept ||= isKnown || isExport || !isOurs(node) || CALLED.test(node.getSourceFile().fileName);
        member.optional ||= isOptional(property);
        member.made ||= uses.made.has(type);
        member.owners.add(type);
      }
  for (const mention of uses.mentions) {
    const node = propertiesOf(mention)[0]?.declarations?.[0];
    if (!node) continue;
    const member = memberOf(node);
    member.mentions.push(mention);
    member.optional ||= isAskedOfCast(mention.name);
  }
  return [...members.values()].filter(({ kept, made, mentions }) => made && !kept && mentions.length > 0);
}
