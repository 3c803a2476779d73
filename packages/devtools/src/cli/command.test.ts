import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createRuntime, record } from "@watchword/core";
import { runScenario } from "@watchword/scenario";
import { afterAll, describe, expect, it } from "vitest";
import { CliError } from "./cli-error.ts";
import { command } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "watchword-"));
afterAll(() => rmSync(folder, { recursive: true }));

const scenario = {
  tickRate: 10,
  ticks: 3,
  guards: [{ id: "Zoë", brain: "drone", position: { x: 0, y: 0 } }],
  targets: [{ id: "thief", track: [{ tick: 2, position: { x: 3, y: 0 } }] }],
};
const text = JSON.stringify(scenario, null, 2);
const story = ["0.00 s  tick 0  Zoë  starts in patrol (spawn)", "0.20 s  tick 2  Zoë  patrol → tracking (sighted)"];

async function run(contents, ...flags) {
  writeFileSync(join(folder, "scène 1.json"), contents);
  return [...(await command(["run", join(folder, "scène 1.json"), ...flags]))];
}

describe("watchword run", () => {
  it.each([
    ["plain", text],
    ["a byte order mark", `\uFEFF${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["UTF-16 LE", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
    ["comments and a trailing comma", `// mine\n${text.slice(0, -1)}, }`],
  ])("prints the story from a file with %s", (_, contents) => expect(run(contents)).resolves.toEqual(story));

  it("prints the run with --json", async () => {
    expect(JSON.parse((await run(text, "--json")).join("\n"))).toEqual(runScenario(scenario));
  });

  it("escapes an id's control characters with --json, which still parses to the same run", async () => {
    const id = "\x1b\x7f\x85\x9b\u061c\u200f\u202e\u2066\u2028\u2029\\\x9b";
    const marked = { ...scenario, guards: [{ ...scenario.guards[0], id }] };
    const printed = (await run(JSON.stringify(marked), "--json")).join("");
    expect(printed).toMatch(/^[ -~]+$/);
    expect(JSON.parse(printed)).toEqual(runScenario(marked));
  });

  it("keeps an id's control characters out of the terminal", async () => {
    expect((await run(text.replace("Zoë", "\\u001b[2J\\n")))[0]).toContain("\\u001b[2J\\u000a");
  });

  it.each([
    [text.replace("drone", "dorne"), /scène 1\.json:7:7: guards\[0\]\.brain is "dorne".*Did you mean "drone"/],
    [text.replace('"x": 0,', ""), /json:8:7: guards\[0\]\.position\.x is missing/],
    [text.replace('"thief"', "7"), /json:16:7: targets\[0\]\.id is 7/],
    [text.replace("10,", "10"), /json:3:3: not valid JSON: expected a comma, but found/],
    [text.slice(0, 30), /not valid JSON/],
    [text.replace('"ticks"', '"tickRate"'), /json:3:3: the key "tickRate" is given twice/],
    [text.replace('"ticks"', '"__proto__": {}, "ticks"'), /__proto__ is an unknown key/],
    ["[".repeat(100_000), /nested more than/],
    [" \n", /the file is empty/],
    ["// nothing", /not valid JSON/],
    [Buffer.from(text, "latin1"), /Save it as UTF-8/],
    [" ".repeat(33 * 1024 * 1024), /larger than the limit of 32 MB/],
  ])("complains of bad file %#", async (contents, message) => {
    await expect(run(contents)).rejects.toThrow(CliError);
    await expect(run(contents)).rejects.toThrow(message);
  });

  it.each([
    [["run", "nowhere.json"], "nowhere.json: there is no such file or folder."],
    [["run", folder], "this is a folder"],
    [["run"], "run takes one file"],
    [["rnu", "a.json"], '"run"'],
    [["run", "a.json", "--jsno"], '"--json"'],
  ])("complains of the arguments %j", (args, message) => expect(command(args)).rejects.toThrow(message));
});

const lines = async (...args) => [...(await command(args))];
function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

describe("watchword replay", () => {
  const tape = join(folder, "tape.json");

  it("tells the same story and frames as the run that was recorded", async () => {
    expect(await run(text, "--record", tape)).toEqual(story);
    expect(await lines("replay", tape)).toEqual([...story, "The replay matches the recording."]);
    expect(await lines("replay", tape, "--json")).toEqual(await run(text, "--json", "--record", tape));
  });

  it("names the first difference", async () => {
    await run(text, "--record", tape);
    const changed = readFileSync(tape, "utf8").replace('"brain":"drone"', '"brain":"drone","options":{"range":1}');
    await expect(lines("replay", file("changed.json", changed))).rejects.toThrow(
      'differs on tick 2: mood of "Zoë" is "patrol" instead of "tracking".',
    );
  });

  it.each([
    ["before", (chapter) => chapter.settings, 0],
    ["during", (chapter) => chapter.steps[1].inputs[0].settings, 1],
  ])("refuses a recording with a damaged input %s the run, and says where it is", async (_, settingsOf, tick) => {
    await run(text, "--record", tape);
    const recording = JSON.parse(readFileSync(tape, "utf8"));
    settingsOf(recording.chapters[0]).push(["perception", "pending", 7]);
    await expect(lines("replay", file("damaged.json", JSON.stringify(recording)))).rejects.toThrow(
      `damaged.json: The recording's input "pending" for the system "perception", on tick ${tick}, cannot be played. pending is 7`,
    );
  });

  it("is named as the command for a recording that is given to run", async () => {
    await run(text, "--record", tape);
    await expect(lines("run", tape)).rejects.toThrow(
      "this is a recording, not a scenario. Play it with watchword replay.",
    );
  });

  it("plays a game's recording with that game's set-up", async () => {
    const definition = { name: "lamp", initial: "on", states: { on: { after: { delay: 100, to: "off" } }, off: {} } };
    const ai = createRuntime({ tickRate: 10 });
    ai.spawn(definition);
    const recorder = record(ai);
    ai.step(2);
    const recording = file("game.json", JSON.stringify(recorder.stop()));
    globalThis.lampGame = () => ({ ai: createRuntime({ tickRate: 10 }), spawn: () => ({ definition }) });
    expect(
      (await lines("replay", recording, "--setup", file("game.mjs", "export default globalThis.lampGame;")))[0],
    ).toContain("on → off");
    await expect(lines("replay", recording)).rejects.toThrow("with --setup");
    await expect(lines("replay", recording, "--setup", file("empty.mjs", ""))).rejects.toThrow(
      "its default export must be",
    );
  });

  it("never records over a file that is no recording, and plays none", async () => {
    const precious = file("precious.json", text);
    await expect(run(text, "--record", precious)).rejects.toThrow("left alone");
    expect(readFileSync(precious, "utf8")).toBe(text);
    await expect(run(text, "--record", "--json")).rejects.toThrow("--record takes a value");
    await expect(lines("replay", precious)).rejects.toThrow("this is not a recording");
  });
});

describe("--html", () => {
  const page = join(folder, "new folder", "page.html");
  const id = "</script><!--<img src=x>";
  const contentsOf = (html) => JSON.parse(gunzipSync(Buffer.from(/id="contents">([^<]*)</.exec(html)[1], "base64")));

  it("writes one file, in which no text of the user's is markup", async () => {
    expect((await run(text.replace("Zoë", id), "--html", page)).at(-1)).toBe(`Replay page: ${page}`);
    const html = readFileSync(page, "utf8");
    expect([html.includes("<img"), html.match(/<\/script/gi).length]).toEqual([false, 2]);
    expect(html).toMatch(/== effect ==\nMIT License[^]*== preact ==\nThe MIT License[^]*== rxjs ==\nApache License/);
    expect(contentsOf(html)).toMatchObject({ title: "scène 1.json", events: [{ brain: id }, { to: "tracking" }] });
  });

  it("writes the page of a replay that differs, and then complains", async () => {
    const tape = join(folder, "differing.json");
    await run(text, "--record", tape);
    writeFileSync(tape, readFileSync(tape, "utf8").replace('"brain":"drone"', '"brain":"drone","options":{"range":1}'));
    await expect(lines("replay", tape, "--html", page)).rejects.toThrow("differs on tick 2");
    expect(contentsOf(readFileSync(page, "utf8")).recording).toEqual(JSON.parse(readFileSync(tape, "utf8")));
  });

  it("writes over no other kind of file", async () => {
    const precious = file("index.html", "<!doctype html><p>Mine");
    await expect(run(text, "--html", precious)).rejects.toThrow("is not a replay page, so it is left alone");
    await expect(run(text, "--html", "same", "--record", "same")).rejects.toThrow("name the same file");
    await expect(run(text, "--html=")).rejects.toThrow("--html takes a value");
    await expect(run(text, "--html", join(precious, "page.html"))).rejects.toThrow("is a file, not a folder");
    expect(readFileSync(precious, "utf8")).toBe("<!doctype html><p>Mine");
  });
});

describe("watchword diagram", () => {
  const brain = (name) => `export const ${name} = { name: "${name}", initial: "${name}", states: { ${name}: {} } };`;

  it("draws a ready brain, or a module's definition", async () => {
    expect((await lines("diagram", "guard"))[0]).toContain("s0 --> s1: sighted");
    expect((await lines("diagram", file("one.mjs", brain("one")), "--format", "dot"))[0]).toContain('digraph "one"');
    const both = file("both.mjs", brain("one") + brain("two"));
    expect((await lines("diagram", both, "--export", "two"))[0]).toContain('state "two"');
    await expect(lines("diagram", both)).rejects.toThrow('Valid exports: "one", "two"');
    await expect(lines("diagram", "gaurd")).rejects.toThrow('Did you mean "guard"?');
  });
});
