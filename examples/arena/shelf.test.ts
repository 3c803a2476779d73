import { expect, it } from "vitest";
import { playFights } from "./campaign.fixture.ts";
import { Campaign } from "./campaign.ts";
import { STYLES } from "./fight/pilot.ts";
import { createShelf, slotOf } from "./shelf.ts";

const campaign = new Campaign({ mode: "skirmish", rule: "thompson", seed: 4 });
playFights(campaign, STYLES[0], 1);
const edited = (change) => JSON.stringify({ ...JSON.parse(campaign.save()), ...change });

it.each([
  [campaign.save().slice(0, 50), "JSON"],
  ["null", "It is no campaign"],
  [edited({ version: 2 }), "version 1"],
  [edited({ seed: "4" }), "Its seed"],
  [edited({ fought: -1 }), "Its count of fights"],
  [edited({ debriefs: [{ title: "Encounter 1" }] }), "Its log"],
  [edited({ learner: {} }), "This learner's save cannot be loaded"],
])("sets aside what it cannot read, and says why: %#", (text, reason) => {
  const items = new Map([[slotOf("skirmish"), text]]);
  const warnings = [];
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  const shelf = createShelf(
    () => storage,
    (warning) => warnings.push(warning),
  );
  expect([shelf.take("skirmish"), warnings]).toEqual([undefined, [expect.stringContaining(reason)]]);
  shelf.put(campaign);
  expect([...items.values()]).toEqual([campaign.save(), text]);
});

it("keeps a campaign for the visit where storage is forbidden, and says so", () => {
  const warnings = [];
  const forbidden = () => {
    throw new Error("Access is denied.");
  };
  const shelf = createShelf(forbidden, (warning) => warnings.push(warning));
  shelf.put(campaign);
  expect(shelf.take("skirmish").learner.save().memory).toEqual(campaign.learner.save().memory);
  expect(warnings).toEqual([expect.stringMatching(/will not outlast this page.*Access is denied/)]);
});
