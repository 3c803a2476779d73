import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { afterAll, beforeAll, expect, it } from "vitest";
import config from "../../vite.config.ts";
import { findChromium, onPath } from "../programs.ts";

const folder = mkdtempSync(join(tmpdir(), "watchword-engines-"));
const run = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", maxBuffer: 1e8, stdio: "pipe", timeout: 120_000 }).trim();

let inNode;
beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: config.plugins,
    resolve: config.resolve,
    build: {
      write: false,
      lib: { entry: join(import.meta.dirname, "busy-scene.ts"), name: "scene", formats: ["iife"] },
    },
  });
  writeFileSync(join(folder, "print.js"), `${output[0].code}\nconsole.log(scene.busyScene());`);
  writeFileSync(
    join(folder, "show.js"),
    `${output[0].code}\ndocument.querySelector("pre").textContent = scene.busyScene();`,
  );
  writeFileSync(join(folder, "page.html"), '<meta charset="utf-8"><pre></pre><script src="show.js"></script>');
  inNode = run(process.execPath, join(folder, "print.js"));
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

it("is a busy scene, with every mood and no fault", () => {
  const { events } = JSON.parse(inNode);
  expect(events.length).toBeGreaterThan(500);
  expect(events.filter(({ type }) => type === "fault")).toEqual([]);
  expect(new Set(events.flatMap(({ to }) => to ?? [])).size).toBe(10);
});

it("has an exact brain, which a load on every tick does not disturb", () => {
  const [undisturbed, reloaded] = JSON.parse(inNode).belfries;
  expect(undisturbed.rings.length).toBeGreaterThan(15);
  expect(undisturbed.save.brains[0].body.wait).toBe("frames");
  expect(reloaded).toEqual(undisturbed);
});

it("has a solid crowd that steers, with no fault", () => {
  expect(JSON.parse(inNode).throng.running).toBe(32);
});

it("ends in the same save under Bun", () => {
  expect(run(onPath(["bun", "bun.exe"], "Install it, for example from conda-forge."), join(folder, "print.js"))).toBe(
    inNode,
  );
});

it("ends in the same save under Chromium", () => {
  const page = run(
    findChromium(),
    ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
    ...["--disable-background-networking", "--disable-component-update", `--user-data-dir=${join(folder, "profile")}`],
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...["--dump-dom", pathToFileURL(join(folder, "page.html")).href],
  );
  expect(/<pre>(.*)<\/pre>/.exec(page)?.[1]).toBe(inNode);
});
