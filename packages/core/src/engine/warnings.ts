/** Something that is legal, but almost surely a mistake. */
export interface Warning {
  /** Names the kind of mistake, such as `"body-restarts"`. */
  readonly code: string;
  readonly message: string;
}

/** How many distinct warnings are remembered, so that ones with ever new text cannot fill the memory. */
const MAX_REMEMBERED = 1000;

/** Returns a function that hands each distinct warning to `onWarning` once (rule 25). */
export function warnOnce(
  onWarning = ({ message }: Warning): void => console.warn(`Watchword: ${message}`),
): (warning: Warning) => void {
  const given = new Set<string>();
  return ({ code, message }) => {
    if (given.has(code + message)) return;
    if (given.size === MAX_REMEMBERED) given.clear();
    given.add(code + message);
    onWarning({ code, message });
  };
}
