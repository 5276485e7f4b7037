// A match's world. templates/go/netplay/physics.go makes the same calls.

/** @import { Body, Game, Ground, Hit, Joint, JointState, Level, MatchCore, MeshData } from '#net' */
/** @import { Motor, Physics, Prop, Quat, ShapePart, Vec3 } from '#net' */
/** @import { ByteBuffer } from '../native/bytes.js' */
import { NONE } from '#net';
import { placeScene } from './scenes.js';
import { ActorPhysics, idOfBody, orDefault } from './physics-actors.js';

/**
 * What rules.js exports as `game`.
 * @typedef {object} NetGame
 * @property {any} rules
 * @property {NetKit} kit
 */

/** @typedef {import('./jolt-world.js').JoltWorld} NetWorld */

/** @typedef {import('./jolt-vehicle.js').WheeledVehicle} AnyVehicle */

/** @typedef {import('./jolt-towing.js').TowHitch} AnyTrailer */

/** @typedef {import('./jolt-world.js').Character} AnyCharacter */

/** @typedef {import('./jolt-world.js').JoltModule} NetJolt */

/**
 * What a match needs of the driving kit. Only rules that place a model have `createLevel`.
 * @typedef {Pick<typeof import('./jolt-world.js'), 'Character' | 'cos' | 'createDriver' | 'createHeightfieldRing' | 'createJoltWorld' | 'sin'> &
 *   Partial<Pick<typeof import('./jolt-world.js'), 'createLevel'>> &
 *   Pick<typeof import('./jolt-vehicle.js'), 'VEHICLE_DEFAULTS' | 'VEHICLE_PRESETS' | 'WheeledVehicle'> &
 *   Pick<typeof import('./jolt-towing.js'), 'TowHitch' | 'TRAILER_PRESETS'>} NetKit
 */

/** @param {{GetX(): number, GetY(): number, GetZ(): number}} from @param {Vec3 | Quat} to */
function readXyz(from, to) {
  to.x = from.GetX();
  to.y = from.GetY();
  to.z = from.GetZ();
}

/** @param {NetGame} game @returns {Game} */
export function rulesOf(game) {
  if (!game?.rules?.make) throw new TypeError('the game is not what rules.js exports as `game`');
  return game.rules;
}

/** @param {NetJolt} Jolt @param {NetGame} game @returns {(match: MatchCore) => [Physics, null]} */
export function physicsFor(Jolt, game) {
  return (match) => [new KitPhysics(Jolt, game, match), null];
}

/** @param {Prop} prop @param {Quat} rotation */
function placeOf({ x, y, z }, rotation) {
  return { position: { x, y, z }, rotation };
}

/** @param {ReturnType<NetWorld['castRay']>} hit @param {Hit} out */
function readHit(hit, out) {
  for (const axis of /** @type {const} */ (['x', 'y', 'z'])) {
    out.point[axis] = hit?.point[axis] ?? 0;
    out.normal[axis] = hit?.normal[axis] ?? 0;
  }
  out.body = hit ? idOfBody(hit.body) : NONE;
  out.distance = hit?.distance ?? 0;
}

/** @param {number} value */
function optional(value) {
  return Number.isNaN(value) ? null : value;
}

/** A call that fails throws, through the rules, to `guard`. @implements {Physics} */
export class KitPhysics extends ActorPhysics {
  /** @type {ReturnType<NetKit['createHeightfieldRing']> | null} */
  #ring = null;
  /** The hulls and compounds, by name. @type {Map<string, unknown>} */
  #shapes = new Map();
  #match;

  /** @param {NetJolt} Jolt @param {NetGame} game @param {MatchCore} match */
  constructor(Jolt, { kit }, match) {
    super(kit, kit.createJoltWorld(Jolt, { collisionEvents: true }));
    this.sin = kit.sin;
    this.cos = kit.cos;
    this.#match = match;
  }

