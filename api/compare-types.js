// Compares a released type with today's. The compiler's assignability is the judge, but it forgives things that break
// programs: a lost optional member or parameter, a member made read-only, a method's narrowed parameter. So the two
// types are also walked side by side, which finds those, and names the deepest place at which they part.
import ts from "typescript";
import { ARGUMENT_DIRECTIONS } from "./roles.js";

const { TypeFlags, SymbolFlags, SignatureKind } = ts;
const OPPOSITE = { in: "out", out: "in" };

const isObject = (type) => (type.isIntersection() ? type.types.every(isObject) : !(type.flags & TypeFlags.Primitive));
const isOptional = (symbol) => (symbol.flags & SymbolFlags.Optional) !== 0;
const membersOf = (type) =>
  (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & (TypeFlags.Undefined | TypeFlags.Null)));
const conditionalsOf = (type) =>
  (type.isIntersection() ? type.types : [type]).filter(({ flags }) => flags & TypeFlags.Conditional);
const requiredOf = (typeParameters) => typeParameters.filter((parameter) => !parameter.getDefault()).length;

function isReadonly(symbol) {
  if (ts.getCheckFlags(symbol) & ts.CheckFlags.Readonly) return true;
  if (symbol.flags & SymbolFlags.Accessor) return !(symbol.flags & SymbolFlags.SetAccessor);
  return (ts.getDeclarationModifierFlagsFromSymbol(symbol) & ts.ModifierFlags.Readonly) !== 0;
}

/**
 * Returns a sentence for each way in which `today` fails a program written against `released`.
 * `direction` is "out" if the library hands such values out, and "in" if it takes them.
 */
