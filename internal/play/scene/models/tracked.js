// A pair of tracks, and a tank to go on them. Heights are from the ground.

/** @import { Material } from 'three' */
/** @import { Options } from './car.js' */
/** @import { Parts } from './parts.js' */
import { CylinderGeometry } from 'three';
import { BRAKE_LAMP, GLASS, HEAD_LAMP, TRIM } from './parts.js';

const LINKS_PER_RADIUS = 2.5;

/** The links lie around the wheels as they stand at rest. @param {Parts} parts @param {Options} o */
export function addTracks(parts, { wheels, halfTrack, halfWheelbase, wheelRadius, wheelWidth }) {
  const axles = wheels?.map(({ z }) => z) ?? [-halfWheelbase, halfWheelbase];
  const [rear, front] = [Math.min(...axles), Math.max(...axles)];
  const side = wheels ? Math.max(...wheels.map(({ x }) => Math.abs(x))) : halfTrack;
  const [run, bend] = [front - rear, Math.PI * wheelRadius];
  const count = Math.min(Math.ceil((LINKS_PER_RADIUS * (run + bend)) / wheelRadius), 60);
  for (let link = 0; link < count; link++) {
    // Along the top and round the nose. The other half is the same, turned over.
    const along = ((run + bend) * link) / count;
    const angle = Math.max(along - run, 0) / wheelRadius;
    const [y, z] = [wheelRadius * Math.cos(angle), Math.min(along, run) - run / 2 + wheelRadius * Math.sin(angle)];
    for (const x of [-side, side]) {
      for (const way of [-1, 1]) {
        const size = /** @type {const} */ ([1.15 * wheelWidth, wheelRadius / 6, (0.85 * (run + bend)) / count]);
        parts.tilted(TRIM, [...size], angle, [x, wheelRadius + way * y, (front + rear) / 2 + way * z]);
      }
    }
  }
}

/** It fills the one box. @param {Parts} parts @param {Options} o @param {Material} paint */
export function addTank(parts, { halfExtents: [hx, hy, hz], restHeight, wheelRadius, halfTrack, wheelWidth }, paint) {
  const [guard, bevel] = [2.3 * wheelRadius, wheelRadius / 10];
  const top = Math.max(restHeight + hy, 1.5 * guard);
  const [deck, turret] = [guard + 0.42 * (top - guard), 0.58 * (top - guard)];
  /** A side view with sloping ends. @param {number} width @param {number[]} ys @param {number[]} zs */
  const slab = (width, [low, high], [tail, nose, topNose, topTail]) => {
    const outline = [
      [tail * hz, low],
      [nose * hz, low],
      [topNose * hz, high],
      [topTail * hz, high],
    ];
    parts.profile(paint, outline, width, bevel);
  };
  slab(2 * halfTrack - 1.2 * wheelWidth, [wheelRadius, guard + bevel], [-0.8, 0.7, 0.96, -0.96]);
  slab(2 * hx, [guard, deck], [-1, 1, 0.6, -0.94]);
  slab(1.25 * hx, [deck - bevel, top - 0.1 * turret], [-0.58, 0.3, 0.14, -0.5]);
  const gun = new CylinderGeometry(0.11 * turret, 0.16 * turret, 0.85 * hz, 12).rotateX(Math.PI / 2);
  parts.add(TRIM, gun, [0, deck + turret / 2, 0.575 * hz]);
  parts.add(paint, new CylinderGeometry(0.22 * hx, 0.24 * hx, 0.3 * turret, 14), [0.25 * hx, top, -0.25 * hz]);
  parts.pair(GLASS, [0.25 * hx, 0.2 * turret, 0.06 * hz], [0.55 * hx, deck, 0.55 * hz]);
  for (const z of [-0.68, -0.76, -0.84]) parts.box(TRIM, [1.2 * hx, bevel, 0.05 * hz], [0, deck, z * hz]);
  parts.pair(HEAD_LAMP, [0.16 * hx, 0.2 * turret, 0.08 * hz], [0.75 * hx, guard + 0.3 * turret, 0.88 * hz]);
  parts.pair(BRAKE_LAMP, [0.16 * hx, 0.2 * turret, 0.04 * hz], [0.75 * hx, (guard + deck) / 2, -0.97 * hz]);
}
