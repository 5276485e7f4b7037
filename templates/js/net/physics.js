// A match's world. templates/go/netplay/physics.go makes the same calls.

/** @import { Body, CarControls, CarState, Game, Ground, Hit, Joint, JointState, MatchCore } from '#net' */
/** @import { MeshData, Motor, Physics, Prop, Quat, Route, Spot, Walk } from '#net' */
/** @import { ByteBuffer } from '../native/bytes.js' */
import { NONE, Vec3 } from '#net';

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
 * What a match needs of the driving kit.
 * @typedef {Pick<typeof import('./jolt-world.js'), 'Character' | 'cos' | 'createDriver' | 'createHeightfieldRing' | 'createJoltWorld' | 'sin'> &
 *   Pick<typeof import('./jolt-vehicle.js'), 'VEHICLE_PRESETS' | 'WheeledVehicle'> &
 *   Pick<typeof import('./jolt-towing.js'), 'TowHitch' | 'TRAILER_PRESETS'>} NetKit
 */

/** @param {{GetID(): {GetIndexAndSequenceNumber(): number}}} body */
function idOfBody(body) {
  return body.GetID().GetIndexAndSequenceNumber();
}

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

/** @param {Record<string, object>} presets @param {string} kind @param {string} name */
function presetOf(presets, kind, name) {
  if (!Object.hasOwn(presets, name)) throw new RangeError(`there is no ${kind} preset "${name}"`);
  return presets[name];
}

/** @param {number} value */
function optional(value) {
  return Number.isNaN(value) ? null : value;
}

/** A call that fails throws, through the rules, to `guard`. @implements {Physics} */
export class KitPhysics {
  /** By body id. @type {Map<number, AnyVehicle>} */
  vehicles = new Map();
  /** @type {ReturnType<NetKit['createHeightfieldRing']> | null} */
  #ring = null;
  /** @type {ReturnType<NetKit['createDriver']>[]} */
  #drivers = [];
  /** @type {import('./jolt-vehicle.js').VehicleEnv} */
  #env = {};
  #kit;
  #match;

  /** @param {NetJolt} Jolt @param {NetGame} game @param {MatchCore} match */
  constructor(Jolt, { kit }, match) {
    this.world = kit.createJoltWorld(Jolt, { collisionEvents: true });
    this.sin = kit.sin;
    this.cos = kit.cos;
    this.#kit = kit;
    this.#match = match;
  }

