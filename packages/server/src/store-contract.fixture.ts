import { expect, it } from "vitest";

const LONG = 600_000;
const checkpoint = (serial, rest = {}) => ({ serial, saved: `save ${serial}`, taken: [], sent: [], ...rest });

/** The tests that every `ZoneStore` must pass. `create` gives an empty one. */
export function testStore(create) {
  it("gives a zone to one claim at a time, with the last save", async () => {
    const store = create();
    const claims = await Promise.all([store.claim("a", LONG), store.claim("a", LONG), store.claim("b", LONG)]);
    expect(claims).toEqual([{ term: expect.any(String) }, undefined, { term: expect.any(String) }]);
    await store.write("a", claims[0].term, checkpoint(1));
    await store.renew("a", claims[0].term, 0);
    expect((await store.claim("a", LONG)).saved).toBe("save 1");
  });

  it("lets a term go on after its lease has run out, until the next claim", async () => {
    const store = create();
    const { term } = await store.claim("a", LONG);
    await store.renew("a", term, 0);
    expect([await store.renew("a", term, LONG), await store.claim("a", LONG)]).toEqual([[], undefined]);
    await store.renew("a", term, 0);
    const [next, other] = [await store.claim("a", LONG), await store.claim("b", LONG)];

    expect(await store.write("a", term, checkpoint(1, { sent: [{ to: "b", parcel: "ada" }] }))).toBe(false);
    expect([await store.renew("a", term, 0), await store.claim("a", LONG)]).toEqual([undefined, undefined]);
    expect(await store.renew("b", other.term, LONG)).toEqual([]);
    await store.renew("a", next.term, 0);
    expect((await store.claim("a", LONG)).saved).toBeUndefined();
  });

  it("moves parcels in order, and once however often a write is repeated", async () => {
    const store = create();
    const [a, b, c] = await Promise.all(["a", "b", "c"].map(async (zone) => (await store.claim(zone, LONG)).term));
    const sent = ["b ada", "c bo", "b cy", "b di"].map((text) => ({ to: text[0], parcel: text.slice(2) }));
    for (let round = 0; round < 2; round++) expect(await store.write("a", a, checkpoint(1, { sent }))).toBe(true);
    expect(await store.renew("b", b, LONG)).toEqual(["ada", "cy", "di"]);
    await store.write("b", b, checkpoint(1, { taken: ["ada", "di"], sent: [{ to: "c", parcel: "ada" }] }));
    expect([await store.renew("b", b, LONG), await store.renew("c", c, LONG)]).toEqual([["cy"], ["bo", "ada"]]);
  });

  it("ignores a write that lands after later ones", async () => {
    const store = create();
    const { term } = await store.claim("a", LONG);
    for (const serial of [1, 2, 1]) expect(await store.write("a", term, checkpoint(serial))).toBe(true);
    await store.renew("a", term, 0);
    expect((await store.claim("a", LONG)).saved).toBe("save 2");
  });

  it("counts serials anew in each term", async () => {
    const store = create();
    for (const serial of [7, 1]) {
      const { term } = await store.claim("a", LONG);
      await store.write("a", term, checkpoint(serial));
      await store.renew("a", term, 0);
    }
    expect((await store.claim("a", LONG)).saved).toBe("save 1");
  });
}
