import MagicString from "magic-string";
import ts from "typescript";

export const isShorthand = (name: ts.Node): boolean =>
  (ts.isShorthandPropertyAssignment(name.parent) && name.parent.name === name) ||
  (ts.isBindingElement(name.parent) &&
    ts.isObjectBindingPattern(name.parent.parent) &&
    !name.parent.propertyName &&
    !name.parent.dotDotDotToken &&
    name.parent.name === name);

/** Whether a name in JavaScript is that of a variable, where it is declared or used, and not a key or a label alone. */
export function isVariableName(node: ts.Identifier): boolean {
  const { parent } = node;
  const { name, propertyName, label } = parent as Partial<Record<"name" | "propertyName" | "label", ts.Node>>;
  const kinds = [ts.isVariableDeclaration, ts.isParameter, ts.isBindingElement, ts.isShorthandPropertyAssignment];
  return name === node ? kinds.some((is) => is(parent)) : propertyName !== node && label !== node;
}

/** New text for parts of the source. A name such as the one in `{ tree }` is both a key and a value, and each may change. */
export class Edits {
  private readonly keys = new Map<ts.Node, string>();
  private readonly values = new Map<ts.Node, string>();
  private readonly ranges = new Map<ts.Node, readonly [end: number, text: string]>();
  private readonly suffixes = new Map<ts.Node, string>();

  keyOf(name: ts.Node): string {
    return this.keys.get(name) ?? name.getText();
  }

  textOf(name: ts.Node): string {
    return this.values.get(name) ?? name.getText();
  }

  setKey(name: ts.Node, text: string): void {
    this.keys.set(name, text);
  }

  setValue(name: ts.Node, text: string): void {
    this.values.set(name, text);
  }

  /** Replaces a node, and any edits in it. */
  replace(node: ts.Node, text: string): void {
    this.ranges.set(node, [node.end, text]);
  }

  isReplaced(node: ts.Node): boolean {
    return this.ranges.has(node);
  }

  append(node: ts.Node, text: string): void {
    this.suffixes.set(node, text);
  }

  /** Takes an item out of a list, with its comma. */
  remove(item: ts.Node): void {
    this.ranges.set(item, [item.end + Number(item.getSourceFile().text[item.end] === ","), ""]);
  }

  replaceFrom(first: ts.Node, last: ts.Node, text: string): void {
    this.ranges.set(first, [last.end, text]);
  }

  /** The new source of each of these files. */
  apply(files: readonly ts.SourceFile[]): Map<ts.SourceFile, MagicString> {
    const sources = new Map(files.map((file) => [file, new MagicString(file.text)]));
    for (const name of new Set([...this.keys.keys(), ...this.values.keys()])) {
      const text = isShorthand(name)
        ? `${this.keyOf(name)}: ${this.textOf(name)}`
        : (this.values.get(name) ?? this.keyOf(name));
      sources.get(name.getSourceFile())!.update(name.getStart(), name.end, text);
    }
    for (const [node, [end, text]] of this.ranges)
      sources.get(node.getSourceFile())!.overwrite(node.getStart(), end, text);
    for (const [node, text] of this.suffixes) sources.get(node.getSourceFile())!.appendLeft(node.end, text);
    return sources;
  }
}
