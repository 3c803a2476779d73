import { goalOf, isOver, type Heist } from "../rules/heist.ts";
import { sizeOf } from "../rules/plan.ts";
import type { Held, Session } from "../rules/session.ts";
import { element, write } from "./dom.ts";

/** Milliseconds of real time, since the game's may be standing still. */
const NOTICE_SHOWN = 2000;

const GOALS = {
  key: "1/3 Take the key from the office",
  ruby: "2/3 Take the ruby from the vault",
  exit: "3/3 That rang a bell! Get to the van",
};

export interface Hud {
  announce(text: string): void;
  update(held: Held): void;
}

function clockOf({ ai }: Heist): string {
  const seconds = Math.floor(ai.now() / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function endingOf(heist: Heist): [title: string, story: string] {
  const { thief, sounds } = heist;
  if (thief.mood === "caught") return ["Caught", `${thief.blackboard.caughtBy} has you by the collar.`];
  const seen = sounds.alarms === 0 ? "nobody knows that you were there" : "the guards have your description";
  return [
    sounds.alarms === 0 ? "A perfect crime" : "You got away",
    `The ruby is yours in ${clockOf(heist)}, and ${seen}.`,
  ];
}

/** The page's text round the game and over it. */
export function createHud(heist: Heist, session: Session): Hud {
  const { ai, level, pose, target, coins, doors } = heist;
  let notice = { text: "", until: 0 };

  function noticeFor({ rewind }: Held): string {
    if (rewind && !ai.paused) return "◀◀ Rewinding";
    const news = performance.now() < notice.until ? notice.text : "";
    if (session.isWaiting() && ai.tick > 0) return news ? `${news}. Move to go on` : "Move to go on";
    if (news) return news;
    return doors.isRefusing() ? "Locked. The key is in the office" : "";
  }

  return {
    announce: (text) => void (notice = { text, until: performance.now() + NOTICE_SHOWN }),
    update(held) {
      write(element("#goal"), isOver(heist) ? "" : GOALS[goalOf(heist)]);
      write(element("#light"), target.visibility < 1 ? "☾ In the dark" : "☀ In the light");
      write(element("#coins"), `Coins: ${coins.purse.held}`);
      write(element("#clock"), clockOf(heist));
      write(element("#notice"), noticeFor(held));
      element("#stage").classList.toggle("rewinding", held.rewind && !ai.paused);
      // Words keep clear of the scene that they tell of.
      element("#stage").classList.toggle("thief-high", pose.position.y < sizeOf(level).y / 2);
      element("#briefing").hidden = ai.tick > 0;
      element("#ending").hidden = !isOver(heist);
      if (!isOver(heist)) return;
      const [title, story] = endingOf(heist);
      write(element("#ending h2"), title);
      write(element("#ending p"), story);
    },
  };
}
