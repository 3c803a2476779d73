/** The parts of a keyboard event that tell which key it was. */
export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">;

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]$/u;
const PUNCTUATION = /* @__PURE__ */ new Map([
  ["Comma", ","],
  ["Period", "."],
]);

/** A press's `key` in lower case. For a letter of another script, it is what a US keyboard has in that place. */
export function latinKey({ key, code }: KeyPress): string {
  if (!NON_LATIN_LETTER.test(key)) return key.toLowerCase();
  return code.startsWith("Key") ? code.slice("Key".length).toLowerCase() : (PUNCTUATION.get(code) ?? key);
}

/** Whether a press is of this key, in either case and on any layout. Chords such as Ctrl+Shift+I are the browser's. */
export function isHotkey(press: KeyPress, hotkey: string): boolean {
  // Windows reports AltGr, with which some characters are typed, as Ctrl and Alt.
  const chord = press.metaKey || (press.ctrlKey && !press.altKey);
  if (chord && hotkey.length === 1) return false;
  return [press.key.toLowerCase(), latinKey(press)].includes(hotkey.toLowerCase());
}
