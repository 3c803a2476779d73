import { contains, isCall, ownNodes, type Fn, type Node } from "./ast.ts";
import type { Scopes } from "./scopes.ts";
import type { Waits } from "./waits.ts";

/** Why a restore could not find its way through a node, with the remedy. */
function causeIn(node: Node, waits: Waits): string | undefined {
  const move = "Give the wait a statement of its own";
  if (isCall(node) && node.callee.type === "Identifier" && node.callee.name === "eval") return "it calls eval";
  if (node.type === "VariableDeclaration" && node.kind.endsWith("using"))
    return "it has using. Write withSetup, or try and finally";
  if (!waits.in(node)) return undefined;
  switch (node.type) {
    case "ForInStatement":
      return "it waits in a for…in loop. Go through Object.keys with for…of";
    case "ArrayPattern":
    case "ObjectPattern":
      return `it waits in a pattern or a default value. ${move}`;
    case "OptionalCallExpression":
    case "OptionalMemberExpression":
      return `it waits in an optional chain. ${move}`;
    case "AssignmentExpression":
      return /^(&&|\|\||\?\?)=$/.test(node.operator) ? "it waits in a logical assignment. Write an if" : undefined;
    case "SwitchCase":
      return waits.in(node.test) ? `it waits in the test of a case. ${move}` : undefined;
    case "ForOfStatement":
      return waits.in(node.left) ? `it waits in the target of a loop. ${move}` : undefined;
    default:
      return /^(Class|With|JSX|Tagged|Import)/.test(node.type) ? `it waits in a ${node.type}. ${move}` : undefined;
  }
}

/** The first thing in a generator function that keeps it from being compiled. */
export function refusalOf(fn: Fn, waits: Waits, scopes: Scopes): { node: Node; cause: string } | undefined {
  for (const node of ownNodes(fn.body, () => true)) {
    const cause = causeIn(node, waits);
    if (cause) return { node, cause };
  }
  for (const { scope, id, name, references } of scopes.bindings) {
    if (scope.fn !== fn || scope.node.type !== "SwitchStatement" || !waits.in(scope.node)) continue;
    const clause = scope.node.cases.find((clause) => contains(clause, id))!;
    const stray = references.find((reference) => !contains(clause, reference));
    if (stray)
      return {
        node: stray,
        cause: `it uses ${name} in another case than the one that declares it. Declare it before the switch`,
      };
  }
  return undefined;
}
