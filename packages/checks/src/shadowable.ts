/**
 * The key that marks a trigger of the library's own that gives way to a game's: a brain whose definition lists another
 * trigger by that name is not sent it.
 */
export const SHADOWABLE = "~watchword/shadowable";
