import Phaser from "phaser";
import type { Level } from "watchword/levels";
import type { Vec } from "watchword/space";
import { addDevtools } from "./inspect.ts";
import { listenToKeys } from "./keyboard.ts";
import { THROW_RANGE } from "./rules/coins.ts";
import { createHeist } from "./rules/heist.ts";
import { createSession } from "./rules/session.ts";
import { showCones } from "./view/cones.ts";
import { createFigures } from "./view/figures.ts";
import { createHud } from "./view/hud.ts";
import { showProps } from "./view/props.ts";
import { showScenery } from "./view/scenery.ts";
import { showTags } from "./view/tags.ts";

/** Joins the rules to Phaser, the keys and the page. Each view draws from the rules' state alone, so any can be rewound. */
export class MuseumScene extends Phaser.Scene {
  constructor(
    private readonly level: Level,
    private readonly zoom: number,
  ) {
    super("museum");
  }

  create(): void {
    const { level, zoom } = this;
    this.cameras.main.setOrigin(0).setZoom(zoom);
    const figures = createFigures(this);
    const heist = createHeist(level, figures.add);
    const session = createSession(heist, () => localStorage);
    const { pose } = heist;
    const devtools = addDevtools(heist);
    const hud = createHud(heist, session);

    const pointed = (): Vec => ({ x: this.input.x / zoom, y: this.input.y / zoom });
    const ahead = (): Vec => ({
      x: pose.position.x + pose.facing.x * THROW_RANGE,
      y: pose.position.y + pose.facing.y * THROW_RANGE,
    });
    const aim = (): Vec | undefined =>
      this.input.isOver && this.input.activePointer.moveTime > 0 && !devtools.guardAt(pointed())
        ? pointed()
        : undefined;
    this.input.on(Phaser.Input.Events.POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
      // On a Mac, Phaser takes a click with Control for the right button.
      if (pointer.button !== 0 || !pointer.leftButtonDown()) return;
      const guard = devtools.guardAt(pointed());
      if (guard) devtools.inspector.chosen = guard.id;
      else session.toss(pointed());
    });

    /** A key that is still down from the last attempt must not start the next. */
    function awaitMove(): void {
      if (session.isWaiting()) forgetSteering();
    }
    const commands = {
      Space: () => session.toss(ahead()),
      KeyK: () => hud.announce(session.quickSave()),
      KeyL() {
        hud.announce(session.quickLoad());
        awaitMove();
      },
      KeyN() {
        session.restart();
        hud.announce("");
        awaitMove();
      },
    };
    // With the inspector open, Space pauses.
    const { held, forgetSteering } = listenToKeys(commands, (code) => code === "Space" && devtools.inspector.open);

    showScenery(this, heist, zoom);
    const views = [
      devtools.update,
      showCones(this, heist),
      showProps(this, heist, aim),
      () => figures.update(heist),
      showTags(heist, (guard) => (devtools.inspector.chosen = guard)),
      () => hud.update(held()),
    ];

    // For the console and for tests. With ?paused in the address, time passes only by `game.frames(count)`.
    const paused = new URLSearchParams(location.search).has("paused");
    function frames(count: number): void {
      for (let frame = 0; frame < count; frame++) session.frame(1000 / heist.ai.tickRate, held());
    }
    Object.assign(window, { game: { ...heist, session, inspector: devtools.inspector, frames } });

    this.events.on(Phaser.Scenes.Events.UPDATE, (_: number, ms: number) => {
      if (!paused) session.frame(ms, held());
      for (const update of views) update();
    });
  }
}
