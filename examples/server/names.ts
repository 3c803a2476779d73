/** In characters. */
export const MAX_NAME = 16;

const MANNERS = "Bold Brisk Calm Dusky Eager Fleet Grey Hardy Keen Lone Merry Nimble Quiet Sly Swift Wily".split(" ");
const ANIMALS = "Badger Crow Ferret Finch Fox Hare Heron Lynx Marten Mole Moth Otter Owl Stoat Vole Wren".split(" ");

/** What a player is called who has chosen no name. It follows from the id, so every zone gives the same. */
export const nicknameOf = (id: string): string => `${MANNERS[parseInt(id[0]!, 16)]} ${ANIMALS[parseInt(id[1]!, 16)]}`;

/** Makes one short line of a name, less the control characters and marks of direction that would upset the text around it. */
export function tidyName(text: string): string {
  const line = text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
  return Array.from(line.trim()).slice(0, MAX_NAME).join("").trim();
}
