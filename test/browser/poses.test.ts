import { join } from "node:path";
import { expect, it } from "vitest";
import { at, near } from "../../packages/space/src/engines/look-alikes.fixture.ts";
import { useGallery } from "./use-gallery.ts";

const { open } = useGallery();

/** Gives a function that calls the exports of poses.page.ts in the browser. */
async function engines() {
  const page = await open("");
  const url = JSON.stringify(`/@fs/${join(import.meta.dirname, "poses.page.ts")}`);
  return (name, ...args) => page.evaluate(`import(${url}).then(({ ${name} }) => ${name}(...${JSON.stringify(args)}))`);
}

/** To a few digits only, since Phaser keeps its matrices in single precision. */
function expectAgreement([before, after], written) {
  for (const { pose, engine } of [before, after])
    expect(engine).toEqual({ position: near(pose.position, 4), facing: near(pose.facing, 5) });
  expect(after.pose).toEqual(written);
}

it("agrees with Phaser on a sprite in containers", async () => {
  const call = await engines();
  const written = { position: { x: 12.3, y: -45.6 }, facing: { x: 0.6, y: -0.8 } };
  expectAgreement(await call("nestedSprite", written.position, written.facing), written);
});

it("keeps a facing exact on a real sprite, with a physics body", async () => {
  const call = await engines();
  const facings = Array.from({ length: 50 }, (_, n) => ({ x: Math.cos(n), y: Math.sin(n) }));
  expect(await call("underPhysics", facings)).toEqual(facings);
});

it("agrees with three.js on a mesh, a camera and lights under parents", async () => {
  const call = await engines();
  const written = { position: at(1.2, 3.4, -5.6), facing: at(2 / 7, -3 / 7, 6 / 7) };
  for (const kind of ["mesh", "camera", "light", "sun"])
    expectAgreement(await call("nestedObject", kind, written.position, written.facing), written);
});

it("turns objects as lookAt does, but keeps a mesh upright", async () => {
  const call = await engines();
  const facing = at(-2, 3, 1);
  expect(await call("againstLookAt", "camera", facing, facing)).toBeCloseTo(0, 6);
  expect(await call("againstLookAt", "light", facing, facing)).toBeCloseTo(0, 6);
  expect(await call("againstLookAt", "mesh", facing, at(-2, 0, 1))).toBeCloseTo(0, 6);
});
