export { isBuiltIn, isError, tagOf } from "./built-ins.ts";
export { encodingOf } from "./encoding.ts";
export { checkOptions, isSlipOf, listNames, nearestName } from "./names.ts";
export { formatPath, type Path } from "./path.ts";
export { ENDLESS, owned, PART_OF_WAIT, REPEATABLE } from "./repeatable.ts";
export { put } from "./put.ts";
export { checkBrain, checkMigration, checkRuntime } from "./runtime.ts";
export { SHADOWABLE } from "./shadowable.ts";
export { anything, checkPart, fields, fits, listOf, oneOf, orNull, tableOf, type Check } from "./shape.ts";
export { messageOf, show } from "./show.ts";
export { flawOf, soundVec } from "./spoilt-poses.ts";
export {
  checkAmount,
  checkArray,
  checkBoolean,
  checkFinite,
  checkFunction,
  checkName,
  checkObject,
  checkText,
  checkWhole,
  isObject,
  readEach,
  refuse,
} from "./values.ts";
export { checkPose, checkVec, isVec, type Coordinates } from "./vectors.ts";
