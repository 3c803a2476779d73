import { createRuntime, defineBrain, direct, freeze, sleep, trigger } from "watchword";
import { attachInspector } from "watchword/devtools";

/** Attaches a floating inspector, with no options, to a runtime whose every name is `text`. */
export function attachToNames(text) {
  const ai = createRuntime();
  const odd = defineBrain({
    name: text,
    triggers: { [text]: trigger(text) },
    blackboard: () => ({ [text]: text }),
    initial: text,
    states: { [text]: { run: sleep(1000), on: { [text]: text } } },
  });
  ai.spawn(odd, { id: text });
  ai.spawn(defineBrain({ name: "stone", initial: "still", states: { still: {} } }), { id: "stone" });
  const keys = [];
  addEventListener("keydown", ({ key }) => keys.push(key));
  Object.assign(window, { ai, keys, inspector: attachInspector(ai) });
}

/** Attaches a floating inspector to a runtime in which "scene" directs "ada", who is slowed and stunned, and has signals kept. */
export function attachToCutscene() {
  const ai = createRuntime();
  const guard = defineBrain({
    name: "guard",
    triggers: { suspicious: trigger("suspicious"), alerted: trigger("alerted") },
    initial: "patrol",
    states: { patrol: { run: sleep(9000), on: { suspicious: "look" } }, look: { on: { alerted: "chase" } }, chase: {} },
  });
  const ada = ai.spawn(guard, { id: "ada" });
  const play = { run: direct(ada, () => sleep(2000)) };
  ai.spawn(defineBrain({ name: "scene", initial: "play", states: { play } }), { id: "scene" });
  ada.timeScale = 0.5;
  freeze(ada, 3000);
  ada.signal("suspicious");
  ada.signal("alerted");
  attachInspector(ai);
}

function* forge(item) {
  for (let blow = 1; blow <= 3; blow++) yield* sleep(1000);
  return item;
}

/** Attaches a floating inspector to an exact brain that waits in a helper. */
export function attachToSmith() {
  const ai = createRuntime();
  const work = {
    *run() {
      for (const item of ["nail", "hinge"]) yield* forge(item);
    },
  };
  ai.spawn(defineBrain({ name: "smith", exact: true, initial: "work", states: { work } }));
  Object.assign(window, { ai, inspector: attachInspector(ai) });
}

/** Attaches a floating inspector to a page with a button, a text field, and a canvas on which the game hears its keys. */
export function attachToCanvas() {
  document.body.innerHTML = `<canvas id="game" tabindex="0"></canvas><button>The game's</button><input aria-label="Name">`;
  const ai = createRuntime();
  ai.spawn(defineBrain({ name: "stone", initial: "still", states: { still: {} } }));
  const keys = [];
  document.querySelector("canvas").addEventListener("keydown", ({ key }) => keys.push(key));
  document.querySelector("button").addEventListener("click", () => (window.clicked = true));
  Object.assign(window, { ai, keys, inspector: attachInspector(ai) });
}
