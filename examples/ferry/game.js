// The rules. They draw nothing, so they also run in Node.

/** @import Jolt from 'jolt-physics' */
import { VEHICLE_PRESETS, WheeledVehicle } from 'joltgen/vehicle';
import { Character, createJoltWorld } from 'joltgen/world';
import { Vector3 } from 'three';
import { buildHarbour, runHarbour } from './harbour.js';
import { BRIDGES, CRATES, FLAG, SEA_LEVEL, SLIPWAY, STARTS } from './level.js';

/**
 * What the player does in one step. `walk` is a way on the map, and `press` counts once.
 * @typedef {{walk?: {x: number, z: number}, throttle?: number, brake?: number, steer?: number, jump?: boolean,
 *   press?: 'door' | 'use' | 'rescue'}} Input
 */

export const GOAL_COUNT = 7;
const WALK_SPEED = 4.5;
const TOP_SPEED = 11;
const ARM_REACH = 1.8;
const THROW = { reach: 3.2, seconds: 0.75 };
const ROPE_LENGTH = 22;
const ENV = { waterLevelAt: () => SEA_LEVEL };

/** A point of a vehicle, on the map. @param {WheeledVehicle} vehicle @param {number} y @param {number} z */
const pointOf = ({ pose }, y, z) => new Vector3(0, y, z).applyQuaternion(pose.quaternion).add(pose.position);

export class Game {
  /** The index of the goal. All else that changes is in the world, and so in its snapshots. */
  stage = 0;
  #start;

  /** @param {typeof Jolt} module */
  constructor(module) {
    const world = createJoltWorld(module);
    this.world = world;
    buildHarbour(world);
    const at = (/** @type {keyof typeof STARTS} */ tag) => ({ ...STARTS[tag], tag });
    this.player = new Character(world, at('player'));
    this.pickup = new WheeledVehicle(world, { ...VEHICLE_PRESETS.bedTruck, ...at('pickup') });
    this.bike = new WheeledVehicle(world, { ...VEHICLE_PRESETS.motorcycle, ...at('bike') });
    this.car = new WheeledVehicle(world, { ...VEHICLE_PRESETS.cityCar, ...at('car') });
    for (const crate of CRATES) world.createDynamicBox({ ...crate, hx: 0.25, hy: 0.25, hz: 0.25, mass: 20 });
    this.#start = this.save();
  }

  save() {
    return { stage: this.stage, bytes: this.world.snapshot() };
  }

  /** @param {ReturnType<Game['save']>} saved */
  load({ stage, bytes }) {
    this.world.restore(bytes);
    this.stage = stage;
  }

  restart() {
    this.load(this.#start);
  }

  // A restore may make bodies and joints anew, so they are found by their tags.
  /** @param {string} tag */
  body = (tag) => /** @type {Jolt.Body} */ (this.world.bodyByTag(tag));
  /** @param {string} tag */
  joint = (tag) => this.world.joints.find((joint) => joint.tag === tag);
  /** @param {Jolt.Body} body */
  where = (body) => this.world.bodyPose(body).position;

  get crates() {
    return CRATES.map(({ tag }) => this.body(tag));
  }

  /** The crates that lie in the pickup's bed. */
  get cargo() {
    const { world, pickup } = this;
    const bed = { position: pointOf(pickup, 0.3, -1.45), rotation: pickup.pose.quaternion };
    const inBed = world.overlapShape(world.boxShape(0.75, 0.3, 1), bed);
    return this.crates.filter((crate) => inBed.includes(crate));
  }

  /** The winch on the pickup's nose, and the hook on the car's tail. */
  get ropeEnds() {
    return [pointOf(this.pickup, -0.2, 2.7), pointOf(this.car, -0.25, -this.car.options.halfExtents[2])];
  }

  /** What to do now, where to do it, and whether it is done. @returns {{text: string, at?: {x: number, z: number}, isDone?: boolean}} */
  get goal() {
    const { player, pickup, bike, car } = this;
    const [me, truck] = [player.pose.position, pickup.pose.position];
    const isNear = (/** @type {{x: number, z: number}} */ { x, z }) => (me.x - x) ** 2 + (me.z - z) ** 2 < 4 ** 2;
    switch (this.stage) {
      case 0:
        return { text: 'Walk to the pickup', at: truck, isDone: isNear(truck) };
      case 1: {
        const { cargo } = this;
        const next = this.crates.find((crate) => !cargo.includes(crate));
        const text = this.joint('grip') ? 'Throw it into the bed with F' : 'Pick up a crate with F';
        const at = next && !this.joint('grip') ? this.where(next) : pointOf(pickup, 0, -1.45);
        return { text: `${text} (${cargo.length} of ${CRATES.length} loaded)`, at, isDone: !next };
      }
      case 2: {
        const isDone = pickup.telemetry.wheels.every(({ body }) => body === this.body('ferry'));
        if (player.vehicle !== pickup) return { text: 'Get into the pickup with E', at: truck, isDone };
        return { text: 'Drive over the drawbridge onto the ferry', at: this.where(this.body('ferry')), isDone };
      }
      case 3: {
        const at = { x: 0, z: SLIPWAY.z - 11 };
        return { text: 'Cross to the island, and drive up to the stuck car', at, isDone: truck.z > at.z - 4 };
      }
      case 4: {
        const text = this.joint('rope')
          ? 'Winch it out. Back up if the rope runs out'
          : 'Face the car, and hook the winch on with F';
        return { text, at: car.pose.position, isDone: car.pose.position.z < SLIPWAY.z - 1.5 };
      }
      case 5:
        return {
          text: 'The car is safe. Get on the bike with E',
          at: bike.pose.position,
          isDone: player.vehicle === bike,
        };
      case 6:
        return {
          text: 'Ride back to the flag, by the ferry',
          at: FLAG,
          isDone: player.vehicle === bike && isNear(FLAG),
        };
    }
    const delivered = this.crates.filter((crate) => this.where(crate).z > BRIDGES[1].z).length;
    return { text: `Well done! ${delivered} of ${CRATES.length} crates reached the island. H starts again` };
  }

  /** Call it before each fixed step. @param {number} dt @param {Input} input */
  update(dt, { walk = { x: 0, z: 0 }, throttle = 0, brake = 0, steer = 0, jump = false, press }) {
    const { world, player } = this;
    if (press === 'door') this.#useDoor();
    if (press === 'use' && player.vehicle === this.pickup) this.#useWinch();
    if (press === 'use' && !player.vehicle) this.#useHands();
    if (press === 'rescue') this.#rescue(player.vehicle ?? player);
    this.#fishOut();
    if (this.goal.isDone && ++this.stage === 5) this.joint('rope')?.dispose();

    runHarbour(world, this.stage >= 2);
    player.update(dt, { x: WALK_SPEED * walk.x, z: WALK_SPEED * walk.z, jump });
    for (const vehicle of world.vehicles) {
      const driven = {
        throttle: Math.max(Math.min(throttle, TOP_SPEED - vehicle.fwdSpeed), 0),
        brake,
        steer,
        handbrake: jump,
      };
      vehicle.update(dt, vehicle === player.vehicle ? driven : { handbrake: true }, ENV);
    }
  }

  #useDoor() {
    const { player } = this;
    if (player.vehicle) player.exit();
    else if (!this.joint('grip')) player.enter(this.bike) || player.enter(this.pickup);
  }

