import type { Campaign } from "../campaign.ts";
import type { Debrief } from "../saved-campaign.ts";
import { find } from "./dom.ts";

const HEADLINES = { won: "You won", lost: "You fell", "time up": "Time is up", sent: "The scout got through" };

function opening({ options }: Campaign): string[] {
  return options.mode === "mission"
    ? ["Mission", "The first wave studies you. Then its scout runs for the relay with all that it has learnt.", "Begin"]
    : [
        "Skirmish",
        "Fight as you like, and watch their odds. Once they have you worked out, change your ways.",
        "Begin",
      ];
}

function missionOver({ debriefs }: Campaign): string[] {
  const [first, second] = ["Wave 1", "Wave 2"].map((wave) =>
    debriefs.reduce((total, fight) => total + (fight.title.startsWith(wave) ? fight.damage : 0), 0),
  );
  const result = `The first wave took ${first} HP from you, and the second ${second}.`;
  return ["Mission over", `${result} A new mission has new enemies, who know nothing of you.`, "Play again"];
}

function afterFight({ title }: Campaign, { ending, orders, damage }: Debrief): string[] {
  if (!orders.scout) return [HEADLINES[ending], `You lost ${damage} HP. Next: ${title}.`, "Continue"];
  return ending === "sent"
    ? [HEADLINES.sent, "The second wave knows all that the first had learnt.", "Continue"]
    : ["The scout is stopped", "The second wave starts fresh.", "Continue"];
}

function textsOf(campaign: Campaign): string[] {
  if (campaign.isComplete) return missionOver(campaign);
  if (campaign.fight.ending()) return afterFight(campaign, campaign.debriefs.at(-1)!);
  if (campaign.fought === 0) return opening(campaign);
  return [campaign.title, "The enemies keep what they have learnt, until you choose Reset learning.", "Continue"];
}

/** Covers the floor with what has just happened, and puts a button to go on below it. */
export function showBanner(campaign: Campaign): void {
  const texts = textsOf(campaign);
  ["h2", "p", "button"].forEach((tag, index) => (find(`#banner ${tag}`).textContent = texts[index]!));
  find("#banner").hidden = false;
}
