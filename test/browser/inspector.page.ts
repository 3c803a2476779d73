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
