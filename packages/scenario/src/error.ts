import { formatPath, type Path } from "@watchword/checks";

/** The error that is thrown for a scenario that is not valid, or is past a limit. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";

  /** `path` leads to the value at fault, as keys and indices. */
  constructor(
    readonly path: Path,
    readonly problem: string,
  ) {
    super(`${formatPath(path) || "The scenario"} ${problem}`);
  }
}
