import fc from "fast-check";
import { expect, it } from "vitest";
import { settings } from "../../../test/effort.ts";
import { fleet, LEASE, settled } from "./fleet.fixture.ts";

const ZONES = { north: ["ada", "bo"], east: ["cy"], south: [] };
const NAMES = Object.keys(ZONES);

const step = fc.record({
  zone: fc.constantFrom(...NAMES),
  act: fc.constantFrom(
    "frame",
    "frame",
    "frame",
    "send",
    "send",
    "call",
    "call",
    "fail",
    "lose reply",
    "crash",
    "close",
  ),
  pick: fc.nat(5),
});

it("has each brain exactly once, whenever processes die, calls fail and replies are lost", async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 120 }), async (steps) => {
    const { start, errors } = fleet();
    const current = {};
    const everyone = [];

    async function open(name) {
      const process = await start(name, ZONES[name]);
      if (!process) return;
      process.calls = [];
      process.link = (call) => new Promise((resolve, reject) => process.calls.push({ call, resolve, reject }));
      everyone.push((current[name] = Object.assign(process, { name })));
    }
    /** Its lease runs out while it is paused. Its calls may still land later, and it may wake. */
    async function replace(process) {
      process.zone.update(LEASE);
      await process.expire();
      await open(process.name);
    }
    const running = () => everyone.flatMap(({ zone, ids }) => (zone.status === "open" ? ids() : [])).sort();

    for (const name of NAMES) await open(name);
    for (const { zone: name, act, pick } of steps) {
      const past = everyone.filter((process) => process.name === name);
      const process = pick === 0 ? (past.at(-2) ?? current[name]) : current[name];
      const { zone, ai, calls } = process;
      const brain = ai.brains()[pick % ai.brains().length];
      if (act === "frame") zone.update(100);
      else if (act === "crash") await replace(current[name]);
      else if (act === "close") zone.close().catch(() => {});
      else if (act === "send") {
        if (brain && /open|stalled/.test(zone.status)) zone.send(brain, NAMES.filter((to) => to !== name)[pick % 2]);
        zone.update(0);
      } else {
        // One call in the way that `act` says, and as a rule the one that follows from it too.
        for (let count = act === "call" && pick > 1 ? 2 : 1; count > 0 && calls.length > 0; count--) {
          const { call, resolve, reject } = calls.shift();
          const reply = act === "fail" ? undefined : await call();
          if (act === "call") resolve(reply);
          else reject(new Error("No route."));
          await settled();
        }
      }
      await settled();
      expect(running()).toEqual([...new Set(running())]);
    }

    for (const name of NAMES) await replace(current[name]);
    for (const name of NAMES) {
      current[name].link = (call) => call();
      await current[name].run(2);
    }
    expect(running()).toEqual(["ada", "bo", "cy"]);
    expect(errors.filter((message) => !message.endsWith("No route."))).toEqual([]);
  });
  await fc.assert(property, settings(150));
});
