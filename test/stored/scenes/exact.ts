// Scenes of exact generators, each stored at 1000 ms. Their frames pin how waits are numbered and shapes are hashed.
import { all, fail, hold, race, sleep, timeout } from "watchword";
import { branch, createLock, machine, select, when } from "watchword/decide";
import { bell, castOf, classOf, go, hit } from "./parts.ts";

const exactCast = (roles) =>
  castOf(
    Object.fromEntries(
      Object.entries(roles).map(([name, role]) => {
        const { brain, ...rest } = role.run ? role : { run: role };
        return [name, { ...rest, brain: { ...brain, exact: true } }];
      }),
    ),
  );

function* swing(tell, power) {
  tell("swings with", power);
  yield* sleep(400);
  return 2 * power;
}

function* descend(tell, depth) {
  yield* sleep(300);
  tell("is at depth", depth);
  return depth < 5 ? depth + (yield* descend(tell, depth + 1)) : 0;
}

class Drill {
  beats = 4;

  *march(tell) {
    for (let beat = 0; beat < this.beats; beat++) yield* swing(tell, beat);
  }
}
const drill = new Drill();

/** Every statement and expression that a wait can be in. */
export function constructs({ tell }) {
  return {
    cast: exactCast({
      *loops() {
        rows: for (let row = 0; row < 3; row++) {
          let column = 0;
          while (column++ < 3) {
            if (column > row + 1) continue rows;
            do yield* sleep(400);
            while (column < 0);
            tell("sows", row, column);
          }
        }
      },
      *collections() {
        const [names, seen] = [["ada", "bo"], new Set([1, 2])];
        for (const [index, name] of names.entries())
          for (const [key, value] of new Map([["a", index]]))
            for (const number of seen) {
              yield* sleep(300);
              if (number === 2 && name === "bo") seen.add(3).delete(1);
              tell("counts", name, key, value, number);
            }
      },
      *cases() {
        for (const order of ["wait", "charge", "flee"])
          switch (order) {
            case "charge":
              yield* sleep(700);
              tell("charges");
            // falls through
            default:
              yield* sleep(500);
              tell("has done", order);
          }
      },
      *caught() {
        try {
          yield* timeout(500, go);
        } catch (error) {
          yield* sleep(900);
          return classOf(error);
        }
      },
      *finishing() {
        try {
          yield* sleep(600);
          yield* fail("planted");
        } finally {
          yield* sleep(800);
          tell("tidies up");
        }
      },
      *operands({ random }) {
        const left = [1, 2, 3, 4];
        let score = 0;
        while (left.length > 0) score += Math.floor(random() * 10) + (yield* swing(tell, left.shift()));
        return score;
      },
      *recursion() {
        return yield* descend(tell, 1);
      },
      *method() {
        yield* drill.march(tell);
      },
    }),
  };
}

/** Locals that are copied or referred to, and frames in each place where a generator can run. */
export function frames({ ai, tell, signal }) {
  const turns = createLock(ai, { name: "turns" });
  function* count(name, laps) {
    for (let lap = 1; lap <= laps; lap++) {
      yield* sleep(400);
      tell(name, "counts", lap);
    }
  }
  function* takeTurn({ id }) {
    yield* sleep(100);
    yield* turns.use(() => count(id, 3));
  }
  return {
    cast: exactCast({
      *copies() {
        const ring = { name: "ring", marks: new Map([[1, new Set([undefined])]]) };
        const { alias } = { alias: Object.assign(ring, { next: ring }) };
        yield* sleep(500);
        yield* sleep(900);
        return [alias === ring, ring.next === ring, ring.marks];
      },
      references: {
        host: () => ({ chests: [{ id: "oak", gold: 5 }] }),
        brain: { blackboard: () => ({ purse: { gold: 0 } }) },
        *run({ host, blackboard }) {
          const [chest, purse] = [host.chests[0], blackboard.purse];
          yield* sleep(500);
          yield* sleep(900);
          purse.gold += chest.gold--;
          return host.chests[0].gold;
        },
      },
      *arms() {
        let total = 0;
        const add = (amount) => (total += amount);
        yield* all(
          function* () {
            while (add(1) < 30) yield* sleep(300);
          },
          race(
            go,
            hold(function* () {
              for (;;) add(yield* swing(tell, 2));
            }),
          ),
        );
        return total;
      },
      *background() {
        yield* sleep(100);
        yield* branch(() => count("side task", 9));
        yield* count("foreground", 4);
      },
      reacting: {
        run: () => count("body", 4),
        brain: {
          reactions: {
            *hit(_, damage) {
              yield* count(`reaction to ${damage}`, 2);
            },
          },
        },
      },
      nested: machine({
        name: "nested",
        initial: "inner",
        states: { inner: { run: () => count("machine", 4), done: "last" }, last: { final: true } },
      }),
      tree: select(
        when(
          () => ai.get("arms").mood === "done",
          [bell],
          () => count("first branch", 1),
        ),
        () => count("second branch", 9),
      ),
      holder: takeTurn,
      queuer: takeTurn,
    }),
    script: { 500: () => signal(hit, 7), 2000: () => signal(go), 3000: () => signal(bell) },
  };
}
