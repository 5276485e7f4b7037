// Where things are. The game builds its bodies from this, and the view its models. The way out is along +Z.

export const SEA_LEVEL = -1.1;
export const FERRY = { halfWidth: 4.5, halfLength: 9, from: 35.2, to: 64.8 };
export const LEAF = { halfWidth: 3.5, halfLength: 3 };
/** Each drawbridge has its hinge at `z`, and reaches out toward `way`. */
export const BRIDGES = [
  { tag: 'home bridge', z: 20, way: 1 },
  { tag: 'island bridge', z: 80, way: -1 },
];
export const SLIPWAY = { z: 120, length: 16, drop: 3 };
export const FLAG = { x: 0, z: -14 };
export const CRATES = [0, 1, 2].map((i) => ({ tag: `crate ${i}`, x: 6 + (i % 2), y: 0.25, z: -9 + 1.3 * i }));

/** The options that place each mover. */
export const STARTS = {
  player: { spawn: { x: 3, z: -21 } },
  pickup: { spawn: { x: 0, z: -5 } },
  bike: { spawn: { x: 6, z: 106 }, yaw: Math.PI },
  car: { spawn: { x: 0, y: -0.2, z: 126 } },
};

/** Fixed boxes, as [x, y, z, hx, hy, hz]. */
export const SHORES = [
  [0, -2, -10, 24, 2, 30],
  [0, -2, 100, 20, 2, 20],
];
export const HOUSES = [
  [14, 2, -7, 4, 2, 6],
  [-13, 1.8, -16, 3, 1.8, 4],
  [-14, 1.6, 2, 3, 1.6, 3.5],
  [13, 1.5, 104, 2.5, 1.5, 3.5],
];
export const LIGHTHOUSE = { x: -12, z: 112, radius: 2, height: 13 };
/** As [x, z]. */
export const TREES = [-36, -27, -8, 13, 86, 95].flatMap((z, i) => [
  [-17 + (i % 3) * 3, z],
  [17 - (i % 2) * 6, z === -8 ? 5 : z + 2],
]);
/** The deck, its two walls and the wheelhouse, in the ferry's frame. */
export const FERRY_BOXES = [
  [0, -0.9, 0, FERRY.halfWidth, 0.9, FERRY.halfLength],
  ...[-1, 1].map((side) => [side * (FERRY.halfWidth - 0.15), 0.45, 0, 0.15, 0.45, FERRY.halfLength]),
  [-FERRY.halfWidth - 0.9, 0.9, 0, 0.9, 2.7, 2.2],
];
