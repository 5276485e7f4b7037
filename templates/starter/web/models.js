// What the ground, the props and the cars look like.

/** @import { WheeledVehicle } from 'joltgen/vehicle' */
/** @import { Match } from 'joltgen/net' */
import { HALF_WIDTH, TRACK_RADIUS } from 'joltgen/rules';
import { heightfieldGeometry } from 'joltgen/world';
import {
  BoxGeometry,
  BufferAttribute,
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  Quaternion,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';

export const SEAT_COLOURS = ['#ff6b57', '#4dabf7', '#ffd43b', '#b197fc', '#38d9a9', '#f783ac', '#ffa94d', '#e9ecef'];
/** @type {Record<string, string>} */
const PROP_COLOURS = { ramp: '#8d99a8', crate: '#c9803c', post: '#f4f4f4', gate: '#ffe14d' };

/** @param {import('three').BufferGeometry} geometry @param {string} color */
function solid(geometry, color) {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color }));
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Each triangle has its own shade, which shows speed. @param {Match['grounds'][number]} ground */
export function groundModel(ground) {
  const geometry = heightfieldGeometry(ground).toNonIndexed();
  const points = geometry.getAttribute('position');
  const colours = new BufferAttribute(new Float32Array(points.count * 3), 3);
  const colour = new Color();
  for (let first = 0; first < points.count; first += 3) {
    const corners = [first, first + 1, first + 2];
    colour.set('#7da85a').multiplyScalar(0.94 + 0.1 * Math.random());
    for (const i of corners) colours.setXYZ(i, colour.r, colour.g, colour.b);
  }
  geometry.setAttribute('color', colours);
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true, flatShading: true }));
  const ring = new RingGeometry(TRACK_RADIUS - HALF_WIDTH, TRACK_RADIUS + HALF_WIDTH, 128).rotateX(-Math.PI / 2);
  const road = new Mesh(
    ring.translate(0, 0.02, 0),
    new MeshLambertMaterial({ color: '#5b616b', polygonOffset: true, polygonOffsetFactor: -1 }),
  );
  mesh.receiveShadow = road.receiveShadow = true;
  return new Group().add(mesh, road);
}

/** @param {Match['levels'][number]} level */
export function levelModel(level) {
  const model = level.createView();
  model.traverse((part) => Object.assign(part, { castShadow: true, receiveShadow: true }));
  return model;
}

/** @param {import('joltgen/net').MatchShape} of @returns {import('three').BufferGeometry} */
function geometryOf({ shape, hx, hy, hz, radius, points }) {
  if (shape === 'sphere') return new SphereGeometry(radius);
  if (shape === 'cylinder') return new CylinderGeometry(radius, radius, 2 * hy);
  if (shape === 'capsule') return new CapsuleGeometry(radius, 2 * hy, 8, 24);
  if (shape === 'hull') return new ConvexGeometry(points.map((point) => new Vector3().copy(point)));
  return new BoxGeometry(2 * hx, 2 * hy, 2 * hz);
}

/** A trigger is made of glass. @param {Match['props'][number]} prop */
export function propModel(prop) {
  const parts = prop.parts.map(({ position, rotation: { x, y, z, w }, ...part }) => {
    return geometryOf(part)
      .applyQuaternion(new Quaternion(x, y, z, w))
      .translate(position.x, position.y, position.z);
  });
  const meshes = (parts.length > 0 ? parts : [geometryOf(prop)]).map((geometry) => {
    const mesh = solid(geometry, PROP_COLOURS[prop.tag] ?? '#999');
    if (prop.isTrigger)
      Object.assign(mesh.material, { transparent: true, opacity: 0.2, emissive: mesh.material.color });
    mesh.castShadow = mesh.receiveShadow = !prop.isTrigger;
    return mesh;
  });
  return new Group().add(...meshes);
}

/** A car that fills its collider. @param {WheeledVehicle['options']} options @param {number} seat */
export function carModel({ halfExtents: [x, y, z], bodyLift, wheelRadius, wheelWidth }, seat) {
  const floor = bodyLift - y;
  const waist = 0.2 * y;
  /** @param {number[]} size @param {[number, number, number]} at @param {string} colour */
  const part = (size, at, colour) => solid(new BoxGeometry(...size).translate(...at), colour);
  const lamps = (/** @type {number} */ end, /** @type {string} */ colour) =>
    [-1, 1].map((side) => part([0.45 * x, 0.14, 0.06], [side * 0.62 * x, waist - 0.16, end * z], colour));
  const body = new Group().add(
    part([1.85 * x, waist - floor, 2 * z], [0, (waist + floor) / 2, 0], SEAT_COLOURS[seat]),
    part([1.6 * x, y - waist, z], [0, (y + waist) / 2, -0.15 * z], '#22303f'),
    part([1.64 * x, 0.06, 1.02 * z], [0, y, -0.15 * z], SEAT_COLOURS[seat]),
    ...lamps(1, '#fffbe0'),
    ...lamps(-1, '#8f1010'),
  );
  const wheels = Array.from({ length: 4 }, () => {
    const tyre = new CylinderGeometry(wheelRadius, wheelRadius, wheelWidth, 18).rotateZ(Math.PI / 2);
    return solid(tyre, '#1c1f24').add(part([wheelWidth + 0.03, 1.1 * wheelRadius, 0.12], [0, 0, 0], '#c5ccd4'));
  });
  return { body, wheels, group: new Group().add(body, ...wheels) };
}

/** A pale car that can be seen through. @param {WheeledVehicle['options']} options */
export function ghostModel(options) {
  const model = carModel(options, SEAT_COLOURS.length - 1);
  model.group.traverse((part) => {
    part.castShadow = false;
    if (part instanceof Mesh) Object.assign(part.material, { transparent: true, opacity: 0.35 });
  });
  return model;
}

/** @param {import('three').Object3D} model */
export function disposeModel(model) {
  model.removeFromParent();
  model.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry.dispose();
    part.material.dispose();
  });
}