  /** @param {number} id @returns {any} */
  #body(id) {
    return this.world.bodyById(id);
  }

  /** @param {number} body */
  #car(body) {
    return /** @type {AnyVehicle} */ (this.vehicles.get(body));
  }

  /** @param {number} body */
  trailer(body) {
    return /** @type {AnyTrailer} */ (this.world.trailers.find((trailer) => idOfBody(trailer.body) === body));
  }

  /** @param {number} body */
  character(body) {
    return /** @type {AnyCharacter} */ (this.world.characters.find((person) => idOfBody(person.body) === body));
  }

  /** @param {number} id */
  #joint(id) {
    return this.world.joints.find((joint) => joint.id === id);
  }

  dt() {
    return this.world.fixedDt;
  }

  /** @param {Ground} ground */
  addGround({ terrain, heights }) {
    this.world.createHeightfieldChunk({ ...terrain, heights, surface: terrain.surface || null });
  }

  /** @param {number} chunkSize @param {number} cells @param {(column: number, row: number) => Float32Array} heightsOf */
  openRing(chunkSize, cells, heightsOf) {
    const samplesFor = (/** @type {number} */ cx, /** @type {number} */ cz) => ({ cells, heights: heightsOf(cx, cz) });
    this.#ring = this.#kit.createHeightfieldRing(this.world, samplesFor, { chunkSize });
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

  /** @param {(x: number, z: number) => string} surfaceAt */
  setSurfaces(surfaceAt) {
    this.#env.surfaceAt = (x, z) => surfaceAt(x, z) || null;
  }

  /** @param {(x: number, z: number) => number} levelAt */
  setWater(levelAt) {
    this.#env.waterLevelAt = levelAt;
  }

  /** @param {Prop} prop */
  #shapeOf({ shape, hx, hy, hz, radius }) {
    if (shape === 'sphere') return this.world.sphereShape(radius);
    if (shape === 'cylinder') return this.world.cylinderShape(hy, radius);
    return shape === 'capsule' ? this.world.capsuleShape(hy, radius) : this.world.boxShape(hx, hy, hz);
  }

  /** @param {Prop} prop @param {Quat} rotation */
  addProp(prop, rotation) {
    const { world } = this;
    const { x, y, z, mass } = prop;
    const [shape, at] = [this.#shapeOf(prop), { position: { x, y, z }, rotation, surface: prop.surface || null }];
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

  /** @param {Vec3} from @param {Vec3} direction @param {number} length @param {number} ignore @param {Hit} out */
  castRay(from, direction, length, ignore, out) {
    const hit = this.world.castRay(from, direction, length, { ignoreBody: this.world.bodyById(ignore) });
    const { x, y, z } = hit?.normal ?? { x: 0, y: 0, z: 0 };
    Object.assign(out.normal, { x, y, z });
    out.body = hit ? idOfBody(hit.body) : NONE;
    out.distance = hit?.distance ?? 0;
  }

  /** @param {Vec3} half @param {Vec3} position @param {Quat} rotation */
  overlapBox({ x, y, z }, position, rotation) {
    return this.world.overlapShape(this.world.boxShape(x, y, z), { position, rotation }).map(idOfBody);
  }

  /** @param {number} a @param {number} b @param {Joint} joint @param {Vec3} pointB */
  addJoint(a, b, joint, pointB) {
    const [min, max, breakForce, breakTorque] = [joint.min, joint.max, joint.breakForce, joint.breakTorque].map(
      optional,
    );
    const settings = /** @type {any} */ ({ ...joint, pointB, min, max, breakForce, breakTorque });
    return this.world.createJoint({ ...settings, a: this.#body(a), b: this.#body(b) }).id;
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

  /** @param {string} preset @param {Spot} at */
  addCar(preset, { x, y, z, yaw }) {
    const options = presetOf(this.#kit.VEHICLE_PRESETS, 'vehicle', preset);
    const vehicle = new this.#kit.WheeledVehicle(this.world, { ...options, spawn: { x, y, z }, yaw });
    this.vehicles.set(idOfBody(vehicle.body), vehicle);
    return idOfBody(vehicle.body);
  }

  /** @param {number} body */
  removeCar(body) {
    this.#car(body).dispose();
    this.vehicles.delete(body);
  }

  /** @param {number} body @param {Vec3} out */
  measureCar(body, out) {
    [out.x, out.y, out.z] = this.#car(body).options.halfExtents;
  }

  /** @param {number} body @param {Spot} at */
  placeCar(body, { x, y, z, yaw }) {
    this.#car(body).reset({ x, y, z }, yaw);
  }

  /** @param {number} body @param {CarControls} controls @param {number} wetness */
  drive(body, controls, wetness) {
    this.#env.wetness = wetness;
    this.#car(body).update(this.dt(), controls, this.#env);
  }

  /** @param {number} body @param {boolean} isLight */
  setLight(body, isLight) {
    this.#car(body).setDetail(isLight ? 'light' : 'full');
  }

  /** @param {number} body @param {CarState} out */
  readCar(body, out) {
    const { fwdSpeed, airborne, inWater, towing } = this.#car(body);
    Object.assign(out, { speed: fwdSpeed, isAirborne: airborne, isInWater: inWater, isTowing: towing });
  }

  /** @param {Route} route */
  addRoute({ path, isLoop, speed, grip }) {
    const options = { loop: isLoop, speed, cornering: grip, braking: grip };
    this.#drivers.push(this.#kit.createDriver(this.world, { ...options, path: path.map(({ x, z }) => [x, z]) }));
  }

  /** @param {number} body @param {number} route @param {CarControls} out */
  follow(body, route, out) {
    const { throttle, brake, steer, handbrake, reverse, shift } = this.#drivers[route].inputFor(this.#car(body));
    Object.assign(out, { throttle, brake, steer, handbrake, reverse, shift });
  }

  /** @param {number} car @param {string} preset */
  addTrailer(car, preset) {
    const options = presetOf(this.#kit.TRAILER_PRESETS, 'trailer', preset);
    return idOfBody(new this.#kit.TowHitch(this.world, this.#car(car), options).body);
  }

  /** @param {number} body */
  removeTrailer(body) {
    this.trailer(body).dispose();
  }

  /** @param {number} body @param {(centre: Vec3, half: Vec3) => void} add */
  measureTrailer(body, add) {
    const { boxes, boxCenter, halfExtents } = this.trailer(body).options;
    for (const [x, y, z, hx, hy, hz] of halfExtents ? [[...boxCenter, ...halfExtents]] : boxes) {
      add(new Vec3(x, y, z), new Vec3(hx, hy, hz));
    }
  }

  /** @param {number} body @param {Spot} at */
  placeTrailer(body, { x, y, z, yaw }) {
    this.trailer(body).place(x, z, yaw, () => y);
  }

  /** @param {number} body */
  hitch(body) {
    return this.trailer(body).attach();
  }

  /** @param {number} body */
  unhitch(body) {
    this.trailer(body).detach();
  }

  /** @param {number} body */
  tow(body) {
    this.trailer(body).update(this.dt());
  }

  /** @param {Spot} at */
  addCharacter({ x, y, z }) {
    return idOfBody(new this.#kit.Character(this.world, { spawn: { x, y, z } }).body);
  }

  /** @param {number} body */
  removeCharacter(body) {
    this.character(body).dispose();
  }

  /** @param {number} body @param {Vec3} out */
  measureCharacter(body, out) {
    const { radius, height } = this.character(body).options;
    [out.x, out.y, out.z] = [radius, height / 2, radius];
  }

  /** @param {number} body @param {Spot} at */
  placeCharacter(body, { x, y, z, yaw }) {
    this.character(body).place({ x, y, z }, yaw);
  }

  /** @param {number} body @param {Walk} walk */
  walk(body, walk) {
    this.character(body).update(this.dt(), walk);
  }

  /** @param {number} body @param {number} car */
  enter(body, car) {
    return this.character(body).enter(this.#car(car));
  }

  /** @param {number} body */
  exit(body) {
    return this.character(body).exit();
  }

  /** @param {number} body */
  seatOf(body) {
    const { vehicle } = this.character(body);
    return vehicle ? idOfBody(vehicle.body) : NONE;
  }

  /** @param {() => void} rules */
  guard(rules) {
    try {
      rules();
    } catch (error) {
      this.#match.fail(/** @type {Error} */ (error));
    }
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
