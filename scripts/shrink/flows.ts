import ts from "typescript";
import { isOurs } from "./public-types.ts";

const OPAQUE = ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive;

export const isOptional = ({ flags }: ts.Symbol): boolean => (flags & ts.SymbolFlags.Optional) !== 0;
export const isClass = (type: ts.Type): boolean => type.symbol?.declarations?.some(ts.isClassLike) === true;
const isDeclaredHere = (type: ts.Type): boolean => type.symbol?.declarations?.some(isOurs) === true;

/** Whether no save can hold a value of this type, as it is sure to have a function or an instance of ours in it, or in a part. */
function isMachinery(checker: ts.TypeChecker, type: ts.Type, depth = 3): boolean {
  return type.getProperties().some((property) => {
    if (!property.declarations?.some(isOurs)) return false;
    const value = checker.getTypeOfSymbol(property);
    if ((isOptional(property) ? value : value.getNonNullableType()).getCallSignatures().length > 0) return true;
    return isDeclaredHere(value) && (isClass(value) || (depth > 0 && isMachinery(checker, value, depth - 1)));
  });
}

/** Follows values from one type to another, to learn which properties are one and the same, and which are seen from outside. */
export class Flows {
  /** Properties that are of one object, and so must have one name. */
  readonly alike: [ts.Symbol, ts.Symbol][] = [];
  /** Types whose keys are seen at run time: as data, in a copy, or by another library. */
  readonly exposed = new Set<ts.Type>();
  /** Types that values are taken to have where no flow shows which values those are. */
  readonly assumed = new Set<ts.Type>();
  /** The like, for plain data, which is never an instance of ours. */
  readonly parsed = new Set<ts.Type>();
  /** Each type that a value has had, with those that it went on to have. */
  readonly followed = new Map<ts.Type, Set<ts.Type>>();
  private readonly opened = new Set<ts.Type>();

  constructor(
    private readonly checker: ts.TypeChecker,
    readonly published: ReadonlySet<ts.Type>,
  ) {}

  /** A value of the type `from` is used as a `to`, and so are its parts. */
  add(from: ts.Type, to: ts.Type): void {
    if (from === to || !(from.flags & (OPAQUE | ts.TypeFlags.StructuredOrInstantiable))) return;
    const targets = this.followed.get(from) ?? new Set();
    if (targets.has(to) || (this.published.has(from) && this.published.has(to))) return;
    this.followed.set(from, targets.add(to));
    if (from.isUnion()) from.types.forEach((part) => this.add(part, to));
    else if (to.isUnion()) to.types.forEach((part) => to.types.includes(from) || this.add(from, part));
    else if (to.flags & OPAQUE || (to.isTypeParameter() && isDeclaredHere(to))) this.leave(from);
    else if (from.flags & OPAQUE) this.assume(to);
    else if (from.flags & ts.TypeFlags.Instantiable) this.add(this.checker.getBaseConstraintOfType(from) ?? to, to);
    else if (from.flags & ts.TypeFlags.StructuredType && to.flags & ts.TypeFlags.StructuredType)
      this.addParts(from, to);
  }

  /** What is only said to be of a type may have come from anywhere, and so may the data in it. */
  assume(type: ts.Type, isPart = false): void {
    if (type.isUnion()) return type.types.forEach((part) => this.assume(part, isPart));
    const isRecord = type.isClassOrInterface() && type.getProperties().every(isOptional);
    const types = (isPart || isRecord) && !isMachinery(this.checker, type) ? this.parsed : this.assumed;
    if (types.has(type) || isClass(type)) return;
    types.add(type);
    this.exposed.add(type);
    for (const part of this.dataIn(type)) this.assume(part, isPart || !type.isIntersection());
  }

  /** Generic code is given a type. It can name only the members of its constraint, but may save or copy data. */
  lend(type: ts.Type): void {
    if (isMachinery(this.checker, type) && !isClass(type)) this.assumed.add(type);
    else this.assume(type, true);
  }

  /** A value goes where its type is not known. If it is data, it may be saved or shown. */
  leave(given: ts.Type): void {
    const type = this.checker.getBaseConstraintOfType(given) ?? given;
    if (type.isUnion()) return type.types.forEach((part) => this.leave(part));
    if (this.opened.has(type) || isClass(type) || isMachinery(this.checker, type)) return;
    this.opened.add(type);
    this.exposed.add(type);
    for (const part of this.dataIn(type)) this.leave(part);
  }

  /** Data that leaves may have more in it than its type shows, which the types that it had before do. */
  finish(): void {
    for (let known = 0; known < this.opened.size;) {
      known = this.opened.size;
      for (const [from, targets] of this.followed)
        if ([...targets].some((to) => this.opened.has(to) && isDeclaredHere(to) && !this.published.has(to)))
          this.leave(from);
    }
  }

  private addParts(from: ts.Type, to: ts.Type): void {
    const { checker } = this;
    const [given, wanted] = [this.argumentsOf(from), this.argumentsOf(to)];
    if (given.length > 0 && wanted.length > 0 && (from.symbol === to.symbol || ![from, to].some(isDeclaredHere))) {
      // The items of a tuple may all go to those of a list. `new Map()` is said to hold `any`, but holds nothing.
      return given.forEach(
        (part, index) => part.flags & ts.TypeFlags.Any || this.add(part, wanted[index] ?? wanted[0]!),
      );
    }
    for (const property of to.getProperties()) {
      const own = from.getProperty(property.name);
      if (!own || ![own, property].some(({ declarations }) => declarations?.some(isOurs))) continue;
      this.alike.push([own, property]);
      this.add(checker.getTypeOfSymbol(own), checker.getTypeOfSymbol(property));
    }
    const items = to.getStringIndexType();
    if (items && !isClass(from)) {
      this.exposed.add(from);
      for (const part of this.dataIn(from)) this.add(part, items);
    }
    for (const own of [...from.getCallSignatures(), ...from.getConstructSignatures()])
      for (const signature of [...to.getCallSignatures(), ...to.getConstructSignatures()]) {
        this.add(own.getReturnType(), signature.getReturnType());
        for (let index = 0; index < Math.min(own.parameters.length, signature.parameters.length); index++)
          this.add(signature.getTypeParameterAtPosition(index), own.getTypeParameterAtPosition(index));
      }
  }

  private argumentsOf(type: ts.Type): readonly ts.Type[] {
    const isInstance = (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
    return type.flags & ts.TypeFlags.Object && isInstance
      ? this.checker.getTypeArguments(type as ts.TypeReference)
      : [];
  }

  /** The types of what a value holds, if it is plain data, a list or a map. */
  private dataIn(type: ts.Type): readonly ts.Type[] {
    if (type.isIntersection()) return type.types;
    if (!(type.flags & ts.TypeFlags.Object) || this.published.has(type)) return [];
    const items = this.checker.getIndexInfosOfType(type).map((index) => index.type);
    // What is under a symbol is never saved or shown.
    const own = type
      .getProperties()
      .filter(({ name, declarations }) => declarations?.some(isOurs) && !name.startsWith("__@"));
    const fields = isMachinery(this.checker, type) ? [] : own.map((property) => this.checker.getTypeOfSymbol(property));
    return [...this.argumentsOf(type), ...items, ...fields];
  }
}
