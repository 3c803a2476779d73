import { defineBrain, hostOf, race, sleep, trigger, type Npc } from "watchword";

export interface Host {
  show(deed: string): void;
}
const addsDefeated = trigger("addsDefeated");
class OutOfArrows extends Error {}

function* volley(host: Host, shots: number) {
  let fired = 0;
  const fire = (): void => host.show(`shot ${++fired} of ${shots}`);
  while (fired < shots) {
    fire();
    yield* sleep(200);
  }
  return fired;
}

function* fight({ host, random }: Npc<string, { addsDefeated: typeof addsDefeated }, unknown, Host>) {
  let total = 0;
  for (const wave of [1, 2, 3] as const) {
    host.show(`wave ${wave}`);
    try {
      yield* race(addsDefeated, sleep(300 + random() * 300));
      total += yield* volley(host, wave + 1);
    } finally {
      host.show(`wave ${wave} is over`);
    }
  }
  throw new OutOfArrows(`out of arrows after ${total} shots`);
}

export const boss = defineBrain({
  name: "boss",
  exact: true,
  triggers: { addsDefeated },
  host: hostOf<Host>(),
  initial: "fight",
  states: { fight: { run: fight } },
});