  /** @param {number} id @returns {any} */
  #body(id) {
    return this.world.bodyById(id);
  }

  /** @param {number} id */
  #joint(id) {
    return this.world.joints.find((joint) => joint.id === id);
  }

  /** @param {Ground} ground */
  addGround({ terrain, heights }) {
    this.world.createHeightfieldChunk({ ...terrain, heights, surface: terrain.surface || null });
  }

  /** @param {number} chunkSize @param {number} cells @param {(column: number, row: number) => Float32Array} heightsOf */
  openRing(chunkSize, cells, heightsOf) {
    const samplesFor = (/** @type {number} */ cx, /** @type {number} */ cz) => ({ cells, heights: heightsOf(cx, cz) });
    this.#ring = this.kit.createHeightfieldRing(this.world, samplesFor, { chunkSize });
  }

  /** @param {number} x @param {number} z */
  ensureGround(x, z) {
    this.#ring?.ensure(x, z);
  }

  /** @param {Vec3[]} points */
  updateRing(points) {
    this.#ring?.updateAll(points);
    this.world.pumpRetired();
  }

  /** @param {MeshData} mesh @param {Quat} rotation @param {string} tag */
  addMesh({ positions, indices, pose: { x, y, z }, surface }, rotation, tag) {
    this.world.createStaticMeshQueued({ positions, indices, x, y, z, rotation, surface: surface || null, tag });
    this.world.pumpMeshQueue();
    // The promise would answer too late.
    const body = this.world.bodyByTag(tag);
    if (!body) throw new RangeError(`the rules' ${tag} was refused; the console says why`);
    return idOfBody(body);
  }

  /** @param {Level} level @param {any} model @param {Quat} rotation */
  addLevel({ pose, materials, skip, only, surface }, model, rotation) {
    const options = { materials: Object.fromEntries(materials), skip, only, surface };
    const { createLevel } = /** @type {Required<NetKit>} */ (this.kit);
    return idOfBody(createLevel(this.world, placeScene(model, pose, rotation), options));
  }

  /** @param {(x: number, z: number) => string} surfaceAt */
  setSurfaces(surfaceAt) {
    this.env.surfaceAt = (x, z) => surfaceAt(x, z) || null;
  }

  /** @param {(x: number, z: number) => number} levelAt */
  setWater(levelAt) {
    this.env.waterLevelAt = levelAt;
  }

  /** @param {Prop} prop @returns {any} */
  #shapeOf({ shape, hx, hy, hz, radius }) {
    if (shape === 'box') return this.world.boxShape(hx, hy, hz);
    if (shape === 'sphere') return this.world.sphereShape(radius);
    if (shape === 'cylinder') return this.world.cylinderShape(hy, radius);
    return shape === 'capsule' ? this.world.capsuleShape(hy, radius) : this.#shapes.get(shape);
  }

  /** @param {string} name @param {Vec3[]} points */
  addHull(name, points) {
    this.#shapes.set(name, this.world.hullShape(points));
  }

  /** @param {string} name @param {ShapePart[]} parts */
  addCompound(name, parts) {
    const placed = parts.map(({ prop, rotation }) => ({ shape: this.#shapeOf(prop), ...placeOf(prop, rotation) }));
    this.#shapes.set(name, this.world.combineShapes(placed));
  }

  /** @param {Prop} prop @param {Quat} rotation */
  addProp(prop, rotation) {
    const { world } = this;
    const { mass } = prop;
    const [shape, at] = [this.#shapeOf(prop), { ...placeOf(prop, rotation), surface: prop.surface || null }];
    if (prop.isTrigger) return idOfBody(world.createTriggerShape(shape, at));
    if (prop.isKinematic) return idOfBody(world.createKinematicShape(shape, at));
    return idOfBody(mass === 0 ? world.createStaticShape(shape, at) : world.createDynamicShape(shape, { ...at, mass }));
  }

  /** @param {number} body */
  removeBody(body) {
    this.world.removeBody(this.#body(body));
  }

  /** @param {number} body @param {Vec3} position @param {Quat} rotation @param {boolean} isAtOnce */
  moveBody(body, position, rotation, isAtOnce) {
    this.world[isAtOnce ? 'teleportBody' : 'moveBody'](this.#body(body), { position, rotation });
  }

  /** @param {number} body @param {Vec3} velocity @param {Vec3} spin */
  setVelocity(body, velocity, spin) {
    this.world.setBodyVelocity(this.#body(body), velocity, spin);
  }

  /** @param {number} body @param {Vec3} impulse @param {Vec3} point */
  push(body, impulse, point) {
    this.world.applyImpulse(this.#body(body), impulse, point);
  }

  /** @param {number} body @param {number} group */
  setGroup(body, group) {
    this.world.setBodyGroup(this.#body(body), group);
  }

  /** @param {number} id @param {Body} out */
  readBody(id, out) {
    const body = this.world.bodyById(id);
    if (!body) return false;
    const rotation = body.GetRotation();
    readXyz(rotation, out.rotation);
    out.rotation.w = rotation.GetW();
    readXyz(body.GetPosition(), out.position);
    const { origin } = this.world;
    out.position.x += origin.x;
    out.position.z += origin.z;
    readXyz(body.GetLinearVelocity(), out.velocity);
    readXyz(body.GetAngularVelocity(), out.spin);
    return true;
  }

  maxRayLength() {
    return this.world.options.maxRayLength;
  }

  /** @param {Vec3} from @param {Vec3} direction @param {number} length @param {number} ignore @param {Hit} out */
  castRay(from, direction, length, ignore, out) {
    readHit(this.world.castRay(from, direction, length, { ignoreBody: this.#body(ignore) }), out);
  }

  /** @param {Prop} probe @param {Quat} rotation @param {Vec3} direction @param {number} length @param {number} ignore @param {Hit} out */
  castShape(probe, rotation, direction, length, ignore, out) {
    const filter = { ignoreBody: this.#body(ignore) };
    readHit(this.world.castShape(this.#shapeOf(probe), placeOf(probe, rotation), direction, length, filter), out);
  }

  /** @param {Prop} probe @param {Quat} rotation */
  overlap(probe, rotation) {
    return this.world.overlapShape(this.#shapeOf(probe), placeOf(probe, rotation)).map(idOfBody);
  }

  /** @param {number} a @param {number} b @param {Joint} joint @param {Vec3} pointB */
  addJoint(a, b, joint, pointB) {
    const [min, max, breakForce, breakTorque] = [joint.min, joint.max, joint.breakForce, joint.breakTorque].map(
      optional,
    );
    const settings = /** @type {any} */ ({ ...joint, pointB, min, max, breakForce, breakTorque });
    const swing = orDefault(joint.swing);
    return this.world.createJoint({ ...settings, swing, a: this.#body(a), b: this.#body(b) }).id;
  }

  /** @param {number} joint @param {Motor} motor */
  setMotor(joint, motor) {
    this.#joint(joint)?.setMotor(
      motor && { maxForce: motor.maxForce, speed: motor.speed, target: optional(motor.target) },
    );
  }

  /** @param {number} joint */
  removeJoint(joint) {
    this.#joint(joint)?.dispose();
  }

  /** @param {number} id @param {JointState} out */
  readJoint(id, out) {
    const joint = this.#joint(id);
    out.isAlive = !!joint;
    out.position = joint?.position ?? 0;
  }

  /** @param {() => void} rules */
  guard(rules) {
    try {
      rules();
    } catch (error) {
      this.#match.fail(/** @type {Error} */ (error));
    }
  }

  /** @param {string} call */
  locate(call) {
    return call;
  }

  markScenery() {
    this.world.markScenery();
  }

  step() {
    const match = this.#match;
    this.guard(() => this.world.stepOnce(() => match.runRules()));
    for (const e of this.world.triggerEvents) match.crossed(idOfBody(e.trigger), idOfBody(e.body), e.entered);
    for (const e of this.world.collisions) match.collided(idOfBody(e.bodyA), idOfBody(e.bodyB), e.speed);
  }

  stateHash() {
    return this.world.stateHash();
  }

  /** @param {ByteBuffer} out */
  addSnapshot(out) {
    out.addBytes(this.world.snapshot());
  }

  /** @param {Uint8Array} data */
  restore(data) {
    this.world.restore(data);
    this.vehicles = new Map(this.world.vehicles.map((vehicle) => [idOfBody(vehicle.body), vehicle]));
    return null;
  }

  close() {
    this.world.dispose();
  }
}
