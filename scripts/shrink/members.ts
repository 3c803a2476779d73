import ts from "typescript";
import { isClass, isOptional, type Flows } from "./flows.ts";
import { Instances } from "./instances.ts";
import { isHidden, isOurs } from "./public-types.ts";
import type { Mention, Uses } from "./uses.ts";

/** One property, with all the declarations that may be of the same object and so must have one name. */
export interface Member {
  /** Something that the build does not rename knows its name. */
  kept: boolean;
  /** A user's object may have it. */
  published: boolean;
  /** A class or an object literal of the library's has it. */
  made: boolean;
  /** An object may be asked for it and lack it. */
  optional: boolean;
  readonly mentions: Mention[];
  readonly declarations: Set<ts.Declaration>;
  /** The types that have it. */
  readonly owners: Set<ts.Type>;
}

/** Compiled generators call the members in these files by name. */
const CALLED = /\/core\/src\/exact\/(frame|shape)\.ts$/;

function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function isAskedOfCast({ parent }: ts.Node): boolean {
  const asked = ts.isPropertyAccessExpression(parent) ? parent.expression : undefined;
  return asked !== undefined && ts.isParenthesizedExpression(asked) && ts.isAsExpression(asked.expression);
}

/** The members that the source names, each with its mentions. */
export function findMembers(checker: ts.TypeChecker, uses: Uses, flows: Flows): Member[] {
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

  const isMethod = (property: ts.Symbol): boolean =>
    checker.getTypeOfSymbol(property).getNonNullableType().getCallSignatures().length > 0;

  /** The object types that a value of this type may have. */
  function casesOf(type: ts.Type): ts.Type[] {
    const apparent = checker.getApparentType(type);
    if (apparent.isUnion()) return apparent.types.flatMap(casesOf);
    // Every instance of a generic class or interface has the same declarations.
    const isInstance = (apparent as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
    return [apparent.flags & ts.TypeFlags.Object && isInstance ? (apparent as ts.TypeReference).target : apparent];
  }

  const published = new Set([...flows.published].flatMap(casesOf));
  const exposed = new Set([...flows.exposed, ...published].flatMap(casesOf));
  const read = uses.mentions.map(({ owner }) => owner);
  const followed = [...flows.followed].flatMap(([from, targets]) => [from, ...targets]);
  const types = new Set([...new Set([...read, ...exposed, ...uses.made, ...followed])].flatMap(casesOf));

  for (const pair of flows.alike) join(...pair);

  // Flows miss what is assumed, and an optional member that came by way of a type that lacks it. For those, any plain object
  // that has a type's required names is taken to be of that type. That joins too much, and never too little.
  const makers = groupBy(
    [...new Set([...uses.made, ...exposed])].flatMap((type) => type.getProperties().map((own) => ({ own, type }))),
    ({ own }) => own.name,
  );
  const assumed = new Set([...flows.assumed].flatMap(casesOf));
  const parsed = new Set([...flows.parsed].flatMap(casesOf));
  const instances = new Instances(checker, flows.followed, casesOf);
  for (const type of new Set([...assumed, ...parsed, ...read.flatMap(casesOf)])) {
    const properties = type.getProperties();
    const required = properties.filter((property) => !isOptional(property));
    const unsure = assumed.has(type) || parsed.has(type) ? properties : properties.filter(isOptional);
    const mayBeInstance = (required.length > 0 && !parsed.has(type)) || unsure.some(isMethod);
    // A private or protected member is shared only by inheritance.
    for (const property of unsure.filter((property) => !isHidden(property)))
      for (const { own, type: maker } of makers.get(property.name) ?? []) {
        if (isHidden(own) || !required.every(({ name }) => maker.getProperty(name))) continue;
        const mayArrive = assumed.has(type) || (mayBeInstance && instances.reach(maker, type));
        const isPossible = (!isClass(maker) || mayArrive) && instances.fit(maker, type, property);
        if (isPossible) join(property, own);
      }
  }

  const propertiesOf = ({ name, owner }: Mention): ts.Symbol[] =>
    casesOf(owner).flatMap((type) => type.getProperty(name.text) ?? []);
  for (const mention of uses.mentions) {
    const properties = propertiesOf(mention);
    join(...properties);
    if (properties.length === 0 || !properties.every(({ declarations }) => declarations?.length))
      for (const names of casesOf(mention.owner).some((type) => type.getStringIndexType())
        ? [uses.untraced]
        : [uses.untraced, uses.probed])
        names.add(mention.name.text);
  }

  const members = new Map<ts.Node, Member>();
  function memberOf(node: ts.Node): Member {
    const root = rootOf(node);
    if (!members.has(root))
      members.set(root, {
        kept: false,
        published: false,
        declarations: new Set(),
        made: false,
        optional: false,
        mentions: [],
        owners: new Set(),
      });
    return members.get(root)!;
  }
  for (const type of types)
    for (const property of type.getProperties())
      for (const node of property.declarations ?? []) {
        const member = memberOf(node);
        const isKnown =
          !isHidden(property) &&
          (exposed.has(type) || (isClass(type) ? uses.probed : uses.untraced).has(property.name));
        const isExport = !(property.flags & ts.SymbolFlags.ClassMember);
        member.kept ||= isKnown || isExport || !isOurs(node) || CALLED.test(node.getSourceFile().fileName);
        member.optional ||= isOptional(property);
        member.made ||= uses.made.has(type);
        member.published ||= published.has(type) || !isOurs(node);
        member.owners.add(type);
        member.declarations.add(node);
      }
  for (const [owner, name] of uses.quoted)
    for (const node of casesOf(owner).flatMap((type) => type.getProperty(name)?.declarations ?? []))
      memberOf(node).kept = true;
  for (const mention of uses.mentions) {
    const node = propertiesOf(mention)[0]?.declarations?.[0];
    if (!node) continue;
    const member = memberOf(node);
    member.mentions.push(mention);
    member.optional ||= isAskedOfCast(mention.name);
  }
  return [...members.values()].filter(({ mentions }) => mentions.length > 0);
}
