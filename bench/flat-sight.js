// The least that sight can cost: one loop over typed arrays and two grids, which only counts the visible pairs.

/** Lays out, cell by cell, the items whose boxes touch each. */
function grid(side, cellSize, count, eachBox) {
  const starts = new Int32Array(side * side + 1);
  let items = new Int32Array(count);
  const cell = (at) => Math.max(0, Math.min(side - 1, Math.floor(at / cellSize)));
  function visit(found) {
    eachBox((item, left, top, right, bottom) => {
      for (let y = cell(top); y <= cell(bottom); y++)
        for (let x = cell(left); x <= cell(right); x++) found(y * side + x, item);
    });
  }
  function build() {
    starts.fill(0);
    visit((at) => starts[at]++);
    for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
    if (items.length < starts.at(-1)) items = new Int32Array(starts.at(-1));
    visit((at, item) => (items[--starts[at]] = item));
    return items;
  }
  return { starts, build };
}

/** Returns a function that takes one sample, and gives the number of `"pairs"` in view, or of `"seers"` that see anybody. */
export function flatSight({ size, guards, targets, walls }, { range, halfAngle }, answer = "pairs") {
  const side = Math.ceil(size / range);
  const cell = (at) => Math.max(0, Math.min(side - 1, Math.floor(at / range)));
  const minCos = Math.cos(halfAngle);
  const eyes = Float64Array.from(
    guards.flatMap(({ position, facing }) => [position.x, position.y, facing.x, facing.y]),
  );
  const boxes = Float64Array.from(walls.flatMap(({ min, max }) => [min.x, min.y, max.x, max.y]));
  const places = new Float64Array(targets.length * 2);
  const wallGrid = grid(side, range, 0, (add) =>
    walls.forEach(({ min, max }, at) => add(at, min.x, min.y, max.x, max.y)),
  );
  const wallItems = wallGrid.build();
  const targetGrid = grid(side, range, targets.length, (add) => {
    for (let at = 0; at < targets.length; at++) {
      const { x, y } = targets[at].position;
      add(at, (places[at * 2] = x), (places[at * 2 + 1] = y), x, y);
    }
  });

  function blocked(ax, ay, dx, dy) {
    const { starts } = wallGrid;
    for (let y = cell(Math.min(ay, ay + dy)); y <= cell(Math.max(ay, ay + dy)); y++) {
      const end = starts[y * side + cell(Math.max(ax, ax + dx)) + 1];
      for (let entry = starts[y * side + cell(Math.min(ax, ax + dx))]; entry < end; entry++) {
        const box = wallItems[entry] * 4;
        const x0 = (boxes[box] - ax) / dx;
        const x1 = (boxes[box + 2] - ax) / dx;
        const y0 = (boxes[box + 1] - ay) / dy;
        const y1 = (boxes[box + 3] - ay) / dy;
        if (Math.max(0, Math.min(x0, x1), Math.min(y0, y1)) <= Math.min(1, Math.max(x0, x1), Math.max(y0, y1)))
          return true;
      }
    }
    return false;
  }

  return () => {
    const items = targetGrid.build();
    const { starts } = targetGrid;
    let pairs = 0;
    let seers = 0;
    for (let eye = 0; eye < eyes.length; eye += 4) {
      const before = pairs;
      const x = eyes[eye];
      const y = eyes[eye + 1];
      for (let row = cell(y - range); row <= cell(y + range); row++) {
        const end = starts[row * side + cell(x + range) + 1];
        for (let entry = starts[row * side + cell(x - range)]; entry < end; entry++) {
          const dx = places[items[entry] * 2] - x;
          const dy = places[items[entry] * 2 + 1] - y;
          const distanceSq = dx * dx + dy * dy;
          if (distanceSq > range * range || dx * eyes[eye + 2] + dy * eyes[eye + 3] < minCos * Math.sqrt(distanceSq))
            continue;
          if (!blocked(x, y, dx, dy)) pairs++;
        }
      }
      if (pairs > before) seers++;
    }
    return answer === "pairs" ? pairs : seers;
  };
}
