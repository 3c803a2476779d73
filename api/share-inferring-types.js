// The compiler never finds two copies of `T extends Trigger<infer P> ? P : never` identical, and so cannot relate some
// types that are built on them. Here all copies of such a helper, released or not, are made to stand for one.
import ts from "typescript";

const leavesOf = (node) => (node.getChildCount() === 0 ? [node] : node.getChildren().flatMap(leavesOf));

/** Each type alias of a file that infers, with a `form` that is the same however it and its parameters are named. */
function inferringAliases([path, text]) {
  const { statements } = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  return statements.filter(ts.isTypeAliasDeclaration).flatMap((node) => {
    const leaves = [...(node.typeParameters ?? []), node.type].flatMap(leavesOf);
    if (!node.typeParameters || !leaves.some(({ kind }) => kind === ts.SyntaxKind.InferKeyword)) return [];
    const own = leaves.filter((leaf) => ts.isTypeParameterDeclaration(leaf.parent) && leaf.parent.name === leaf);
    const ownNames = own.map(({ text }) => text);
    const words = leaves.map((leaf) => leaf.getText().replace(/(\$|_)\d+$/, ""));
    const form = words.map((word) => (ownNames.includes(word) ? `#${ownNames.indexOf(word)}` : word)).join(" ");
    const mentions = leaves.filter((leaf) => ts.isIdentifier(leaf) && !ownNames.includes(leaf.text));
    return [{ path, node, form, mentions: mentions.map(({ text }) => text) }];
  });
}

/**
 * Rewrites `texts`, a map from paths to declarations. A helper is shared only if all that it mentions is in `exported`,
 * since a name of another helper may mean different things on the two sides.
 */
export function shareInferringTypes(texts, releasedPath, exported) {
  const aliases = [...texts]
    .flatMap(inferringAliases)
    .filter(({ mentions }) => mentions.every((name) => exported.has(name)));
  // From the last to the first, so that no edit moves the place of a later one.
  for (const alias of aliases.toReversed()) {
    const { path, node, form } = alias;
    const first = aliases.find((other) => other.form === form && other.path !== releasedPath);
    if (!first) continue;
    const [text, shared] = [texts.get(path), `${first.node.name.text}$shared`];
    if (first === alias) {
      texts.set(path, `${text}\nexport type { ${node.name.text} as ${shared} };`);
    } else {
      const module = JSON.stringify(first.path.replace(/\.d\.ts$/, ".js"));
      const use = `import(${module}).${shared}<${node.typeParameters.map(({ name }) => name.text).join()}>`;
      texts.set(path, text.slice(0, node.type.getStart()) + use + text.slice(node.type.end));
    }
  }
}