export function compareTypes(checker, released, today, direction, name) {
  const show = (type) => checker.typeToString(type).replaceAll("$released", "");
  const fits = (was, now, way) =>
    way === "out" ? checker.isTypeAssignableTo(now, was) : checker.isTypeAssignableTo(was, now);
  const inProgress = [];

  // With no `way`, only shapes are compared. That is for places that the compiler can judge only as a whole, such as
  // the inside of a generic function, whose type parameters differ between the two sides.
  function compare(was, now, way, path) {
    if (was === now || inProgress.some((pair) => pair.was === was && pair.now === now)) return [];
    const ways = way === "out" && was.aliasSymbol === now.aliasSymbol && ARGUMENT_DIRECTIONS.get(was.aliasSymbol?.name);
    if (ways) return compareArguments(was.aliasTypeArguments, now.aliasTypeArguments, (index) => ways[index], path);
    inProgress.push({ was, now });
    const breaks = compareParts(was, now, way, path);
    inProgress.pop();
    if (breaks.length > 0 || !way || fits(was, now, way)) return breaks;
    const verb = way === "out" ? "gives" : "takes";
    return [`${path} ${verb} ${show(now)}, which does not stand for the released ${show(was)}.`];
  }

  function compareParts(was, now, way, path) {
    const [olds, news] = [membersOf(was), membersOf(now)];
    if (was.isUnion() || now.isUnion()) {
      if (olds.length === 1 && news.length === 1) return compare(olds[0], news[0], way, path);
      // The first case that fails is enough: a Duration has dozens.
      return olds.map((member) => findInUnion(member, news, path)).find((breaks) => breaks.length > 0) ?? [];
    }
    if (!isObject(was) || !isObject(now) || was.flags & TypeFlags.TypeVariable) return [];
    if (was.aliasSymbol && was.aliasSymbol === now.aliasSymbol) {
      return compareArguments(was.aliasTypeArguments ?? [], now.aliasTypeArguments, () => undefined, path);
    }
    const areLists = checker.isArrayLikeType(was) && checker.isArrayLikeType(now) && was.target && now.target;
    if (areLists || (was.objectFlags & ts.ObjectFlags.Reference && was.target === now.target)) {
      const wayOf = () => (areLists ? way : undefined);
      return compareArguments(checker.getTypeArguments(was), checker.getTypeArguments(now), wayOf, path);
    }
    const branches = compareBranches(was, now, path);
    if (was.flags & TypeFlags.Conditional) return branches;
    const [wasIndexed, nowIndexed] = [was.getStringIndexType(), now.getStringIndexType()];
    return [
      ...branches,
      ...compareProperties(was, now, way, path),
      ...(wasIndexed && nowIndexed ? compare(wasIndexed, nowIndexed, way, `${path}[key]`) : []),
      ...compareOverloads(was, now, SignatureKind.Call, way, path),
      ...compareOverloads(was, now, SignatureKind.Construct, way, `${path}.constructor`),
    ];
  }

  function compareArguments(olds, news, wayOf, path) {
    return olds.flatMap((was, index) =>
      news[index] ? compare(was, news[index], wayOf(index), `${path}<${index}>`) : [],
    );
  }

  function compareBranches(was, now, path) {
    const branchesOf = (type) =>
      conditionalsOf(type).flatMap(({ root }) =>
        [root.node.trueType, root.node.falseType].map(checker.getTypeFromTypeNode),
      );
    return compareArguments(branchesOf(was), branchesOf(now), () => undefined, path);
  }

  // A result may not lose a case either, since a program that tests for it would not compile.
  function findInUnion(was, candidates, path) {
    const isKept = isObject(was)
      ? (now) => isObject(now) && compare(was, now, undefined, path).length === 0
      : (now) => checker.isTypeAssignableTo(was, now);
    if (candidates.some((now) => now.flags & TypeFlags.Unknown || isKept(now))) return [];
    const objects = isObject(was) ? candidates.filter(isObject) : [];
    return (
      fewest(objects.map((now) => compare(was, now, undefined, path))) ?? [`${path} has lost the case ${show(was)}.`]
    );
  }

  function compareProperties(was, now, way, path) {
    const current = new Map(checker.getPropertiesOfType(now).map((property) => [property.escapedName, property]));
    const breaks = checker.getPropertiesOfType(was).flatMap((old) => {
      const [kept, place] = [current.get(old.escapedName), `${path}.${old.name}`];
      current.delete(old.escapedName);
      if (!kept) return [`${place} is removed.`];
      if (way === "in" && isOptional(old) && !isOptional(kept)) return [`${place} has become required.`];
      if (way === "out" && !isOptional(old) && isOptional(kept)) return [`${place} has become optional.`];
      if (!isReadonly(old) && !(old.flags & SymbolFlags.Method) && isReadonly(kept)) {
        return [`${place} has become read-only.`];
      }
      // What users may assign to passes both ways.
      const isAssigned = way === "out" && !isReadonly(old) && old.flags & SymbolFlags.Property;
      const [wasType, nowType] = [checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(kept)];
      const isPlain = membersOf(wasType).every((member) => !isObject(member));
      return (isAssigned && isPlain ? ["out", "in"] : [way]).flatMap((each) => compare(wasType, nowType, each, place));
    });
    const added = way === "in" ? [...current.values()].filter((property) => !isOptional(property)) : [];
    return [...breaks, ...added.map(({ name }) => `${path}.${name} is new and required.`)];
  }

  function compareOverloads(was, now, kind, way, path) {
    const candidates = checker.getSignaturesOfType(now, kind);
    return checker
      .getSignaturesOfType(was, kind)
      .flatMap(
        (old) => fewest(candidates.map((kept) => compareSignatures(old, kept, way, path))) ?? [`${path}() is removed.`],
      );
  }

  function compareSignatures(was, now, way, path) {
    const [wasGeneric, nowGeneric] = [was.typeParameters ?? [], now.typeParameters ?? []];
    const takesFewer = nowGeneric.length < wasGeneric.length || requiredOf(nowGeneric) > requiredOf(wasGeneric);
    if (wasGeneric.length > 0 && takesFewer) return [`${path}() does not take the released type arguments.`];
    if (way === "out" && now.minArgumentCount > was.minArgumentCount) return [`${path}() needs more arguments.`];

    const inside = wasGeneric.length + nowGeneric.length > 0 ? undefined : way;
    const breaks = was.parameters.flatMap(({ name }, index) => {
      if (index >= now.parameters.length && !ts.signatureHasRestParameter(now)) return [`${path}(${name}) is removed.`];
      const [old, kept] = [was, now].map((signature) => signature.getTypeParameterAtPosition(index));
      return compare(old, kept, OPPOSITE[inside], `${path}(${name})`);
    });
    // Nobody reads a result of void.
    const [wasResult, nowResult] = [was.getReturnType(), now.getReturnType()];
    if (!(wasResult.flags & TypeFlags.Void)) breaks.push(...compare(wasResult, nowResult, inside, `${path}()`));
    if (breaks.length > 0 || inside || !way || fits(asFunction(was), asFunction(now), way)) return breaks;
    return [
      `${path}${checker.signatureToString(now)} does not stand for the released ${checker.signatureToString(was)}.`,
    ];
  }

  // The compiler is lenient with methods, and erases the type parameters of overloads. Taken out by itself, with no
  // declaration, a signature is compared strictly.
  function asFunction(signature) {
    const { typeParameters, thisParameter, parameters, minArgumentCount, flags } = signature;
    const [result, predicate] = [signature.getReturnType(), checker.getTypePredicateOfSignature(signature)];
    const parts = [typeParameters, thisParameter, parameters, result, predicate, minArgumentCount, flags];
    return checker.createAnonymousType(undefined, new Map(), [checker.createSignature(undefined, ...parts)], [], []);
  }

  return compare(released, today, direction, name);
}

/** The shortest of some lists of breaks, which is that of the best match. */
const fewest = (lists) => lists.toSorted((a, b) => a.length - b.length)[0];
