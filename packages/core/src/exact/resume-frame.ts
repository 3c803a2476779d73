import { isBuiltIn, owned } from "@watchword/checks";
import type { Warning } from "../engine/warnings.ts";
import { Cursor, type View } from "./cursor.ts";
import { REMAKE, type Frame, type Resumption, type Target } from "./frame.ts";
import { isReference } from "./references.ts";
import { siteOf, type Local, type Slot } from "./shape.ts";
import { strandedTimes } from "./stranded-times.ts";
import type { TableReader } from "./table-reader.ts";
import { isValueLike } from "./table-writer.ts";
import type { Kept, SavedFrame, Value } from "./table.ts";

const tagOf = (kept: Kept): unknown => (Array.isArray(kept) ? (kept as readonly unknown[])[0] : undefined);

function changed(): never {
  throw new Error("its waits or its locals have changed since the save");
}

const spread = (_key: string, value: unknown): unknown =>
  isReference(value) && (isBuiltIn(value, "Map") || isBuiltIn(value, "Set")) ? [...(value as Set<unknown>)] : value;

function looksTheSame(a: unknown, b: unknown): boolean {
  try {
    return JSON.stringify(a, spread) === JSON.stringify(b, spread);
  } catch {
    return false;
  }
}

/** Decodes a saved frame for the function that has just been called in its place. Throws if it does not fit. */
export function readFrame(
  reader: TableReader,
  frame: Frame,
  saved: SavedFrame,
  warn: (warning: Warning) => void,
): Resumption {
  const { shape } = frame;
  const [tag, hash, savedLocals, stops] = saved;
  if (tag !== "frame" || hash !== shape.hash || shape.refusal) changed();
  const locals = new Map<number, unknown>();
  const slots = new Set<number>();

  function fill(slot: number | undefined, value: unknown): void {
    frame.slots[slot ?? changed()] = value;
    slots.add(slot!);
  }

  function readSlots(sites: readonly Slot[] | undefined, kept: readonly Kept[]): void {
    if (sites?.length !== kept.length) return changed();
    sites.forEach(({ index, parts }, order) => {
      const part = kept[order]!;
      if (tagOf(part) === "remake") readSlots(parts, (part as readonly Kept[]).slice(1));
      else fill(index, reader.read(part as Value, frame));
    });
  }

  /** Fills the locals and the slots. The reader builds each object once, so this may be done again. */
  function readValues(): void {
    for (const [key, kept] of savedLocals) {
      const index = shape.locals.findIndex((local) => local.key === key);
      const local = shape.locals[index];
      if (!local || tagOf(kept) === "given") continue;
      if (tagOf(kept) !== "remake") locals.set(index, reader.read(kept as Value, frame));
      else {
        readSlots(local.parts, (kept as readonly Kept[]).slice(1));
        locals.set(index, REMAKE);
      }
    }
    for (const [wait, parts, cursors, completions] of stops) {
      const site = shape.waits[wait - 1] ?? changed();
      readSlots(site.slots, parts);
      cursors.forEach(([collection, view, position], order) => {
        const list = reader.read(collection, frame);
        fill(site.cursors?.[order], Cursor.restored(list, (view ?? undefined) as View | undefined, position));
      });
      completions.forEach((how, order) => {
        const errors = how.map((error) => reader.read(error, frame));
        fill(site.completions?.[order], errors);
      });
    }
  }

  readValues();
  const targets = stops.map(([wait, , , , child, arm]): Target => {
    const site = shape.waits[wait - 1]!;
    for (const index of site.locals.slice(0, site.live)) {
      const { parameter } = shape.locals[index]!;
      if (!parameter && !locals.has(index)) changed();
    }
    if (reader.convertTime) strandedTimes(shape, site).forEach(warn);
    return { wait, child: child ?? undefined, arm: arm === null || arm < 0 ? undefined : arm, current: arm === null };
  });

  function parameter(index: number, value: unknown): unknown {
    if (!locals.has(index)) return value;
    const kept = locals.get(index);
    const local = shape.locals[index]!;
    if (!local.rest || !local.parameter || !Array.isArray(kept)) return choose(local, kept, value);
    for (const [at, item] of kept.entries()) kept[at] = choose(local, item, (value as unknown[])[at]);
    return kept;
  }

  /** The caller has passed an object again. If that is like the saved copy, it is the real thing that was copied, for all that hold it. */
  function choose(local: Local, kept: unknown, value: unknown): unknown {
    if (kept === value || !local.parameter || !isReference(kept) || owned.has(kept) || !reader.isCopy(kept))
      return kept;
    if (looksTheSame(kept, value)) {
      reader.identify(kept, value);
      readValues();
      return value;
    }
    if (!local.changed && !isValueLike(kept)) {
      const message =
        `In ${siteOf(shape)}, the parameter "${local.key}" is a copy after the load, since its caller gave another object this time. ` +
        "If it is one of the game's, give the runtime the option objects, or pass its id.";
      warn({ code: "local-copied", message });
    }
    return kept;
  }

  return { targets, locals, slots, parameter };
}
