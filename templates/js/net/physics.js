// A match's world. templates/go/netplay/physics.go makes the same calls.

/** @import { Body, Box, CarControls, Game, Ground, Hit, MatchCore, Physics, Quat, Spot, Vec3 } from '#net' */
/** @import { ByteBuffer } from '../native/bytes.js' */
import { NONE } from '#net';

/**
 * What rules.js exports as `game`.
 * @typedef {object} NetGame
 * @property {any} rules
 * @property {typeof import('./jolt-world.js').createJoltWorld} createJoltWorld
 * @property {typeof import('./jolt-vehicle.js').WheeledVehicle} WheeledVehicle
 * @property {Record<string, object>} presets
 * @property {(angle: number) => number} sin
 * @property {(angle: number) => number} cos
 */

/** @typedef {InstanceType<NetGame['WheeledVehicle']>} AnyVehicle */

/** @typedef {Parameters<NetGame['createJoltWorld']>[0]} NetJolt */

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

/** A call that fails throws, through the rules, out of the tick. @implements {Physics} */
export class KitPhysics {
  /** By body id. @type {Map<number, AnyVehicle>} */
  vehicles = new Map();
  #game;
  #match;

  /** @param {NetJolt} Jolt @param {NetGame} game @param {MatchCore} match */
  constructor(Jolt, game, match) {
    this.world = game.createJoltWorld(Jolt, { collisionEvents: true });
    this.sin = game.sin;
    this.cos = game.cos;
    this.#game = game;
    this.#match = match;
  }

  /** @param {number} body */
  #car(body) {
    return /** @type {AnyVehicle} */ (this.vehicles.get(body));
  }

  dt() {
    return this.world.fixedDt;
  }

  /** @param {Ground} ground */
  addGround({ terrain, heights }) {
    this.world.createHeightfieldChunk({ ...terrain, heights, surface: terrain.surface || null });
  }

  /** @param {Box} box @param {Quat} turn */
  addBox({ x, y, z, hx, hy, hz, mass, isTrigger }, turn) {
    const { world } = this;
    const box = { x, y, z, hx, hy, hz, rotation: turn };
    if (isTrigger) return idOfBody(world.createTrigger(box));
    return idOfBody(mass === 0 ? world.createStaticBox(box) : world.createDynamicBox({ ...box, mass, activate: true }));
  }

  /** @param {number} body */
  removeBody(body) {
    this.world.removeBody(this.world.bodyById(body));
  }

  /** @param {string} preset @param {Spot} at */
  addCar(preset, { x, y, z, yaw }) {
    const { presets, WheeledVehicle } = this.#game;
    if (!Object.hasOwn(presets, preset)) throw new RangeError(`there is no vehicle preset "${preset}"`);
    const vehicle = new WheeledVehicle(this.world, { ...presets[preset], spawn: { x, y, z }, yaw });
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

  /** @param {number} body @param {CarControls} controls */
  drive(body, controls) {
    this.#car(body).update(this.world.fixedDt, controls);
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

  markScenery() {
    this.world.markScenery();
  }

  step() {
    const match = this.#match;
    this.world.stepOnce(() => match.runRules());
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
