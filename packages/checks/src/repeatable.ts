/** Marks one of the library's own generators that only ever yields one and the same wait, so a load can start it again. */
export const REPEATABLE = "~watchword/repeatable";
/** Marks one of the library's own bodies that never ends. A save in which it has is an older release's, and starts it again. */
export const ENDLESS = "~watchword/endless";

/** Marks a part of a wait, such as a position query, that a call makes with no other effect. An exact load makes it again, as it does a wait. */
export const PART_OF_WAIT = "~watchword/part of a wait";

/** The objects that exact generators have made themselves, or that the library has made for one alone. They are right to copy. */
export const owned = /* @__PURE__ */ new WeakSet<object>();
