import ts from "typescript";

export const isOurs = (node: ts.Node): boolean => !node.getSourceFile().isDeclarationFile;

/** Whether a property is private or protected. */
export const isHidden = ({ valueDeclaration: node }: ts.Symbol): boolean =>
  node !== undefined &&
  ((ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0 ||
    ts.isPrivateIdentifier(ts.getNameOfDeclaration(node) ?? node));

/** Every type that a user can come to from the exports of these files. */
export function publicTypes(checker: ts.TypeChecker, entries: readonly ts.SourceFile[]): Set<ts.Type> {
  const types = new Set<ts.Type>();
  const addSymbol = (symbol: ts.Symbol): void => {
    if (symbol.flags & ts.SymbolFlags.Type) types.add(checker.getDeclaredTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Value) types.add(checker.getTypeOfSymbol(symbol));
  };
  // The checker does not tell the parts of a conditional or a mapped type, so they are read from the source.
  const addWritten = (node: ts.Node): void => {
    if (ts.isTypeNode(node)) types.add(checker.getTypeFromTypeNode(node));
    ts.forEachChild(node, addWritten);
  };

  for (const symbol of entries.flatMap((file) => checker.getExportsOfModule(checker.getSymbolAtLocation(file)!)))
    addSymbol(symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

  for (const type of types) {
    const { target = type } = type as Partial<ts.TypeReference>;
    const parts = [
      target,
      type.getConstraint() ?? [],
      type.isUnionOrIntersection() ? type.types : [],
      type.aliasTypeArguments ?? [],
      target === type ? [] : checker.getTypeArguments(type as ts.TypeReference),
    ];
    for (const part of parts.flat()) types.add(part);
    const alias = type.aliasSymbol?.declarations?.filter(isOurs) ?? [];
    alias.forEach(addWritten);
    // An instance of a generic type adds only its arguments, and following it might never end.
    if (target !== type || type.aliasTypeArguments || !type.symbol?.declarations?.some(isOurs)) continue;
    for (const property of type.getProperties()) if (!isHidden(property)) addSymbol(property);
    for (const index of checker.getIndexInfosOfType(type)) types.add(index.type);
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      signature.parameters.forEach(addSymbol);
      types.add(signature.getReturnType());
    }
  }
  return types;
}
