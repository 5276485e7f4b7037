// What stands in the valley: the bridge, the jump, and things to knock over.

/** @import { Object3D, Scene } from 'three' */
/** @import { World } from '../game.js' */
import { BoxGeometry, ConeGeometry, CylinderGeometry, Quaternion, Vector3 } from 'three';
import { BRIDGE, RAMP, ROAD_HALF_WIDTH, SHOULDER, VALLEY } from '../land.js';
import { crateModel, DARK_WOOD, finish, Parts, STEEL, TRIM, WHITE, WOOD } from '../models/parts.js';

const GIRDER = finish(0xb8352a, 0.5);
const CONCRETE = finish(0xb4b0a6, 0.9);
const TARMAC = finish(0x5f5c59, 0.8);
const YELLOW = finish(0xf0c040);
const ORANGE = finish(0xff6414, 0.5);
const BLUE = finish(0x2470b8, 0.4, 0.2);

const SPAN = { middle: (BRIDGE.from + BRIDGE.to) / 2, half: (BRIDGE.to - BRIDGE.from) / 2 };
/** The deck stands a little proud of the road, so that the two do not flicker. */
const DECK = { x: 0, y: VALLEY - 0.38, z: SPAN.middle, hx: SHOULDER, hy: 0.4, hz: SPAN.half };
const RAILS = [-1, 1].map((side) => ({ ...DECK, x: side * (SHOULDER - 0.3), y: VALLEY + 0.5, hx: 0.2, hy: 0.6 }));
const RAMP_TILT = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), -0.22);
const JUMP = { ...RAMP, y: VALLEY + 1.1, hx: 3, hy: 0.15, hz: 6, rotation: RAMP_TILT };

function bridgeModel() {
  const parts = new Parts();
  const length = 2 * SPAN.half;
  const edge = SHOULDER - 0.3;
  parts.box(TARMAC, [2 * ROAD_HALF_WIDTH, 0.8, length], [0, -0.38, 0]);
  parts.pair(CONCRETE, [SHOULDER - ROAD_HALF_WIDTH, 0.84, length], [(SHOULDER + ROAD_HALF_WIDTH) / 2, -0.38, 0]);
  parts.pair(WHITE, [0.16, 0.02, length], [ROAD_HALF_WIDTH - 0.4, 0.025, 0]);
  for (let z = 8 - SPAN.half; z < SPAN.half; z += 8) parts.box(YELLOW, [0.16, 0.02, 3.2], [0, 0.025, z]);
  for (const y of [0.55, 1.05]) parts.pair(STEEL, [0.08, 0.1, length], [edge - 0.1, y, 0]);
  for (let z = -SPAN.half; z <= SPAN.half; z += 3) parts.pair(STEEL, [0.1, 1.1, 0.1], [edge - 0.1, 0.55, z]);

  const [bays, reach, rise] = [14, SPAN.half - 8, 13];
  const onArch = (/** @type {number} */ x, /** @type {number} */ bay) => {
    const along = (2 * bay) / bays - 1;
    return [x, rise * (1 - along * along), along * reach];
  };
  for (let bay = 0; bay < bays; bay++) {
    const [, y, z] = onArch(0, bay);
    for (const x of [-SHOULDER, SHOULDER]) {
      parts.bar(GIRDER, 0.75, onArch(x, bay - 0.03), onArch(x, bay + 1.03));
      if (bay > 0) parts.bar(WHITE, 0.1, [x, 0, z], [x, y, z]);
    }
    if (y > 8) parts.box(GIRDER, [2 * SHOULDER, 0.35, 0.35], [0, y, z]);
  }
  parts.pair(GIRDER, [0.5, 0.9, 2 * reach], [SHOULDER + 0.1, -0.4, 0]);
  for (const z of [-reach, reach]) parts.pair(CONCRETE, [1.5, 8, 3], [SHOULDER + 0.5, -3.2, z]);
  return parts.build().translateY(VALLEY).translateZ(SPAN.middle);
}

