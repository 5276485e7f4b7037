// Models made of boxes and cylinders. Each has the frame of the body that it shows.

/** @import { BufferGeometry } from 'three' */
/** @import { WheeledVehicle } from 'joltgen/vehicle' */
import { BoxGeometry, CylinderGeometry, Group, Mesh, MeshLambertMaterial } from 'three';
import { FERRY_BOXES, FLAG, HOUSES, LEAF, LIGHTHOUSE, SEA_LEVEL, SHORES, SLIPWAY, TREES } from './level.js';

const [WHITE, RED, DARK, GLASS, WOOD, YELLOW] = [0xf4f1e8, 0xd8402f, 0x2b2f36, 0x27465c, 0xb98a55, 0xffc933];

/** @param {number} color @param {BufferGeometry} geometry @param {readonly number[]} at */
function mesh(color, geometry, [x, y, z]) {
  const material = new MeshLambertMaterial({ color, flatShading: true });
  return Object.assign(new Mesh(geometry.translate(x, y, z), material), { castShadow: true, receiveShadow: true });
}
/** @param {number} color @param {readonly number[]} box As the kit has it: the centre, and half the size. */
const box = (color, [x, y, z, hx, hy, hz]) => mesh(color, new BoxGeometry(2 * hx, 2 * hy, 2 * hz), [x, y, z]);
/** @param {number} color @param {number[]} at The middle of its foot. @param {number} radius @param {number} height */
export const post = (color, [x, y, z], radius, height, top = radius) =>
  mesh(color, new CylinderGeometry(top, radius, height, 10), [x, y + height / 2, z]);
/** A box, and its mirror image. @param {number} color @param {number[]} box */
const pair = (color, [x, ...rest]) => [box(color, [x, ...rest]), box(color, [-x, ...rest])];
/** Windows on all four sides of a box. @param {readonly number[]} box */
const windows = ([x, y, z, hx, hy, hz], up = 0.25, share = 0.45) => [
  box(GLASS, [x, y + up * hy, z, hx + 0.01, share * hy, 0.8 * hz]),
  box(GLASS, [x, y + up * hy, z, 0.85 * hx, share * hy, hz + 0.01]),
];

export function sceneryModel() {
  const all = new Group().add(box(0x2a93b8, [0, SEA_LEVEL - 1, 50, 600, 1, 600]));
  for (const [x, y, z, hx, hy, hz] of SHORES) {
    all.add(box(0xa39d90, [x, y, z, hx, hy - 0.04, hz]), box(0x7db556, [x, -0.04, z, hx - 1, 0.02, hz - 1]));
    all.add(box(0x5b6068, [0, -0.03, z, LEAF.halfWidth, 0.03, hz + 0.01]));
    for (let along = 2 - hz; along < hz; along += 4) all.add(box(WHITE, [0, 0, z + along, 0.07, 0.01, 0.8]));
  }
  for (const [i, house] of HOUSES.entries()) {
    const [x, , z, hx, hy, hz] = house;
    const roof = new CylinderGeometry(1, 1, 2 * hz + 0.6, 3).rotateX(-Math.PI / 2).scale(1.3 * hx, 1.2, 1);
    all.add(
      box(i ? WHITE : 0xa8452f, house),
      mesh(i ? RED : DARK, roof, [x, 2 * hy + 0.6, z]),
      ...windows(house, 0.2, 0.22),
    );
  }
  for (const [x, z] of TREES) all.add(post(WOOD, [x, 0, z], 0.25, 2), post(0x2f7d4a, [x, 1.8, z], 1.7, 4.5, 0));
  const { x, z, radius, height } = LIGHTHOUSE;
  for (let i = 0; i < 5; i++) all.add(post(i % 2 ? WHITE : RED, [x, (i * height) / 5, z], radius, height / 5));
  all.add(post(YELLOW, [x, height, z], 1.2, 1.6), post(DARK, [x, height + 1.6, z], 1.8, 1.2, 0));
  const slipway = box(0x7a5c3c, [0, -1, 8.2, 5, 1, 8]).translateZ(SLIPWAY.z);
  all.add(slipway.rotateX(Math.atan(SLIPWAY.drop / SLIPWAY.length)));
  return all.add(
    post(WHITE, [FLAG.x - 4, 0, FLAG.z], 0.06, 5),
    box(YELLOW, [FLAG.x - 3.1, 4.4, FLAG.z, 0.9, 0.55, 0.02]),
  );
}

