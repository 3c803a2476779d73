import { expect, it } from "vitest";
import { Campaign } from "./campaign.ts";
import { playFights } from "./campaign.fixture.ts";

const camper = { stance: "camps", watches: "left", footwork: "jinks" };
const rusher = { ...camper, stance: "rushes" };

it("learns a player's habits, and then their new ones", () => {
  const campaign = new Campaign({ mode: "skirmish", rule: "thompson", seed: 1 });
  playFights(campaign, camper, 10);
  expect(campaign.learner.odds("flanker").right).toBeGreaterThan(0.7);
  playFights(campaign, { ...camper, watches: "right" }, 14);
  expect(campaign.learner.odds("flanker").left).toBeGreaterThan(0.7);
});

function afterTheScout(style) {
  const campaign = new Campaign({ mode: "mission", rule: "softmax", seed: 1 });
  playFights(campaign, camper, 3);
  const learnt = campaign.learner.save().memory;
  playFights(campaign, style, 1);
  return { campaign, learnt, known: campaign.learner.save().memory, ending: campaign.debriefs.at(-1).ending };
}

it("gives the second wave all that the first had learnt, if the scout gets through", () => {
  const { learnt, known, ending } = afterTheScout(camper);
  expect(learnt.filter(({ score }) => score !== 0).length).toBeGreaterThan(2);
  expect([ending, known]).toEqual(["sent", learnt]);
});

it("starts the second wave fresh if the scout is stopped, and ends after it", () => {
  const { campaign, known, ending } = afterTheScout(rusher);
  expect([ending, known]).toEqual(["won", []]);
  playFights(campaign, rusher, Infinity);
  expect(campaign.debriefs.map(({ title }) => title)).toEqual([
    ...[1, 2, 3].map((squad) => `Wave 1, squad ${squad}`),
    "Stop the scout",
    ...[1, 2, 3].map((squad) => `Wave 2, squad ${squad}`),
  ]);
});

it.each(["skirmish", "mission"])("carries on a %s from a save as if it had never stopped", (mode) => {
  const whole = new Campaign({ mode, rule: "thompson", seed: 2 });
  let broken = new Campaign(whole.options);
  playFights(whole, camper, 5);
  for (let fight = 0; fight < 5; fight++) {
    broken = Campaign.load(mode, Campaign.load(mode, broken.save()).save());
    playFights(broken, camper, 1);
  }
  expect(broken.save()).toBe(whole.save());
});
