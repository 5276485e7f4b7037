// A trailer drawn around its collider: an open box, a caravan when that is tall, or a semi-trailer on a fifth wheel.

/** @import { TowHitch } from 'joltgen/towing' */
import { CylinderGeometry } from 'three';
import {
  arch,
  BRAKE_LAMP,
  crateModel,
  DARK_WOOD,
  finish,
  GLASS,
  Parts,
  STEEL,
  TRIM,
  WHITE,
  WOOD,
  wheelModel,
} from './parts.js';

const STRIPE = finish(0x1f8a8a, 0.4);

/** @param {Parts} parts @param {readonly number[]} box */
function addOpenBox(parts, [, y, z, hx, hy, hz]) {
  parts.box(DARK_WOOD, [2 * hx, 0.06, 2 * hz], [0, y - hy + 0.1, z]);
  for (const level of [-0.4, 0.15, 0.7]) {
    parts.pair(WOOD, [0.04, 0.5 * hy, 2 * hz], [hx - 0.03, y + level * hy, z]);
    for (const end of [0.03 - hz, hz - 0.03]) parts.box(WOOD, [2 * hx, 0.5 * hy, 0.04], [0, y + level * hy, z + end]);
  }
  for (const along of [-hz, 0, hz]) parts.pair(STEEL, [0.06, 2 * hy, 0.06], [hx, y, z + along]);
  for (const level of [y - hy + 0.04, y + hy]) {
    parts.pair(STEEL, [0.07, 0.06, 2 * hz], [hx, level, z]);
    for (const end of [-hz, hz]) parts.box(STEEL, [2 * hx + 0.07, 0.06, 0.07], [0, level, z + end]);
  }
}

/** @param {Parts} parts @param {readonly number[]} box */
function addCaravan(parts, [, y, z, hx, hy, hz]) {
  const side = [
    [-0.92, -1],
    [0.9, -1],
    [1, -0.6],
    [1, 0.52],
    [0.96, 0.72],
    [0.82, 0.9],
    [0.65, 1],
    [-0.8, 1],
    [-0.94, 0.88],
    [-1, 0.6],
    [-1, -0.7],
  ];
  parts.profile(
    WHITE,
    side.map(([along, up]) => [z + along * hz, y + up * hy]),
    2 * hx,
    0.1,
  );
  parts.pair(STRIPE, [0.02, 0.2 * hy, 1.88 * hz], [hx, y - 0.25 * hy, z]);
  for (const along of [-0.52, 0.45]) parts.pair(GLASS, [0.03, 0.5 * hy, 0.5 * hz], [hx, y + 0.3 * hy, z + along * hz]);
  for (const end of [-hz, hz]) {
    parts.box(GLASS, [1.4 * hx, 0.45 * hy, 0.04], [0, y + 0.28 * hy, z + end]);
    parts.box(STRIPE, [1.8 * hx, 0.2 * hy, 0.03], [0, y - 0.25 * hy, z + end]);
  }
  parts.box(STEEL, [0.6, 0.1, 0.6], [0, y + hy + 0.03, z]);
}

/** @param {Parts} parts @param {readonly number[]} box */
function addVan(parts, [x, y, z, hx, hy, hz]) {
  parts.box(WHITE, [2 * hx, 2 * hy, 2 * hz], [x, y, z]).box(STRIPE, [2 * hx + 0.02, 0.4 * hy, 1.9 * hz], [x, y, z]);
  for (const level of [-hy, hy]) parts.box(STEEL, [2 * hx + 0.04, 0.1, 2 * hz + 0.04], [x, y + 0.97 * level, z]);
  for (const across of [-0.97, -0.3, 0, 0.3, 0.97])
    parts.box(across ? STEEL : TRIM, [0.05, 2 * hy, 0.06], [x + across * hx, y, z - hz]);
}

/** The trailer's wheels are children of `root`, unlike the car's. @param {TowHitch['options']} o */
export function trailerModel(o) {
  const boxes = o.halfExtents ? [[...o.boxCenter, ...o.halfExtents]] : o.boxes;
  const box = boxes.reduce((a, b) => (a[3] * a[4] * a[5] >= b[3] * b[4] * b[5] ? a : b));
  const [, y, z, hx, hy, hz] = box;
  const isTall = hy > 0.6;
  const isSemi = o.constraint.type === 'fifthWheel';
  const parts = new Parts();
  (!isTall ? addOpenBox : isSemi ? addVan : addCaravan)(parts, box);
  parts.pair(BRAKE_LAMP, [0.24, 0.1, 0.08], [hx - 0.25, y - (isTall ? 0.55 : 0.65) * hy, z - hz - 0.02]);

  const [couplerX, couplerY, couplerZ] = o.hitchLocalOnTrailer;
  if (isSemi) {
    for (const [x, y, z, hx, hy, hz] of boxes.filter((other) => other !== box))
      parts.box(TRIM, [2 * hx, 2 * hy, 2 * hz], [x, y, z]);
  } else {
    for (const x of [-0.6 * hx, 0.6 * hx])
      parts.bar(STEEL, 0.07, [x, y - hy + 0.04, z + 0.85 * hz], [couplerX, couplerY, couplerZ - 0.2]);
  }
  parts.box(TRIM, [0.12, 0.1, 0.36], [couplerX, couplerY + 0.02, couplerZ - 0.12]);

  const hubs = o.wheels ?? [-o.wheelX, o.wheelX].map((x) => ({ x, z: o.axleZ }));
  for (const hub of hubs) {
    const guard = [
      ...arch(hub.z, o.axleY, 1.4 * o.wheelRadius),
      ...arch(hub.z, o.axleY, 1.28 * o.wheelRadius).reverse(),
    ];
    parts.profile(isTall ? TRIM : STEEL, guard, o.wheelWidth + 0.08, 0.01, hub.x);
  }
  const wheel = wheelModel(o.wheelRadius, o.wheelWidth);
  const wheels = hubs.map(() => wheel.clone());

  const leg = new Parts();
  if (o.jockey) {
    const { x, y, z, r } = o.jockey;
    for (const legX of isSemi ? [x - 0.6 * hx, x + 0.6 * hx] : [x]) {
      leg.bar(STEEL, 0.55 * r, [legX, y, z], [legX, couplerY + 0.25, z]);
      leg.add(TRIM, new CylinderGeometry(r, r, 0.85 * r, 12).rotateZ(Math.PI / 2), [legX, y, z]);
    }
  }
  const jockey = leg.build();
  const root = parts.build().add(jockey, ...wheels);
  for (const [size, x, along] of isTall
    ? []
    : [
        [0.9, -0.3, 0.45],
        [0.7, 0.35, -0.4],
      ]) {
    const side = size * Math.min(hx, hz);
    root.add(
      crateModel(side)
        .translateX(x * hx)
        .translateY(y - hy + 0.13 + side / 2)
        .translateZ(z + along * hz)
        .rotateY(x),
    );
  }
  return { root, wheels, jockey, isTall, length: couplerZ - z + hz };
}
