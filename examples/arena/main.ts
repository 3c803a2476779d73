// The arena's page. The address can give any of its settings, as in ?mode=mission&rule=thompson&seed=7.
// What the enemies have learnt is kept in the browser, for each mode, until the player resets it.
import { Campaign, type CampaignOptions, type Change } from "./campaign.ts";
import { rewardOf } from "./fight/fight.ts";
import { createPilot, describeStyle, STYLES, type Pilot } from "./fight/pilot.ts";
import { ROLE_NAMES, TICK_RATE } from "./fight/roster.ts";
import { createShelf, slotOf } from "./shelf.ts";
import { showBanner } from "./view/banner.ts";
import { find, setText, tableRow } from "./view/dom.ts";
import { runFrames } from "./view/frames.ts";
import { listenToHuman } from "./view/human.ts";
import { createMind } from "./view/mind.ts";
import { Painter } from "./view/painter.ts";

/** How long the banner stays up before a scripted player goes on. */
const BREATHER_TICKS = 1.5 * TICK_RATE;

const setting = (name: string): HTMLSelectElement => find(`select[name=${name}]`);
const canvas = find<HTMLCanvasElement>("canvas");
const painter = new Painter(canvas);
const human = listenToHuman(canvas);
const shelf = createShelf(
  () => localStorage,
  (warning) => setText(find("#warning"), warning),
);
const minds = ROLE_NAMES.map((role) => ({ role, ...createMind(role) }));
find("#minds").append(...minds.map(({ card }) => card));
setting("player").append(...STYLES.map((style, index) => new Option(`Script: ${describeStyle(style)}`, `${index}`)));

const address = new URLSearchParams(location.search);
for (const select of document.querySelectorAll("select"))
  for (const option of select.options) if (option.value === address.get(select.name)) option.selected = true;
const linkedSeed = /^\d{1,9}$/.exec(address.get("seed") ?? "")?.map(Number)[0];

const chosenMode = (): CampaignOptions["mode"] => setting("mode").value as CampaignOptions["mode"];
const chosenRule = (): CampaignOptions["rule"] => setting("rule").value as CampaignOptions["rule"];

/** The game in play. */
export let campaign: Campaign;
/** The scripted player, unless it is you. */
let pilot: Pilot | undefined;
/** The ticks for which the banner has been up, while it is. */
let waited: number | undefined;
/** The scores before the last commit, while the banner is up. */
let before: Record<string, number>[] | undefined;

function seatPlayer(): void {
  const style = STYLES[Number(setting("player").value)];
  pilot = style && createPilot(campaign.fight, style);
}

function pause(): void {
  waited = 0;
  showBanner(campaign);
  if (!pilot) find("#banner button").focus();
  const rows = campaign.debriefs.map(({ title, orders, damage }) =>
    tableRow("td", [title, Object.values(orders).join(", "), `${damage}`]),
  );
  find("#log tbody").replaceChildren(...rows);
}

/** Stands before the campaign's next fight, with the settings and the address to match, so that a reload keeps them. */
function present(next: Campaign): void {
  campaign = next;
  setting("rule").value = campaign.options.rule;
  for (const [name, value] of Object.entries(campaign.options)) address.set(name, `${value}`);
  history.replaceState(null, "", `?${address}`);
  before = undefined;
  seatPlayer();
  pause();
}

function storedOrNew(seed: number): Campaign {
  return shelf.take(chosenMode()) ?? new Campaign({ mode: chosenMode(), rule: chosenRule(), seed });
}

function change(options: Change): void {
  campaign.change(options);
  shelf.put(campaign);
  present(campaign);
}

function reset(): void {
  present(new Campaign(campaign.options));
  shelf.put(campaign);
}

function goOn(): void {
  if (campaign.isComplete) return reset();
  if (campaign.fight.ending()) campaign.next();
  seatPlayer();
  waited = before = undefined;
  find("#banner").hidden = true;
}

function tick(): boolean {
  if (waited !== undefined) {
    if (pilot && !campaign.isComplete && ++waited >= BREATHER_TICKS) goOn();
    return false;
  }
  const { fight, learner } = campaign;
  painter.remember(fight);
  fight.step(pilot ? pilot() : human(fight.combat.player.pose.position));
  if (!fight.ending()) return true;
  before = ROLE_NAMES.map((role) => learner.scores(role));
  campaign.debrief();
  shelf.put(campaign);
  pause();
  return false;
}

function paint(share: number): void {
  const { fight, learner } = campaign;
  painter.paint(fight, share);
  minds.forEach(({ role, show }, index) => {
    const enemy = fight.combat.enemies.find(({ kind }) => kind === role);
    const doing = fight.ai.tick > 0 && enemy && { tactic: fight.orders[role], reward: rewardOf(enemy) };
    show({ odds: learner.odds(role), scores: learner.scores(role), before: before?.[index], ...doing });
  });
  const clock = `${fight.orders.scout ? "scout through in " : ""}${Math.ceil(fight.secondsLeft())} s`;
  setText(find("#status strong"), fight.ending() ? campaign.debriefs.at(-1)!.title : campaign.title);
  setText(find("#status span"), `${fight.combat.player.health} HP · ${clock}`);
}

find("#banner button").addEventListener("click", goOn);
// A late shot must not take the focus from the button either, or Enter would do nothing.
find("#banner").addEventListener("mousedown", (event) => event.preventDefault());
find("#new-arena").addEventListener("click", () => change({ seed: campaign.options.seed + 1 }));
find("#reset").addEventListener("click", reset);
find("form").addEventListener("change", ({ target }) => {
  const select = target as HTMLSelectElement;
  // A new player meets the same enemies, which is how to see them change their minds.
  if (select.name === "player") seatPlayer();
  else if (select.name === "rule") change({ rule: chosenRule() });
  else if (select.name === "mode") present(storedOrNew(campaign.options.seed));
  // Otherwise the keys that move would go on changing the setting.
  if (!pilot && waited === undefined) select.blur();
});
// A tab that stands idle follows one that plays, or its next fight would overwrite all that the other has learnt.
addEventListener("storage", ({ key }) => {
  if (key === slotOf(chosenMode()) && waited !== undefined && !pilot) present(storedOrNew(campaign.options.seed));
});

const opened = storedOrNew(linkedSeed ?? 1);
opened.change({ rule: address.get("rule") === chosenRule() ? chosenRule() : undefined, seed: linkedSeed });
present(opened);
runFrames({ speed: () => Number(setting("speed").value), tick, paint });
