// A motorcycle with its rider.

/** @import { Material } from 'three' */
/** @import { Options } from './car.js' */
import { CylinderGeometry, SphereGeometry } from 'three';
import { arch, BRAKE_LAMP, finish, GLASS, HEAD_LAMP, Parts, STEEL, TRIM, WHITE } from './parts.js';

const LEATHER = finish(0x2b3a55);
/** It is drawn with its axles this far from its middle, and then scaled to the tuning's wheelbase. */
const AXLE = 0.71;

/** @param {Parts} parts @param {number} seat */
function addRider(parts, seat) {
  const [hip, shoulder] = [
    [0, seat + 0.06, -0.32],
    [0, seat + 0.5, -0.04],
  ];
  for (const side of [-1, 1]) {
    const at = (/** @type {number} */ x, /** @type {number[]} */ [, y, z]) => [side * x, y, z];
    const [knee, foot, elbow] = [
      [side * 0.22, seat - 0.04, 0.1],
      [side * 0.2, seat - 0.42, -0.14],
      [side * 0.3, seat + 0.3, 0.12],
    ];
    parts.bar(LEATHER, 0.22, at(0.07, hip), at(0.08, shoulder));
    parts.bar(LEATHER, 0.14, at(0.12, hip), knee).bar(LEATHER, 0.11, knee, foot);
    parts.bar(LEATHER, 0.09, at(0.21, shoulder), elbow).bar(LEATHER, 0.08, elbow, [side * 0.3, seat + 0.22, 0.38]);
    parts.box(TRIM, [0.1, 0.09, 0.24], [foot[0], foot[1], foot[2] + 0.05]);
  }
  parts.add(WHITE, new SphereGeometry(0.14, 16, 12), [0, seat + 0.67, 0.04]);
  parts.add(GLASS, new SphereGeometry(0.145, 12, 4, 0.5, Math.PI - 1, 1.2, 0.6), [0, seat + 0.67, 0.04]);
}

/** Its origin is on the ground. @param {Options} o @param {Material} paint */
export function motorcycleModel(o, paint) {
  const scale = o.halfWheelbase / AXLE;
  const [radius, fork] = [o.wheelRadius / scale, o.wheelWidth / scale / 2 + 0.03];
  const seat = 2 * radius + 0.2;
  const parts = new Parts();
  /** @param {Material} material @param {number} width @param {number[]} zy Heights are from the seat. */
  const panel = (material, width, ...zy) => {
    const outline = zy.flatMap((z, i) => (i % 2 ? [] : [[z, seat + zy[i + 1]]]));
    parts.profile(material, outline, width, 0.03);
  };
  panel(paint, 0.32, -0.15, -0.16, 0.4, -0.2, 0.42, 0.06, 0.15, 0.14, -0.12, 0.03);
  panel(paint, 0.24, -0.15, -0.2, -0.15, -0.05, -0.6, -0.02, -0.98, 0.1, -0.98, 0.02);
  panel(TRIM, 0.27, -0.1, -0.08, -0.1, 0.02, -0.62, 0.05, -0.62, -0.05);
  panel(paint, 0.26, 0.5, -0.06, 0.72, 0, 0.7, 0.12, 0.48, 0.32);
  parts.box(TRIM, [0.3, seat - 0.15 - 0.7 * radius, 0.55], [0, (seat - 0.15 + 0.7 * radius) / 2, 0.03]);
  parts.add(STEEL, new CylinderGeometry(0.11, 0.11, 0.36, 14).rotateZ(Math.PI / 2), [0, 1.2 * radius, 0.05]);
  parts.bar(STEEL, 0.09, [-fork - 0.08, 0.9 * radius, -0.2], [-fork - 0.08, 1.5 * radius, -0.85]);
  for (const x of [-fork, fork]) {
    parts.bar(STEEL, 0.045, [x, radius, AXLE], [x, seat + 0.2, 0.42]);
    parts.bar(TRIM, 0.06, [x, radius, -AXLE], [x, 1.2 * radius, -0.2]);
  }
  const guard = [...arch(AXLE, radius, 1.24 * radius), ...arch(AXLE, radius, 1.14 * radius).reverse()];
  parts.profile(paint, [...guard.slice(2, 9), ...guard.slice(17, 24)], 2 * fork, 0.005);
  parts.box(TRIM, [0.72, 0.035, 0.035], [0, seat + 0.22, 0.4]);
  parts.box(HEAD_LAMP, [0.16, 0.09, 0.05], [0, seat + 0.06, 0.7]);
  parts.box(BRAKE_LAMP, [0.14, 0.05, 0.05], [0, seat + 0.06, -0.98]);
  addRider(parts, seat);
  const model = parts.build();
  model.scale.setScalar(scale);
  return model;
}
