import { messageOf } from "@watchword/checks";
import { replay, type Runtime } from "@watchword/core";
import { openScenario } from "@watchword/scenario";
import { Panel } from "../inspector/panel.tsx";
import { History } from "../inspector/time/history.ts";
import { Playback, type Tape } from "../inspector/time/playback.ts";
import { createOverlay } from "../overlay/overlay.ts";
import type { Scene } from "../testing/saves/scene.ts";
import { Camera } from "./camera.ts";
import { CONTENTS_ID, type Contents } from "./contents.ts";
import { steer } from "./steering.ts";

/** A game's set-up module's default export. */
type SetUp = (notes: unknown) => Scene | Promise<Scene>;

async function readContents(): Promise<Contents> {
  const bytes = Uint8Array.from(atob(document.getElementById(CONTENTS_ID)!.textContent), (byte) => byte.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(json).json()) as Contents;
}

async function open({ scenario, recording }: Contents, setUp: SetUp | undefined): Promise<[Runtime, Tape]> {
  if (!recording) {
    const opened = openScenario(scenario!);
    return [opened.ai, opened];
  }
  const { ai, spawn } = setUp ? await setUp(recording.notes) : openScenario(scenario!);
  return [ai, replay(ai, recording, { spawn })];
}

function show(contents: Contents, ai: Runtime, tape: Tape): void {
  const history = new History(ai, Infinity);
  for (const { cause, ...event } of contents.events) history.add(event, cause);
  const time = new Playback(ai, tape);
  // A recording that began before the first spawn has nothing to show until its first tick.
  if (ai.brains().length === 0) time.step();
  const overlay = createOverlay(ai);
  const parent = document.querySelector("aside")!;
  const panel = new Panel({ ai, time, history, overlay }, { parent, open: true, hotkey: false });

  const canvas = document.querySelector("canvas")!;
  const context = canvas.getContext("2d")!;
  const camera = new Camera(ai, canvas);
  steer(canvas, camera, (chosen) => panel.choose({ chosen }));
  let drawn: string | undefined;
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    // A page that is left paused draws nothing.
    const due = JSON.stringify([width, height, ai.tick, camera.moves, overlay.focus, overlay.layers]);
    if (due === drawn) return;
    drawn = due;
    Object.assign(canvas, { width, height });
    camera.aim(context);
    overlay.draw(context);
  });
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) time.play();
}

/** Brings a replay page to life. `setUp` is for a recording of a game, rather than of a scenario. */
export async function showReplay(setUp?: SetUp): Promise<void> {
  const heading = document.querySelector("h1")!;
  try {
    const contents = await readContents();
    document.title = `${contents.title} · Watchword replay`;
    heading.textContent = contents.title;
    show(contents, ...(await open(contents, setUp)));
  } catch (error) {
    heading.textContent = `This replay cannot be shown: ${messageOf(error)}`;
    throw error;
  }
}
