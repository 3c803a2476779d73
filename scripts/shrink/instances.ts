import type ts from "typescript";
import { isClass, isOptional } from "./flows.ts";

const isGeneric = (type: ts.Type): boolean =>
  ((type as ts.InterfaceType).typeParameters ?? type.aliasTypeArguments ?? []).length > 0;

/** Tells which types an instance of one of our classes may come to have. */
export class Instances {
  private readonly next = new Map<ts.Type, ts.Type[]>();
  private readonly reached = new Map<ts.Type, Set<ts.Type>>();

  constructor(
    private readonly checker: ts.TypeChecker,
    followed: ReadonlyMap<ts.Type, ReadonlySet<ts.Type>>,
    casesOf: (type: ts.Type) => ts.Type[],
  ) {
    for (const [from, targets] of followed)
      for (const type of casesOf(from))
        this.next.set(type, [...targets].flatMap(casesOf).concat(this.next.get(type) ?? []));
  }

  /** Whether flows lead from a class to a type, by way of any others. */
  reach(maker: ts.Type, type: ts.Type): boolean {
    let reached = this.reached.get(maker);
    if (!reached) {
      this.reached.set(maker, (reached = new Set([maker])));
      for (const from of reached) for (const to of this.next.get(from) ?? []) reached.add(to);
    }
    return reached.has(type);
  }

  /** Whether it could be what a cast to `type` expects, with this `property`. A cast to `Partial<T>` asks whether it is a `T`. */
  fit(maker: ts.Type, type: ts.Type, property: ts.Symbol): boolean {
    const whole = isClass(maker) && type.aliasSymbol?.name === "Partial" ? type.aliasTypeArguments![0]! : type;
    const wanted = whole.getProperties().filter((other) => other.name === property.name || !isOptional(other));
    return wanted.every((asked) => {
      const own = maker.getProperty(asked.name);
      // Of generic types, the checker cannot say.
      return own !== undefined && (isGeneric(maker) || isGeneric(whole) || this.overlap(own, asked));
    });
  }

  private overlap(...members: [ts.Symbol, ts.Symbol]): boolean {
    const [one, other] = members.map((member) => this.checker.getTypeOfSymbol(member).getNonNullableType());
    const mayBe = (from: ts.Type, to: ts.Type): boolean =>
      (from.isUnion() ? from.types : [from]).some((part) => this.checker.isTypeAssignableTo(part, to));
    return mayBe(one!, other!) || mayBe(other!, one!);
  }
}
