// A body of `boxes` and `hulls`, drawn as it collides. Heights are from the ground.

/** @import { Material } from 'three' */
/** @import { Options } from './car.js' */
/** @import { Parts } from './parts.js' */
import { Box3, BufferAttribute, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { arch, BRAKE_LAMP, GLASS, HEAD_LAMP, STEEL, TRIM } from './parts.js';

/** The side view of a box, less an arch for each wheel that it would hide. @param {Box3} box @param {Options} o */
function sideView({ min, max }, o) {
  const well = 1.15 * o.wheelRadius;
  const wheels = o.wheels ?? [-1, 1].map((end) => ({ x: o.halfTrack, z: end * o.halfWheelbase }));
  const hidden = o.layout === 'car' ? wheels.filter(({ x }) => x > min.x && x < max.x) : [];
  const underside = [[min.z, min.y]];
  for (const axle of [...new Set(hidden.map(({ z }) => z))].sort((a, b) => a - b)) {
    for (const [z, y] of [
      [axle - 1.01 * well, min.y],
      ...arch(axle, o.wheelRadius, well),
      [axle + 1.01 * well, min.y],
    ]) {
      const isInside = z > underside[underside.length - 1][0] && z < max.z;
      if (isInside) underside.push([z, Math.max(min.y, Math.min(y, max.y - 0.1 * (max.y - min.y)))]);
    }
  }
  return [...underside, [max.z, min.y], [max.z, max.y], [min.z, max.y]];
}

/** @param {Parts} parts @param {Box3} cab @param {number} thin */
function addWindows(parts, cab, thin) {
  const [{ x, z }, size] = [cab.getCenter(new Vector3()), cab.getSize(new Vector3())];
  const height = Math.min(0.45 * size.y, 0.35 * size.x);
  const y = cab.max.y - 0.12 * size.y - height / 2;
  parts.box(GLASS, [0.86 * size.x, height, size.z + thin], [x, y, z]);
  for (const end of [-0.22, 0.22]) parts.box(GLASS, [size.x + thin, height, 0.38 * size.z], [x, y, z + end * size.z]);
}

/** @param {Parts} parts @param {Box3} box @param {1 | -1} way @param {number} unit */
function addLamps(parts, { min, max }, way, unit) {
  const [x, width, z] = [(min.x + max.x) / 2, max.x - min.x, way > 0 ? max.z : min.z];
  const height = Math.min(max.y - min.y, 1.3 * unit);
  parts.box(TRIM, [1.02 * width, 0.35 * height, 0.4 * unit], [x, min.y + 0.15 * height, z]);
  if (way > 0) parts.box(STEEL, [0.45 * width, 0.3 * height, 0.1 * unit], [x, min.y + 0.68 * height, z]);
  for (const side of [-0.36, 0.36]) {
    const centre = /** @type {[number, number, number]} */ ([x + side * width, min.y + 0.68 * height, z]);
    parts.box(way > 0 ? HEAD_LAMP : BRAKE_LAMP, [0.16 * width, 0.3 * height, 0.1 * unit], centre);
  }
}

/** @param {Parts} parts @param {Options} o @param {Material} paint */
export function addShaped(parts, o, paint) {
  const boxes = (o.boxes ?? []).map(([x, y, z, hx, hy, hz]) =>
    new Box3().setFromCenterAndSize(new Vector3(x, y + o.restHeight, z), new Vector3(2 * hx, 2 * hy, 2 * hz)),
  );
  for (const box of boxes) {
    const size = box.getSize(new Vector3());
    const bevel = Math.min(size.x, size.y, size.z, 3 * o.wheelRadius) / 25;
    parts.profile(paint, sideView(box, o), size.x, bevel, (box.min.x + box.max.x) / 2);
  }
  const hulls = (o.hulls ?? []).map(({ points }) => points.map(([x, y, z]) => new Vector3(x, y + o.restHeight, z)));
  for (const points of hulls) {
    const hull = new ConvexGeometry(points);
    // Parts are merged, so each needs the same attributes.
    hull.setAttribute('uv', new BufferAttribute(new Float32Array(2 * hull.attributes.position.count), 2));
    parts.add(paint, hull);
  }
  // Only a box has flat sides to put windows and lamps on.
  const all = new Box3().setFromPoints([...hulls.flat(), ...boxes.flatMap(({ min, max }) => [min, max])]);
  const cab = boxes.find(({ max }) => max.y === all.max.y);
  const nose = boxes.find(({ max }) => max.z > all.max.z - 0.1 * o.wheelRadius);
  const tail = boxes.find(({ min }) => min.z < all.min.z + 0.1 * o.wheelRadius);
  if (cab) addWindows(parts, cab, o.wheelRadius / 20);
  if (nose) addLamps(parts, nose, 1, o.wheelRadius);
  if (tail) addLamps(parts, tail, -1, o.wheelRadius);
}
