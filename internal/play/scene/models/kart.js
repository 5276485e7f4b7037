// A kart: an open frame with its driver.

/** @import { Measures } from './car.js' */
/** @import { Parts } from './parts.js' */
import { SphereGeometry, TorusGeometry } from 'three';
import { finish, GLASS, STEEL, TRIM, WHITE } from './parts.js';

const SUIT = finish(0xc8141e);

/** @param {Parts} parts @param {Measures} m */
export function addKart(parts, { paint, axles, half, end, radius }) {
  const [rear, front] = [axles[0], axles[axles.length - 1]];
  const floor = 0.5 * radius;
  const seat = rear + 0.35;
  parts.box(TRIM, [half, 0.04, 1.8 * end], [0, floor, 0]);
  for (const z of axles) parts.box(STEEL, [1.8 * half, 0.06, 0.06], [0, radius, z]);
  parts.pair(paint, [0.3 * half, radius, front - rear - 2.8 * radius], [0.78 * half, radius, (front + rear) / 2]);
  const nose = [
    [front + 1.2 * radius, floor],
    [end + 0.1, floor],
    [end, 1.2 * radius],
    [front + 1.2 * radius, 1.6 * radius],
  ];
  parts.profile(paint, nose, 1.5 * half, 0.03).box(TRIM, [1.9 * half, 0.14, 0.14], [0, radius, rear - 1.5 * radius]);
  parts.box(STEEL, [0.3, 0.36, 0.4], [-0.5 * half, floor + 0.25, seat]);
  parts.bar(WHITE, 0.16, [0, floor, front + radius], [0, 0.7, front - 0.35]);
  parts.add(TRIM, new TorusGeometry(0.2, 0.03, 6, 16).rotateX(0.7), [0, 0.76, front - 0.45]);

  parts
    .box(TRIM, [0.56, 0.6, 0.08], [0, floor + 0.3, seat - 0.2])
    .box(SUIT, [0.56, 0.72, 0.3], [0, floor + 0.44, seat]);
  for (const side of [-1, 1]) {
    parts.bar(SUIT, 0.14, [0.32 * side, floor + 0.72, seat], [0.2 * side, 0.76, front - 0.48]);
    parts.bar(SUIT, 0.2, [0.17 * side, floor + 0.2, seat], [0.24 * side, floor + 0.16, front]);
  }
  parts.add(WHITE, new SphereGeometry(0.22, 14, 10), [0, floor + 1, seat + 0.03]);
  parts.box(GLASS, [0.3, 0.1, 0.12], [0, floor + 1.02, seat + 0.2]);
}
