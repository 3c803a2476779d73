/** What a fair player would do now. It names nothing outside itself, so that a browser test can run it in the page. */
export function decide(game = globalThis.game) {
  const { position } = game.player.pose;
  const gap = (point, from = position) => Math.hypot(point.x - from.x, point.y - from.y);
  const enemies = game.entities.enemies.entities.toSorted((a, b) => gap(a.pose.position) - gap(b.pose.position));
  const shown = enemies.filter(({ pose }) => gap(pose.position) < 11 && !game.map.blocked(position, pose.position));
  const close = shown[0] && gap(shown[0].pose.position) < 3;
  const target = (!close && shown.find(({ kind }) => kind !== "zombie")) || shown[0];
  const danger = game.ai.get("butcher-1")?.blackboard.slamAt;
  const post = { x: 30.5, y: 25 };
  const threat = danger && gap(danger) < 3.2 ? danger : undefined;
  const way = threat
    ? { x: position.x - threat.x || 1, y: position.y - threat.y }
    : {
        x: gap(post) > 1.5 && !danger ? post.x - position.x : 0,
        y: gap(post) > 1.5 && !danger ? post.y - position.y : 0,
      };
  const longest = Math.max(Math.abs(way.x), Math.abs(way.y));
  const step = (length) => (Math.abs(length) > longest / 2 ? Math.sign(length) : 0);
  return {
    move: { x: step(way.x), y: step(way.y) },
    aim: { ...(target?.pose.position ?? post) },
    fire: !!target,
    stun: enemies.filter(({ pose }) => gap(pose.position) < 3).length >= 4,
    trap: !!target && gap(target.pose.position) < 7,
  };
}

/** The tiles of the four gates. */
export const GATES = [-1, 0, 1].flatMap((step) => [
  ...[19.5, 41.5].map((x) => ({ x, y: 23.5 + step })),
  ...[15.5, 31.5].map((y) => ({ x: 30.5 + step, y })),
]);

/** Plays, deciding five times a second, until the game is over or `done` holds. */
export function playUntil(game, done, player = decide) {
  while (!game.isOver() && !done() && game.ai.now() < 600_000) {
    Object.assign(game.controls, player(game));
    game.ai.step(6);
  }
}
