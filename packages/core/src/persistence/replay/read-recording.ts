import {
  anything,
  checkAmount,
  checkArray,
  checkBoolean,
  checkFinite,
  checkName,
  checkObject,
  checkText,
  checkWhole,
  fields,
  listOf,
  orNull,
  refuse,
  type Check,
} from "@watchword/checks";
import { checkTimeScale } from "../../brain/handles.ts";
import type { BrainPart } from "../../brain/brain-part.ts";
import { decode, MAX_DEPTH } from "../save/codec.ts";
import { openDocument } from "../save/document.ts";
import { readSave } from "../save/read-save.ts";
import { DIGEST_LENGTH, DIGEST_MASK, RECORDING_FORMAT, RECORDING_VERSION, type Recording } from "./format.ts";

function checkDepth(what: string, value: unknown, left = MAX_DEPTH * 2): void {
  if (typeof value !== "object" || value === null) return;
  if (left === 0) throw new RangeError(`${what} is nested too deep.`);
  for (const part of Object.values(value)) checkDepth(what, part, left - 1);
}

/** Checks the shape of a recording, but not its saves or its ticks. */
function shapeChecker(): Check {
  const encoded: Check = (what, json) => decode(json, what);
  const settings = listOf((what, setting) => {
    const [system, key, ...value] = checkArray(what, setting);
    checkName(`${what}[0]`, system);
    checkText(`${what}[1]`, key);
    encoded(what, value);
  });
  const input = (own: Record<string, Check>): Check => fields({ at: checkWhole, type: anything, ...own });
  const wait: Check = (what, index) => checkWhole(what, index, -1);
  const result = input({ brain: checkText, wait, failed: checkBoolean, value: encoded });
  const blackboard: Check = (what, json) => checkObject(what, encoded(what, json));
  const freeze = orNull((what, json) => checkAmount(what, encoded(what, json)));
  const inputs = new Map<unknown, Check>([
    ["signal", input({ brain: checkText, trigger: checkText, payload: encoded })],
    ["spawn", input({ brain: checkText, name: checkText, blackboard, settings })],
    ["despawn", input({ brain: checkText })],
    ["settings", input({ settings, "brain?": checkText, "timeScale?": checkTimeScale, "freeze?": freeze })],
    ["result", result],
    ["answer", result],
  ]);
  const anyInput: Check = (what, value) => {
    const { type } = checkObject(what, value);
    const check = inputs.get(type) ?? refuse(`${what}.type`, type, [...inputs.keys()].join(", "));
    check(what, value);
  };
  const digest: Check = (what, value) => {
    if (checkArray(what, value).length !== DIGEST_LENGTH) refuse(what, value, `a list of ${DIGEST_LENGTH} numbers`);
    listOf((what, hash) => checkWhole(what, hash, 0, DIGEST_MASK))(what, value);
  };
  const step = fields({
    "tick?": anything,
    "inputs?": listOf(anyInput),
    "events?": listOf(checkObject),
    "changes?": checkObject,
    "digest?": digest,
    "carry?": checkFinite,
  });
  const steps = listOf((what, value) => {
    checkDepth(what, value);
    step(what, value);
  });
  const chapters = listOf(
    fields({
      save: checkObject,
      settings,
      "loaded?": anything,
      "resumed?": checkBoolean,
      "trace?": checkBoolean,
      steps,
    }),
  );
  return fields({ format: anything, version: anything, notes: anything, warnings: listOf(checkName), chapters });
}

/** Checks a recording, or its JSON text, from end to end. */
export function readRecording(source: unknown, parts: readonly BrainPart[]): Recording {
  const recording = openDocument<Recording>(source, RECORDING_FORMAT, RECORDING_VERSION, shapeChecker());
  const { chapters } = recording;
  if (chapters.length === 0) refuse("chapters", chapters, "at least one chapter");
  const lastStep = chapters.at(-1)!.steps.at(-1);
  if (!lastStep || lastStep.tick !== undefined)
    throw new Error("Its last step is missing, so it may have been cut short.");

  let tick: number | undefined;
  chapters.forEach(({ save, steps, trace }, number) => {
    tick = checkWhole(`chapters[${number}].save.tick`, readSave(save, parts, []).tick, tick, tick);
    const next = chapters[number + 1];
    for (const [index, step] of steps.entries()) {
      const needsDigest = trace === false && step.tick !== undefined;
      if (needsDigest !== (step.digest !== undefined)) {
        const wanted = needsDigest
          ? "there, since the chapter has no trace"
          : "left out, except for a tick of a chapter with trace: false";
        refuse(`chapters[${number}].steps[${index}].digest`, step.digest, wanted);
      }
      // Only the step before a load, or before the end, may lack a tick.
      if (index === steps.length - 1 && step.tick === undefined && (!next || next.loaded === true)) continue;
      tick = checkWhole(`chapters[${number}].steps[${index}].tick`, step.tick, tick + 1, tick + 1);
    }
  });
  return recording;
}
