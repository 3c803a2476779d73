import { find, setText } from "../../../arena/view/dom.ts";
import { ZONES } from "../../map.ts";
import { HEALTH, type Figure } from "../../protocol.ts";
import type { Session } from "../session.ts";
import type { Sprite } from "./sprites.ts";

const BANNERS = {
  joining: ["Joining", "Looking for your player…"],
  offline: [
    "No connection",
    "The server has stopped, or is restarting. This page joins again by itself when it is back.",
  ],
  full: ["The game is full", "This page joins by itself when a place is free."],
  caught: ["Caught", "The guards have you. You are faster than they are: keep moving, and put a wall between you."],
};

const NEWS = {
  resumed: "You are connected again. The zones have carried on from their last save, and so has your player.",
  forgotten:
    "The server no longer has your player, so you begin anew. " +
    "It has restarted without --redis, which keeps its saves, or you were away for over half a minute.",
};

function showBanner(session: Session, mine: Figure | undefined): void {
  const kind = mine ? (mine.mood === "caught" ? "caught" : undefined) : (session.trouble() ?? "joining");
  const [banner, again] = [find("#banner"), find("#again")];
  const isNewEnding = kind === "caught" && again.hidden;
  banner.hidden = kind === undefined;
  again.hidden = kind !== "caught";
  if (kind) ["h2", "p"].forEach((tag, index) => setText(find(`#banner ${tag}`), BANNERS[kind][index]!));
  if (isNewEnding) again.focus();
}

function showZones(session: Session, sprites: readonly Sprite[]): void {
  for (const zone of ZONES) {
    const address = session.links.get(zone)?.address;
    const names = sprites
      .filter((sprite) => sprite.zone === zone)
      .map(({ figure: { id, kind, name, mood } }) => {
        if (kind === "guard") return `${name}: ${mood}`;
        return id === session.id() ? `You (${name})` : name;
      });
    setText(find(`#${zone} small`), address ? `on ${address}` : "connecting…");
    setText(find(`#${zone} p`), names.join(" · "));
  }
}

/** Brings all the words around the map up to date. */
export function showHud(session: Session, sprites: readonly Sprite[]): void {
  const mine = sprites.find(({ figure }) => figure.id === session.id())?.figure;
  showBanner(session, mine);
  showZones(session, sprites);
  find("#news").hidden = session.news === undefined;
  setText(find("#news span"), session.news ? NEWS[session.news] : "");
  if (!mine) return;
  Object.assign(find<HTMLMeterElement>("meter"), { max: HEALTH, value: mine.health });
  const field = find<HTMLInputElement>("[name=name]");
  if (document.activeElement !== field) field.value = mine.name;
}
