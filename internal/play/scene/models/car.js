// A body drawn to fit whatever the tuning says. A car of one box is a wagon, a saloon, a coupé, a pickup, a lorry, a racer or a kart.

/** @import { WheeledVehicle } from 'joltgen/vehicle' */
import { CylinderGeometry, Group, MeshPhysicalMaterial, SphereGeometry } from 'three';
import { addKart } from './kart.js';
import { motorcycleModel } from './motorcycle.js';
import {
  arch,
  BRAKE_LAMP,
  DARK_WOOD,
  finish,
  GLASS,
  HEAD_LAMP,
  lamp,
  Parts,
  STEEL,
  TRIM,
  WHITE,
  wheelModel,
} from './parts.js';
import { addShaped } from './shaped.js';
import { addTank, addTracks } from './tracked.js';

/** @typedef {WheeledVehicle['options']} Options */

const OLIVE = finish(0x66733f);
const INDICATOR = lamp(0xff9a1f, 0.4);
const REVERSE_LAMP = lamp(0xdddddd);

/** @param {number} color */
const gloss = (color) =>
  new MeshPhysicalMaterial({ color, roughness: 0.42, metalness: 0.15, clearcoat: 1, clearcoatRoughness: 0.08 });

/** `cabin` holds the foot and top of the rear window, then the top and foot of the windscreen, from -1 at the tail to 1 at the nose. */
const STYLES = {
  wagon: { paint: gloss(0xe8590c), cabin: [-0.97, -0.87, 0.17, 0.42], pillars: [-0.52, -0.12], nose: 0.9 },
  saloon: { paint: gloss(0x2f8f83), cabin: [-0.8, -0.45, 0.12, 0.5], pillars: [-0.14], nose: 0.8 },
  hatch: { paint: gloss(0x8fc412), cabin: [-0.96, -0.74, 0.16, 0.56], pillars: [-0.25], nose: 0.82 },
  racer: { paint: gloss(0x1450d8), cabin: [-0.6, -0.2, 0.1, 0.45], pillars: [-0.18], nose: 0.62 },
  kart: { paint: gloss(0xf5c400), cabin: [0, 0, 0, 0], pillars: [], nose: 0 },
  coupe: { paint: gloss(0xc8141e), cabin: [-0.78, -0.36, 0.06, 0.44], pillars: [-0.28], nose: 0.72 },
  pickup: { paint: gloss(0x1868b8), cabin: [-0.3, -0.26, 0.24, 0.46], pillars: [0], nose: 0.93 },
  lorry: { paint: gloss(0xf0b018), cabin: [0.48, 0.49, 0.91, 0.97], pillars: [0.62], nose: 0.99 },
};

/** A car under 3 m long is drawn and filmed as a model of one that long. @param {Options} o */
export const scaleOf = (o) => Math.min(o.halfExtents[2] / 1.5, 1);

/** @param {Options} o @param {number} top @param {number} axleCount @returns {keyof typeof STYLES} */
function kindOf(o, top, axleCount) {
  if (o.halfExtents[2] < 1.2) return o.mass > 50 ? 'kart' : 'hatch';
  if (axleCount > 2 || top > 2.4) return 'lorry';
  if (o.liftArea > 1) return 'racer';
  if (top < 1.3) return 'coupe';
  if (o.halfWheelbase > 1.75) return 'pickup';
  return top > 1.55 ? 'wagon' : o.halfExtents[2] > 2.2 ? 'saloon' : 'hatch';
}

/** The measures of the body before `scaleOf` shrinks it, with y from the ground. @param {Options} o */
function measure(o) {
  const full = (/** @type {number} */ length) => length / scaleOf(o);
  const [hx, hy, hz] = o.halfExtents.map(full);
  const [radius, top] = [full(o.wheelRadius), full(o.restHeight) + hy];
  const wheels = o.wheels ?? [-1, 1].map((end) => ({ x: o.halfTrack, z: end * o.halfWheelbase }));
  const axles = [...new Set(wheels.map(({ z }) => full(z)))].sort((a, b) => a - b);
  const track = full(Math.max(...wheels.map(({ x }) => Math.abs(x))));
  const kind = kindOf(o, top, axles.length);
  const belt = Math.max(2.65 * radius, (kind === 'lorry' ? 0.52 : 0.62) * top);
  return {
    ...STYLES[kind],
    kind,
    axles,
    belt,
    half: Math.min(hx, track + full(o.wheelWidth) / 2 - 0.03),
    end: Math.max(hz - 0.1, ...axles.map((z) => Math.abs(z) + 1.4 * radius)),
    radius,
    sill: 0.8 * radius,
    roof: Math.max(top, belt * (kind === 'coupe' || kind === 'racer' ? 1.42 : 1.55)),
  };
}

/** @typedef {ReturnType<typeof measure>} Measures */

