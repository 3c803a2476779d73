import type { Vec } from "watchword/space";
import type { Heist } from "../rules/heist.ts";
import { sizeOf } from "../rules/plan.ts";
import { barkOf } from "./barks.ts";
import { element, write } from "./dom.ts";
import { CAMERA_LOOKS, cameraState, MOODS, type Look } from "./moods.ts";
import { placeTag } from "./tag-place.ts";

interface Label extends Look {
  readonly word: string;
  /** From 0 to 1. */
  readonly suspicion?: number;
  readonly bark?: string;
  /** Shown while the inspector is open. */
  readonly guard?: string;
}

interface Tag {
  readonly box: HTMLElement;
  readonly owner: Vec;
  write(): void;
}

/** A label for a point of the level. It is page text, which is sharp at any size and can be read out. */
function addTag(id: string, owner: Vec, read: () => Label): Tag {
  const add = (parent: Element, name: string): HTMLElement => parent.appendChild(document.createElement(name));
  const box = add(element("#tags"), "div");
  const [speech, mood] = [add(box, "q"), add(box, "div")];
  const [badge, who, name, meter] = [add(mood, "b"), add(mood, "cite"), add(mood, "span"), add(mood, "span")];
  [box.className, box.dataset.id, mood.className] = ["tag", id, "mood"];

  return {
    box,
    owner,
    write() {
      const { icon, color, word, suspicion = 0, bark = "", guard = "" } = read();
      const percent = Math.round(suspicion * 100);
      write(badge, icon);
      write(name, word);
      write(meter, percent > 0 ? `${percent}%` : "");
      write(speech, bark);
      write(who, guard);
      box.style.setProperty("--meter", `${percent}%`);
      box.style.setProperty("--mood", `#${color.toString(16).padStart(6, "0")}`);
    },
  };
}

/** Shows each guard's mood, suspicion and bark, and whether a camera has the thief in view. `choose` gets a guard whose tag is clicked. */
export function showTags(heist: Heist, choose: (guard: string) => void): () => void {
  const size = sizeOf(heist.level);
  const guards = heist.guards.map((guard) => {
    const tag = addTag(guard.id, guard.host.pose.position, () => ({
      ...MOODS[guard.mood],
      word: guard.mood,
      guard: guard.id,
      suspicion: guard.host.senses.suspicion(),
      bark: barkOf(heist, guard.id),
    }));
    tag.box.classList.add("guard");
    tag.box.addEventListener("pointerdown", ({ button }) => button === 0 && choose(guard.id));
    return tag;
  });
  const cameras = heist.cameras.map((camera) =>
    addTag(camera.sensor.id, camera.pose.position, () => {
      const word = cameraState(camera);
      return { ...CAMERA_LOOKS[word], word };
    }),
  );
  const tags = [...guards, ...cameras];

  // All are written, then measured, then moved, so that the browser lays the page out once for them.
  return () => {
    for (const tag of tags) tag.write();
    const scale = element("#tags").clientWidth / size.x;
    const sizes = tags.map(({ box }) => ({ x: box.offsetWidth / scale, y: box.offsetHeight / scale }));
    tags.forEach(({ box, owner }, index) => {
      const { x, y } = placeTag(sizes[index]!, owner, heist.pose.position, size);
      box.style.translate = `${x * scale}px ${y * scale}px`;
      box.classList.toggle("below", y > owner.y);
    });
  };
}