  /** Lifts the nearest crate overhead, or throws the one that is there. */
  #useHands() {
    const { world, player } = this;
    const { position, quaternion } = player.pose;
    const grip = this.joint('grip');
    if (!grip?.a) {
      const chest = position.clone().setY(position.y + 1);
      const distanceTo = (/** @type {Jolt.Body} */ crate) => this.where(crate).distanceTo(chest);
      const [crate] = this.crates.sort((a, b) => distanceTo(a) - distanceTo(b));
      if (distanceTo(crate) > ARM_REACH) return;
      world.teleportBody(crate, { position: position.setY(position.y + 2.1) });
      world.createJoint({ type: 'fixed', a: crate, b: player.body, tag: 'grip' });
      return;
    }
    const crate = grip.a;
    const slot = this.#slotFor(crate);
    const isAtBed = pointOf(this.pickup, -0.9, -1.45).distanceTo(position) < THROW.reach;
    const target = isAtBed ? slot : new Vector3(0, 0.25, 1.5).applyQuaternion(quaternion).add(position);
    const velocity = target.sub(this.where(crate)).divideScalar(THROW.seconds);
    grip.dispose();
    world.setBodyVelocity(crate, velocity.setY(velocity.y + (9.81 * THROW.seconds) / 2));
  }

  /** Each crate has its own place in the bed. @param {Jolt.Body} crate */
  #slotFor(crate) {
    return pointOf(this.pickup, 0.25, -0.8 - 0.68 * this.crates.indexOf(crate));
  }

  #useWinch() {
    const rope = this.joint('rope');
    const [point, pointB] = this.ropeEnds;
    if (rope || point.distanceTo(pointB) > ROPE_LENGTH) return rope?.dispose();
    const ends = { a: this.pickup.body, b: this.car.body, point, pointB };
    const motor = { speed: -1.2, maxForce: 2 * 9.81 * this.car.options.mass };
    this.world.createJoint({ type: 'distance', ...ends, min: 0, max: ROPE_LENGTH, motor, tag: 'rope' });
  }

  /** Puts back whatever has fallen into the sea. */
  #fishOut() {
    const { player, pickup, bike, car } = this;
    for (const mover of player.vehicle ? [pickup, bike] : [pickup, bike, player]) {
      if (mover.pose.position.y < SEA_LEVEL) this.#rescue(mover);
    }
    if (car.pose.position.y < SEA_LEVEL) {
      // The pickup may have followed it in, and be where the car belongs.
      if (pickup.pose.position.z > SLIPWAY.z - 3) this.#rescue(pickup);
      this.joint('rope')?.dispose();
      car.reset();
    }
    for (const [i, crate] of this.crates.entries()) {
      if (this.where(crate).y < SEA_LEVEL - 1) this.world.teleportBody(crate, { position: CRATES[i] });
    }
  }

  /** Stands it on the road of the nearer shore, facing the way to go. @param {WheeledVehicle | Character} mover */
  #rescue(mover) {
    const { world, player, pickup, cargo } = this;
    const [home, island] = BRIDGES.map(({ z, way }) => z - 12 * way);
    const z = this.stage > 2 && mover.pose.position.z > (home + island) / 2 ? island : home;
    const spawn = { x: mover === pickup ? 0 : mover === player ? 4.5 : -2.5, z };
    const room = world.boxShape(1, 0.5, 3);
    const isTaken = () =>
      world.overlapShape(room, { position: { ...spawn, y: 1 } }, { ignoreBody: mover.body }).length > 0;
    while (isTaken()) spawn.z += z === home ? -2 : 2;
    const yaw = this.stage < 5 ? 0 : Math.PI;
    this.joint(mover === player ? 'grip' : 'rope')?.dispose();
    if (mover instanceof Character) mover.place(spawn, yaw);
    else mover.reset(spawn, yaw);
    if (mover === pickup) for (const crate of cargo) world.teleportBody(crate, { position: this.#slotFor(crate) });
  }
}