/** @param {Parts} parts @param {Measures} m */
function addHull(parts, { paint, axles, belt, half, end, radius, sill, nose, cabin, pillars }) {
  const well = 1.2 * radius;
  const underside = axles.flatMap((z) => [[z - well, sill], ...arch(z, radius, well), [z + well, sill]]);
  const deck = [
    [end, nose * belt - 0.1],
    [end - 0.18, nose * belt],
    [(1 + cabin[3]) * 0.47 * end, belt * (0.75 + nose / 4)],
  ];
  const bonnet = cabin[3] > 0.8 ? [[end, belt]] : [...deck, [cabin[3] * end, belt]];
  parts.profile(
    paint,
    [[-end, 1.15 * sill], ...underside, [end, 1.15 * sill], ...bonnet, [0.04 - end, belt], [-end, 0.8 * belt]],
    2 * half,
    0.07,
  );
  for (const [i, z] of axles.entries()) {
    parts.box(TRIM, [1.4 * half, 1.4 * radius, 1.6 * well], [0, sill + 0.65 * radius, z]);
    const flare = [...arch(z, radius, 1.32 * radius), ...arch(z, radius, 1.16 * radius).reverse()];
    for (const x of [-half, half]) parts.profile(TRIM, flare, 0.14, 0.015, x);
    const door = axles[i + 1] - z - 2 * well;
    if (door > 0) parts.pair(TRIM, [0.12, 0.3 * radius, door], [half - 0.02, sill + 0.1 * radius, z + well + door / 2]);
  }
  for (const z of pillars) parts.pair(TRIM, [0.05, 0.04, 0.2], [half, 0.88 * belt, z * end + 0.2]);
  for (const z of [pillars[pillars.length - 1], cabin[3] - 0.07]) {
    const isOverWheel = axles.some((axle) => Math.abs(axle - z * end) < well);
    if (!isOverWheel) parts.pair(TRIM, [0.006, belt - sill - 0.1, 0.014], [half, (belt + sill) / 2, z * end]);
  }
}

/** @param {Parts} parts @param {Measures} m */
function addCabin(parts, { paint, kind, belt, half, end, roof, cabin, pillars }) {
  const [rearFoot, rearTop, frontTop, frontFoot] = cabin.map((share) => share * end);
  const side = 0.88 * half;
  const foot = belt - 0.05;
  parts.profile(
    GLASS,
    [
      [rearFoot, foot],
      [frontFoot, foot],
      [frontTop, roof - 0.04],
      [rearTop, roof - 0.04],
    ],
    2 * side,
    0.03,
  );
  const lid = [
    [rearTop - 0.12, roof - 0.09],
    [frontTop + 0.1, roof - 0.09],
    [frontTop - 0.12, roof + 0.03],
    [rearTop - 0.06, roof + 0.03],
  ];
  parts.profile(kind === 'wagon' ? WHITE : paint, lid, 2 * side + 0.08, 0.035);
  for (const x of [0.03 - side, side - 0.03]) {
    parts.bar(paint, 0.09, [x, foot, frontFoot - 0.03], [x, roof - 0.1, frontTop + 0.02]);
    parts.bar(paint, 0.12, [x, foot, rearFoot + 0.04], [x, roof - 0.06, rearTop + 0.03]);
    for (const z of pillars) parts.bar(paint, 0.09, [x, foot, z * end], [x, roof - 0.06, z * end]);
  }
  parts.pair(TRIM, [0.24, 0.14, 0.09], [half + 0.04, belt + 0.12, frontFoot - 0.3]);
}

/** @param {Parts} parts @param {Measures} m */
function addEnds(parts, { belt, half, end, sill, nose }) {
  const bumper = 0.3 * (belt - sill);
  const front = nose * belt - 0.1 - 0.4 * bumper;
  const rear = belt - 0.3 * (belt - sill);
  for (const z of [-end, end]) {
    const outline = [
      [z - 0.14, sill],
      [z + 0.14, sill],
      [z + 0.14, sill + bumper],
      [z - 0.14, sill + bumper],
    ];
    parts.profile(TRIM, outline, 2 * half + 0.06, 0.04).box(WHITE, [0.48, 0.11, 0.3], [0, sill + 0.6 * bumper, z]);
  }
  parts.box(TRIM, [half, 0.9 * bumper, 0.06], [0, front, end]).box(STEEL, [half, 0.025, 0.08], [0, front, end]);
  parts.pair(HEAD_LAMP, [0.28 * half, 0.6 * bumper, 0.08], [0.68 * half, front, end]);
  parts.pair(INDICATOR, [0.08 * half, 0.6 * bumper, 0.08], [0.88 * half, front, end]);
  parts.pair(BRAKE_LAMP, [0.3 * half, 0.6 * bumper, 0.1], [0.76 * half, rear, -end]);
  parts.pair(REVERSE_LAMP, [0.1 * half, 0.6 * bumper, 0.1], [0.55 * half, rear, -end]);
}

