/** Scrolls a list no further than it must to show a row. `scrollIntoView` would scroll the game's page too. */
export function reveal(list: Element, top: number, height: number): void {
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
}