export function ferryModel() {
  const [deck, left, right, house] = FERRY_BOXES;
  const lines = pair(YELLOW, [2.5, 0, 0, 0.06, 0.01, deck[5]]);
  const parts = [box(0x3f6f66, deck), box(WHITE, left), box(WHITE, right), box(WHITE, house), ...lines];
  return new Group().add(...parts, ...windows(house, 0.7, 0.15), post(RED, [house[0], 3.6, 0], 0.5, 1.4));
}

export function leafModel() {
  const { halfWidth, halfLength } = LEAF;
  const leaf = new Group().add(box(WOOD, [0, 0, 0, halfWidth, 0.15, halfLength]));
  for (let z = 0.5 - halfLength; z < halfLength; z++) leaf.add(box(0x86603a, [0, 0, z, halfWidth, 0.16, 0.03]));
  return leaf.add(...pair(RED, [halfWidth, 0.03, 0, 0.1, 0.2, halfLength]));
}

export const crateModel = () =>
  new Group().add(box(0xe0a95c, [0, 0, 0, 0.25, 0.25, 0.25]), ...pair(0x86603a, [0.15, 0, 0, 0.03, 0.26, 0.26]));

/** Its origin is at its feet. Each limb turns about its top. */
export function personModel() {
  const legs = pair(0x2b3a55, [0.11, -0.42, 0, 0.09, 0.42, 0.1]).map((leg) => leg.translateY(0.84));
  const arms = pair(0xff7a1a, [0.3, -0.28, 0, 0.06, 0.3, 0.07]).map((arm) => arm.translateY(1.42));
  const head = [post(0xe8b48c, [0, 1.48, 0], 0.13, 0.22), post(WHITE, [0, 1.68, 0], 0.17, 0.13, 0.1)];
  return {
    root: new Group().add(box(0xff7a1a, [0, 1.15, 0, 0.23, 0.32, 0.14]), ...head, ...legs, ...arms),
    legs,
    arms,
  };
}

/** @param {WheeledVehicle} vehicle @param {number} paint */
export function vehicleModel({ options, wheelContacts }, paint) {
  const { halfExtents, wheelRadius, wheelWidth, layout } = options;
  const [hx, hy, hz] = halfExtents;
  const body = new Group();
  if (layout === 'motorcycle') {
    body.add(box(paint, [0, 0.1, 0.25, 0.16, 0.13, 0.35]), box(paint, [0, 0, -0.55, 0.12, 0.05, 0.45]));
    body.add(box(DARK, [0, -0.18, 0, 0.14, 0.24, 0.36]), box(DARK, [0, 0.32, 0.5, 0.36, 0.02, 0.02]));
    body.add(...pair(WHITE, [0.11, -0.06, 0.66, 0.02, 0.38, 0.03]), box(YELLOW, [0, 0.2, 0.66, 0.08, 0.06, 0.06]));
  } else {
    // A vehicle of one box gets a cab. The pickup is drawn from the very boxes that hold its cargo.
    const boxes = options.boxes ?? [
      [0, -0.2 * hy, 0, hx, 0.38 * hy, hz],
      [0, 0.58 * hy, -0.2 * hz, 0.9 * hx, 0.42 * hy, 0.6 * hz],
    ];
    const [[, y], cab] = boxes;
    body.add(
      ...boxes.map((part) => box(paint, part)),
      ...windows(cab),
      box(DARK, [0, y - 0.22, 0, 0.7 * hx, 0.08, hz + 0.08]),
    );
    body.add(
      ...pair(YELLOW, [0.7 * hx, y + 0.1, hz, 0.16, 0.07, 0.02]),
      ...pair(RED, [0.7 * hx, y + 0.1, -hz, 0.16, 0.07, 0.02]),
    );
  }
  const disc = (/** @type {number} */ color, /** @type {number} */ radius, /** @type {number} */ width) =>
    mesh(color, new CylinderGeometry(radius, radius, width, color === DARK ? 18 : 5).rotateZ(Math.PI / 2), [0, 0, 0]);
  const wheel = new Group().add(
    disc(DARK, wheelRadius, 1.4 * wheelWidth),
    disc(WHITE, 0.55 * wheelRadius, 1.5 * wheelWidth),
  );
  return { body, wheels: wheelContacts.map(() => wheel.clone()) };
}
