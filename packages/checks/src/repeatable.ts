/** The key that marks a generator of the library's own that rule 17 keeps exactly, so that an exact brain does not warn of it. */
export const REPEATABLE = "~watchword/repeatable";