/** What sets each style apart. @param {Parts} parts @param {Measures} m */
function addFittings(parts, { paint, kind, belt, half, end, roof, cabin }) {
  const [rearFoot, rearTop, frontTop] = cabin.map((share) => share * end);
  if (kind === 'wagon') {
    const [from, to] = [rearTop + 0.2, frontTop - 0.4];
    parts.pair(TRIM, [0.05, 0.05, to - from + 0.2], [0.72 * half, roof + 0.12, (from + to) / 2]);
    for (const z of [from, (from + to) / 2, to]) {
      parts
        .box(TRIM, [1.44 * half, 0.03, 0.07], [0, roof + 0.12, z])
        .pair(TRIM, [0.04, 0.12, 0.07], [0.72 * half, roof + 0.06, z]);
    }
  } else if (kind === 'coupe') {
    parts.box(TRIM, [1.85 * half, 0.03, 0.28], [0, belt + 0.17, 0.14 - end]);
    parts.pair(TRIM, [0.04, 0.2, 0.14], [0.6 * half, belt + 0.07, 0.18 - end]);
  } else if (kind === 'racer') {
    parts.box(TRIM, [2 * half, 0.04, 0.45], [0, roof, 0.15 - end]).box(TRIM, [2.05 * half, 0.03, 0.6], [0, 0.1, end]);
    parts.pair(TRIM, [0.04, roof - belt + 0.05, 0.2], [0.45 * half, (roof + belt) / 2, 0.2 - end]);
    parts.pair(WHITE, [0.03, 0.26, 0.55], [half, roof, 0.15 - end]);
  } else if (kind === 'pickup' || kind === 'lorry') {
    const [length, wall] = [rearFoot + end - 0.12, kind === 'lorry' ? 0.6 : 0.16];
    const middle = 0.06 - end + length / 2;
    const sides = kind === 'lorry' ? STEEL : paint;
    parts.box(kind === 'lorry' ? DARK_WOOD : TRIM, [1.85 * half, 0.03, length], [0, belt, middle]);
    parts.pair(sides, [0.1, wall, length], [half - 0.09, belt + wall / 2 - 0.02, middle]);
    for (const z of [-0.5, 0.5])
      parts.box(sides, [2 * half - 0.2, wall, 0.08], [0, belt + wall / 2 - 0.02, middle + z * (length - 0.08)]);
  }
}

/** A car of one box, with its origin on the ground. @param {Options} o */
function styledModel(o) {
  const measures = measure(o);
  const parts = new Parts();
  for (const add of measures.kind === 'kart' ? [addKart] : [addHull, addCabin, addEnds, addFittings])
    add(parts, measures);
  const model = parts.build();
  model.scale.setScalar(scaleOf(o));
  return model;
}

/** @param {Parts} parts @param {Options} o @param {import('three').Vector3} ball @param {boolean} isFifthWheel */
function addHitch(parts, o, { x, y: overCentre, z }, isFifthWheel) {
  const [y, scale] = [overCentre + o.restHeight, scaleOf(o)];
  if (isFifthWheel) {
    parts.add(TRIM, new CylinderGeometry(0.45, 0.3, 0.24, 18), [x, y - 0.06, z]);
    return;
  }
  parts.bar(
    TRIM,
    0.07 * scale,
    [x, 0.8 * o.wheelRadius + 0.1 * scale, Math.max(z, -o.halfExtents[2]) + 0.5 * scale],
    [x, y - 0.06 * scale, z],
  );
  parts.add(STEEL, new SphereGeometry(0.05 * scale, 10, 8), [x, y, z]);
}

/**
 * `body` is for `applyPoseTo`. The wheels get map poses, so they are its siblings under `root`.
 * @param {WheeledVehicle} car @param {import('three').Vector3 | null} ball The tow ball, in the car's frame, if it can tow.
 */
export function carModel(car, ball, isFifthWheel = false) {
  const o = car.options;
  const shell = new Group().translateY(-o.restHeight);
  const parts = new Parts();
  if (o.boxes || o.hulls) addShaped(parts, o, STYLES[o.restHeight > 1.2 ? 'lorry' : 'pickup'].paint);
  else if (o.layout === 'tracked') addTank(parts, o, OLIVE);
  else if (o.layout === 'car') shell.add(styledModel(o));
  if (o.layout === 'tracked') addTracks(parts, o);
  if (o.layout === 'motorcycle') shell.add(motorcycleModel(o, STYLES.coupe.paint));
  if (ball) addHitch(parts, o, ball, isFifthWheel);

  const body = new Group().add(shell.add(parts.build()));
  const wheel = wheelModel(o.wheelRadius, o.wheelWidth);
  const wheels = car.wheelContacts.map(() => wheel.clone());
  return { root: new Group().add(body, ...wheels), body, wheels };
}

/** @param {WheeledVehicle} car */
export function switchLamps(car) {
  BRAKE_LAMP.emissiveIntensity = car.braking ? 5 : 0.25;
  REVERSE_LAMP.emissiveIntensity = car.reversing ? 2 : 0;
}
