import type MagicString from "magic-string";

interface Range {
  readonly start?: number | null | undefined;
  readonly end?: number | null | undefined;
}

interface Wrap {
  readonly start: number;
  readonly end: number;
  open: string;
  close: string;
}

/** The names that compiled code uses. */
export const PREFIX = "$ww_";
export const FRAME = `${PREFIX}f`;

/** Changes to a file, which may be made in any order: of two wraps of the same range, the first is the outer. */
export class Edits {
  /** The functions of `watchword/frames` that the new code calls. */
  readonly imports = new Set<string>();
  private readonly wraps: Wrap[] = [];
  private readonly cuts: { readonly start: number; readonly end: number }[] = [];

  constructor(private readonly code: string) {}

  textOf({ start, end }: Range): string {
    return this.code.slice(start!, end!);
  }

  /** The name under which a function of `watchword/frames` is imported. */
  helper(name: string): string {
    this.imports.add(name);
    return PREFIX + name;
  }

  wrap(range: Range, open: string, close = ""): void {
    this.reserve(range)(open, close);
  }

  /** Makes a wrap whose text is not known yet. Returns the function that fills it in. */
  reserve({ start, end }: Range): (open: string, close: string) => void {
    const wrap = { start: start!, end: end!, open: "", close: "" };
    this.wraps.push(wrap);
    // The space keeps the new code apart from a keyword before it.
    return (open, close) => void Object.assign(wrap, { open: open && ` ${open}`, close });
  }

  /** Takes a range out, with any wraps inside it. */
  cut({ start, end }: Range): void {
    if (start! < end!) this.cuts.push({ start: start!, end: end! });
  }

  /** Makes all the changes. */
  applyTo(text: MagicString): void {
    const { cuts } = this;
    for (const { start, end } of cuts) text.remove(start, end);
    const kept = this.wraps.filter(
      (wrap) => !cuts.some(({ start, end }) => start <= wrap.start && wrap.end <= end && wrap.start < wrap.end),
    );
    const open: Wrap[] = [];
    const closeUpTo = (position: number): void => {
      while (open.length > 0 && open.at(-1)!.end <= position) {
        const { end, close } = open.pop()!;
        text.appendLeft(end, close);
      }
    };
    for (const wrap of kept.sort((a, b) => a.start - b.start || b.end - a.end)) {
      closeUpTo(wrap.start);
      text.appendLeft(wrap.start, wrap.open);
      open.push(wrap);
    }
    closeUpTo(Infinity);
  }
}
