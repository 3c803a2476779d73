import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { LEVEL_LIMITS, loadLevel } from "./index.ts";
import { box, layer, open, refusal, TILES, tmj, tmx } from "./levels.fixture.ts";

const folder = mkdtempSync(join(tmpdir(), "levels-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllGlobals());

const TILESET = `<tileset tilewidth="16" tileheight="16">${TILES}</tileset>`;
const using = (source) => tmx(`<tileset firstgid="9" source="${source}"/>${layer("Entrée", "10,0,0,0")}`);
const WALLS = [box(0, 0, 16, 16)];

function serve(files) {
  const fetch = vi.fn(async (url) => new Response(files[url], { status: url in files ? 200 : 404 }));
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

describe("sources", () => {
  const site = {
    "https://game.test/maps/a.tmx?v=2": using("..\\my sets\\#1.tsx"),
    "https://game.test/my%20sets/%231.tsx": TILESET,
  };

  it.each([
    ["a Uint8Array", "Uint8Array.from(bytes)"],
    ["a part of a larger one", "Uint8Array.from([0, ...bytes, 0]).subarray(1, -1)"],
    ["an ArrayBuffer", "Uint8Array.from(bytes).buffer"],
    ["a DataView", "new DataView(Uint8Array.from(bytes).buffer)"],
  ])("takes %s of another realm, as the source, as data and from read", async (_, code) => {
    const foreign = (text) => runInNewContext(code, { bytes: Buffer.from(text) });
    const read = (address) => foreign(address === "a.tsx" ? TILESET : using("a.tsx"));
    for (const source of [read("a.tmx"), { data: read("a.tmx") }, "a.tmx"])
      expect((await loadLevel(source, { read })).walls).toEqual(WALLS);
  });

  it("takes a URL of another realm", async () => {
    serve(site);
    const url = new URL("https://game.test/maps/a.tmx?v=2");
    vi.stubGlobal("URL", class extends URL {});
    expect((await loadLevel(url)).walls).toEqual(WALLS);
  });

  it("reads from disk, whatever the separators, spaces and accents", async () => {
    mkdirSync(join(folder, "my sets"));
    writeFileSync(join(folder, "my sets", "café #1.tsx".normalize("NFD")), TILESET);
    const path = join(folder, "é 100%.tmx");
    writeFileSync(path, using("my sets\\café #1.tsx"));
    for (const source of [path, pathToFileURL(path), pathToFileURL(path).href]) {
      expect((await loadLevel(source)).walls).toEqual(WALLS);
    }
  });

  it("fetches a URL and the files beside it", async () => {
    serve(site);
    expect((await loadLevel("https://game.test/maps/a.tmx?v=2")).walls).toEqual(WALLS);
    expect(await refusal(loadLevel("https://game.test/b"))).toBe(
      "https://game.test/b: it cannot be read: the server answered 404.",
    );
  });

  it("takes a path from the page, where there is no disk", async () => {
    serve(site);
    vi.stubGlobal("location", { href: "https://game.test/index.html" });
    vi.stubGlobal("process", Object.create(process, { getBuiltinModule: { value: undefined } }));
    expect((await loadLevel("maps/a.tmx?v=2")).walls).toEqual(WALLS);
  });

  it.each(["https://game.test/a.tsx", "\\\\game.test\\a.tsx", "file://game.test/a.tsx"])(
    "does not leave the disk for %s",
    async (source) => {
      const fetch = serve({});
      writeFileSync(join(folder, "remote.tmx"), using(source));
      expect(await refusal(loadLevel(join(folder, "remote.tmx")))).toContain("not on the same disk or site");
      expect(fetch).not.toHaveBeenCalled();
    },
  );

  it("reads no file for data that the game has loaded, unless told how", async () => {
    expect((await loadLevel(tmj([]))).bounds).toEqual(box(0, 0, 32, 32));
    expect(await refusal(loadLevel({ data: using("a.tsx") }))).toContain("give options.read");
    expect(await refusal(loadLevel(tmx("")))).toContain("Give text as { data: text }.");
    expect(await refusal(loadLevel(tmj([]), { wall: {} }))).toContain('Did you mean "walls"?');
  });

  it.each([
    ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
    ["Latin-1", (text) => Uint8Array.from(Buffer.from(text, "latin1")).buffer],
  ])("is the same in %s", async (_, encode) => {
    const level = await open(
      encode(using("a.tsx")),
      { "maps/a.tsx": encode(TILESET) },
      { walls: { layers: ["Entrée"] } },
    );
    expect(level.walls).toEqual(WALLS);
  });
});

describe("refusals", () => {
  const json = JSON.stringify(tmj([{ data: [1, 1, 1, 1], name: "Walls", type: "tilelayer" }]));
  const nested = (count) => tmx("<group>".repeat(count) + "</group>".repeat(count));
  const groups = (count) => (count === 0 ? [] : [{ type: "group", layers: groups(count - 1) }]);
  const templates = (count) => Array.from({ length: count }, (_, index) => ({ template: `${index}.tx` }));

  it.each([
    ['layer "Walls": its XML is cut short', () => tmx(layer("Walls", "1,1,1,1")).split("1,1</")[0]],
    ['layer "Walls": its JSON is cut short or corrupt', () => json.replace("1,1", "1,?")],
    ['layer "#1": its JSON is cut short', () => json.split("1,1]")[0]],
    ["the file is empty", () => ""],
    ["is not a Tiled map", () => "{}"],
    ['it begins with "// My map\\n{}"', () => "// My map\n{}"],
    ["entity isn't defined", () => '<!DOCTYPE map [<!ENTITY a "aaaa">]><map width="&a;"/>'],
    ["elements nest deeper than the limit of 64", () => nested(100)],
    ["elements nest deeper than the limit of 64", () => nested(50_000)],
    ["groups nest deeper than the limit of 64", () => tmj(groups(100))],
    ["limit of 67108864 cells", () => tmj([{ type: "tilelayer", width: 1e6, height: 1e6, data: "" }])],
    ["limit of 134217728 bytes", () => new Uint8Array(LEVEL_LIMITS.bytes + 1)],
    ["limit of 4194304 nodes", () => "{".repeat(LEVEL_LIMITS.nodes + 1)],
    ["limit of 2048 files", () => tmj([{ type: "objectgroup", objects: templates(3000) }])],
  ])("say %s", async (problem, make) => {
    expect(await refusal(open(make(), {}, { read: () => ({ object: {} }) }))).toContain(problem);
  });
});