function jumpModel() {
  const parts = new Parts();
  const planks = 16;
  for (let i = 0; i < planks; i++) {
    const plank = new BoxGeometry(2 * JUMP.hx, 2 * JUMP.hy, (1.94 * JUMP.hz) / planks);
    plank.translate(0, 0, JUMP.hz * ((2 * i + 1) / planks - 1)).applyQuaternion(RAMP_TILT);
    parts.add(i < planks - 3 ? WOOD : i % 2 ? YELLOW : TRIM, plank);
  }
  for (const z of [-1, 2.2, 5.4]) parts.pair(DARK_WOOD, [0.25, 3, 0.25], [JUMP.hx - 0.3, 0.22 * z - 1.5, z]);
  return parts.build().translateX(JUMP.x).translateY(JUMP.y).translateZ(JUMP.z);
}

function looseProps() {
  const crate = crateModel(1.1);
  const barrel = new Parts().add(BLUE, new CylinderGeometry(0.38, 0.38, 1.1, 14));
  for (const y of [-0.52, -0.18, 0.18, 0.52])
    barrel.add(STEEL, new CylinderGeometry(0.395, 0.395, 0.04, 14), [0, y, 0]);
  const cone = new Parts().add(ORANGE, new ConeGeometry(0.24, 0.8, 12)).box(ORANGE, [0.56, 0.05, 0.56], [0, -0.375, 0]);
  cone.add(WHITE, new CylinderGeometry(0.085, 0.135, 0.16, 12), [0, 0.06, 0]);
  const [barrelModel, coneModel] = [barrel.build(), cone.build()];

  /** @type {{model: Object3D, create: (world: World) => ReturnType<World['createDynamicBox']>}[]} */
  const props = [];
  for (let row = 0; row < 4; row++) {
    for (let i = 0; i < 4 - row; i++) {
      const box = {
        x: 10.5 + 1.2 * (i + row / 2),
        y: VALLEY + 1.1 * (row + 0.5),
        z: 56,
        hx: 0.55,
        hy: 0.55,
        hz: 0.55,
        mass: 25,
      };
      props.push({ model: crate.clone(), create: (world) => world.createDynamicBox(box) });
      const drum = {
        x: RAMP.x + 1.1 * (i + row / 2 - 1.5),
        y: VALLEY + 0.55,
        z: 72 - row,
        halfHeight: 0.55,
        radius: 0.38,
        mass: 30,
      };
      props.push({ model: barrelModel.clone(), create: (world) => world.createDynamicCylinder(drum) });
    }
  }
  for (let i = 0; i < 8; i++) {
    const marker = { x: -7.2, y: VALLEY + 0.4, z: 16 + 8 * i, halfHeight: 0.4, radius: 0.22, mass: 4 };
    props.push({ model: coneModel.clone(), create: (world) => world.createDynamicCylinder(marker) });
  }
  return props;
}

export class Playground {
  #props = looseProps();
  /** One for each prop. @type {ReturnType<World['createDynamicBox']>[]} */
  bodies = [];

  /** @param {Scene} scene */
  constructor(scene) {
    scene.add(bridgeModel(), jumpModel(), ...this.#props.map(({ model }) => model));
  }

  /** Gives a new world its colliders. @param {World} world */
  furnish(world) {
    // A body's own surface comes before `surfaceAt`, which knows only the lake bed here.
    for (const box of [DECK, JUMP]) world.createStaticBox({ ...box, surface: 'asphalt', friction: 1 });
    for (const rail of RAILS) world.createStaticBox({ ...rail, friction: 0.1 });
    this.bodies = this.#props.map(({ create }) => create(world));
  }

  /** @param {World} world */
  tidy(world) {
    for (const body of this.bodies) world.removeBody(body);
    this.bodies = this.#props.map(({ create }) => create(world));
  }

  /** @param {World} world @param {(x: number, z: number) => boolean} isSolidAt */
  update(world, isSolidAt) {
    const { origin } = world;
    for (const [i, body] of this.bodies.entries()) {
      const { position, quaternion } = this.#props[i].model;
      const at = body.GetPosition();
      position.set(at.GetX(), at.GetY(), at.GetZ()).add(origin);
      const turn = body.GetRotation();
      quaternion.set(turn.GetX(), turn.GetY(), turn.GetZ(), turn.GetW());
      // One that is still rolling when its ground is retired would fall for ever.
      if (body.IsActive() && !isSolidAt(position.x, position.z)) world.bodyInterface.DeactivateBody(body.GetID());
    }
  }
}
