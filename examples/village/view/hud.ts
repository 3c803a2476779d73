import { HEALTH } from "../rules/entities.ts";
import type { Game } from "../rules/game.ts";
import { STUN_RECHARGE, TRAP_RECHARGE } from "../rules/player.ts";

export const element = <Kind extends HTMLElement>(selector: string): Kind => document.querySelector<Kind>(selector)!;

const GOALS: Record<Game["night"]["mood"], string> = {
  opening: "Evening falls.",
  dusk: "Barricade the four gates with a right click. Press Enter when you are ready.",
  waves: "Keep the dead from the villagers, and mend the fence.",
  horde: "The horde is here, on every side. Hold on!",
  boss: "Kill the Butcher, who comes from the south. Keep out of the red circles.",
  won: "Dawn.",
  lost: "The village has fallen.",
};
const PHASES: Record<string, string> = { stalk: "stalks you", summon: "calls the dead", rage: "is enraged" };

function write(selector: string, text: string): void {
  if (element(selector).textContent !== text) element(selector).textContent = text;
}

const fill = (selector: string, share: number): void =>
  void (element<HTMLProgressElement>(selector).value = Math.max(0, Math.min(1, share)));

let noticeTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a few words for a moment. */
export function notify(text: string): void {
  write("#notice", text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => write("#notice", ""), 2500);
}

export function drawHud({ ai, night, state, entities, player, isOver }: Game, wound: number): void {
  const [now, villagers, boss] = [ai.now(), entities.count("villager"), entities.get("butcher-1")];
  const down = state.bleedsOut !== undefined && !isOver();
  write(
    "#goal",
    down
      ? `You are down. Wren has ${Math.ceil((state.bleedsOut! - now) / 1000)} seconds to save you.`
      : GOALS[night.mood],
  );
  write("#tally", `Villagers ${villagers} · Zombies ${entities.count("zombie")}`);
  write("#stores", `Wood ${state.wood} · Bandages ${state.bandages}`);
  fill("#health", player.health / HEALTH.player);
  fill("#stun", 1 - (state.stunAt - now) / STUN_RECHARGE);
  fill("#trap", 1 - (state.trapAt - now) / TRAP_RECHARGE);
  element("#wound").style.opacity = String(down ? 0.7 : wound);

  element("#boss").hidden = !boss;
  if (boss) write("#boss span", `The Butcher ${PHASES[boss.brain.mood]}`);
  fill("#boss progress", (boss?.health ?? 0) / HEALTH.butcher);

  element("#caption").hidden = !state.line;
  write("#caption b", state.speaker);
  write("#caption span", state.line);

  element("#ending").hidden = !isOver();
  if (!isOver()) return;
  const won = night.mood === "won";
  write("#ending h2", won ? "The sun rises" : villagers === 0 ? "No villager is left" : "You have bled to death");
  write(
    "#ending p",
    `${state.kills} enemies fell${won ? `, and ${villagers} of 6 villagers have lived to see it` : " before the end"}.`,
  );
}
