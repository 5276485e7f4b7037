// The simulation: one world, a ring of colliders, a car and a trailer. It draws nothing.

/** @import { Playground } from './scenery/playground.js' */
/** @import { Traffic } from './traffic.js' */
/** @import { Terrain } from './scenery/terrain.js' */
import { TowHitch } from 'joltgen/towing';
import { VEHICLE_DEFAULTS, WheeledVehicle } from 'joltgen/vehicle';
import { createHeightfieldRing, createJoltWorld } from 'joltgen/world';
import { Vector3 } from 'three';
import { BRIDGE, CHUNK_CELLS, CHUNK_SIZE, heightAt, roadX, roadYaw, surfaceAt, WATER_LEVEL } from './land.js';
import { ballOf, readMotion, resumeMotion } from './motion.js';
import { plantColliders } from './scenery/plants.js';

/** @typedef {ReturnType<typeof createJoltWorld>} World */
/** @typedef {NonNullable<Parameters<WheeledVehicle['update']>[1]>} Input */
/**
 * Options for the kit. What is left out has the default that the kit was generated with.
 * @typedef {object} Tuning
 * @property {Parameters<typeof createJoltWorld>[1]} [world]
 * @property {ConstructorParameters<typeof WheeledVehicle>[1]} [vehicle]
 * @property {ConstructorParameters<typeof TowHitch>[2]} [trailer]
 */

const START = { x: -2.2, z: 0 };
/** Jolt's float32 positions are still finer than a millimetre this far from its origin. */
const MAX_FROM_ORIGIN = 2000;
/** How far the wheels may stand out beside the chassis, in metres. */
const WHEEL_ROOM = 0.3;
/** In metres. A shorter car tows only a trailer that is lighter than itself. */
const SHORTEST_TO_TOW = 2.4;
/** Where the trailer waits for a car that cannot tow it, in the car's frame. */
const ASIDE = [6, 0, 6];
const OUT_OF_REACH = { x: 25, y: 25, z: 25 };
/** The options that the car's model and its tow ball are made from. */
const SHAPE = /** @type {const} */ ([
  'halfExtents',
  'restHeight',
  'wheelRadius',
  'wheelWidth',
  'halfTrack',
  'halfWheelbase',
  'wheels',
  'boxes',
  'hulls',
  'layout',
  'roadWheels',
]);

/**
 * The kit refuses a trailer that would be deep in the car when hitched. Such a one gets a ball that nothing can reach.
 * @param {World} world @param {WheeledVehicle} car @param {Tuning['trailer']} options
 */
function createTrailer(world, car, options) {
  try {
    return { trailer: new TowHitch(world, car, options), misfit: '' };
  } catch (error) {
    // Any other fault is refused again.
    const trailer = new TowHitch(world, car, { ...options, hitchLocalOnTractor: OUT_OF_REACH });
    return { trailer, misfit: /** @type {Error} */ (error).message };
  }
}

export class Game {
  /** What the tyres find. The panel may change `wetness` and `surfaceAt`. */
  env = {
    heightAt,
    /** @type {(x: number, z: number) => string} */
    surfaceAt,
    waterLevelAt: () => WATER_LEVEL,
    groundContact: false,
    groundSolidAt: (/** @type {number} */ x, /** @type {number} */ z) => this.ring.has(x, z),
    wetness: 0,
  };
  /** The mean cost of a step, in milliseconds. */
  stepMs = 0;
  /** @type {Traffic | null} */
  traffic = null;
  /** Why the kit will not hitch this trailer to this car, or empty. */
  misfit = '';
  /** The trees of the chunks near the car. @type {Map<string, ReturnType<World['createStaticCompound']>>} */
  #woods = new Map();
  /** What of the last tuning cannot change without a new car. */
  #build = '';
  #terrain;
  #playground;

  /** @param {Parameters<typeof createJoltWorld>[0]} Jolt @param {Terrain} terrain @param {Playground} playground */
  constructor(Jolt, terrain, playground) {
    this.#terrain = terrain;
    this.#playground = playground;
    this.world = this.#createWorld(Jolt, {});
    this.ring = this.#createRing(this.world);
    this.car = new WheeledVehicle(this.world, { spawn: START, yaw: 0, heightAt });
    const { trailer, misfit } = createTrailer(this.world, this.car, {});
    this.trailer = trailer;
    this.misfit = misfit;
    /** The tow ball, in the car's frame. */
    this.ball = ballOf(this.car, this.trailer);
    playground.furnish(this.world);
    this.restart();
  }

  /** @param {World['Jolt']} Jolt @param {Tuning['world']} options */
  #createWorld(Jolt, options) {
    // An overlay may size these for another game. This page has no threads, and needs room for its own bodies.
    return createJoltWorld(Jolt, {
      ...options,
      workerThreads: 0,
      maxBodies: 4096,
      heightRange: [-100, 500],
      // The longest frame at the shortest fixedDt, or short steps would run in slow motion.
      maxSteps: 100,
    });
  }

  /** @param {World} world */
  #createRing(world) {
    const samplesFor = (/** @type {number} */ cx, /** @type {number} */ cz) => {
      const baked = this.#terrain.baked(cx, cz);
      return baked && { heights: baked.heights, cells: CHUNK_CELLS };
    };
    return createHeightfieldRing(world, samplesFor, {
      chunkSize: CHUNK_SIZE,
      radius: 1,
      keepRadius: 2,
      buildsPerFrame: 1,
    });
  }

  /** Runs the steps that a frame's time allows, and returns the alpha to draw with. @param {number} dt @param {Input} input */
  advance(dt, input) {
    const { world, ring, car, trailer, env } = this;
    const { x, z } = car.pose.position;
    if (Math.hypot(x - world.origin.x, z - world.origin.z) > MAX_FROM_ORIGIN) world.shiftOrigin(x, z);
    this.#terrain.update({ x, z });
    ring.update(x, z);
    env.groundContact = ring.ensure(x, z);
    this.#growWoods(x, z);
    world.pumpRetired();

    const [startMs, startCount] = [performance.now(), world.stepCount];
    const alpha = world.step(dt, (stepDt) => {
      car.update(stepDt, input, env);
      trailer.update(stepDt, env);
      this.traffic?.step(this, stepDt);
    });
    const steps = world.stepCount - startCount;
    if (steps > 0) this.stepMs += ((performance.now() - startMs) / steps - this.stepMs) * 0.05;
    this.#playground.update(world, env.groundSolidAt);
    return alpha;
  }

  /** Keeps one compound of trunks for each of the nine chunks around a point. @param {number} x @param {number} z */
  #growWoods(x, z) {
    const old = this.#woods;
    this.#woods = new Map();
    for (let i = 0; i < 9; i++) {
      const cx = Math.floor(x / CHUNK_SIZE) + (i % 3) - 1;
      const cz = Math.floor(z / CHUNK_SIZE) + Math.floor(i / 3) - 1;
      const key = `${cx},${cz}`;
      const plants = this.#terrain.baked(cx, cz)?.plants;
      if (!plants) continue;
      const body = old.has(key)
        ? old.get(key)
        : this.world.createStaticCompound(plantColliders(plants), cx * CHUNK_SIZE, cz * CHUNK_SIZE);
      this.#woods.set(key, body ?? null);
      old.delete(key);
    }
    for (const body of old.values()) this.world.retireBody(body);
  }

  /** Changes the options while the car drives on. @param {Tuning} tuning */
  retune(tuning) {
    const vehicle = { ...VEHICLE_DEFAULTS, ...tuning.vehicle };
    const build = JSON.stringify([
      tuning.world,
      tuning.trailer,
      vehicle.tyreGrip === null,
      SHAPE.map((name) => vehicle[name]),
    ]);
    // A new real car would start in first gear, with its wheels still.
    const isDone = build === this.#build && vehicle.tyreGrip !== null && this.#retuneCar(vehicle);
    if (!isDone) this.#rebuild(tuning);
    this.#build = build;
  }

  /** False if the kit refuses, as it does when the trailer would no longer fit. @param {NonNullable<Tuning['vehicle']>} vehicle */
  #retuneCar(vehicle) {
    try {
      this.car.retune(vehicle);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Swaps in a car and trailer with other options, which carry on as the old ones were going.
   * The new are built first, so options that the kit refuses change nothing.
   * @param {Tuning} tuning
   */
  #rebuild(tuning) {
    const isSameWorld = Object.entries(tuning.world ?? {}).every(
      ([name, value]) => JSON.stringify(value) === JSON.stringify(Reflect.get(this.world.options, name)),
    );
    const motion = readMotion(this.car, this.trailer);
    const wasInReach = this.trailer.canAttach();
    const { canTow: couldTow } = this;
    const oldSpacing = this.#spacing;
    const world = isSameWorld ? this.world : this.#createWorld(this.world.Jolt, tuning.world);
    let car;
    let trailer;
    let misfit;
    try {
      if (!isSameWorld) world.shiftOrigin(this.world.origin.x, this.world.origin.z);
      car = new WheeledVehicle(world, { ...tuning.vehicle, spawn: motion.car.position, yaw: 0, heightAt });
      ({ trailer, misfit } = createTrailer(world, car, tuning.trailer));
    } catch (error) {
      (isSameWorld ? car : world)?.dispose();
      throw error;
    }
    this.trailer.dispose();
    this.car.dispose();
    if (!isSameWorld) {
      this.world.dispose();
      this.#woods.clear();
      this.ring = this.#createRing(world);
      this.#playground.furnish(world);
    }
    Object.assign(this, { world, car, trailer, misfit, ball: ballOf(car, trailer) });
    // A longer car would land on the drawbar, and a shorter one would be out of its reach.
    const isDue = this.canTow
      ? !couldTow || (wasInReach && Math.abs(this.#spacing - oldSpacing) > 0.001)
      : wasInReach || motion.isHitched;
    motion.isHitched &&= this.canTow;
    resumeMotion(motion, this);
    if (isDue || this.#isTrailerOnCar()) this.fetchTrailer();
  }

  /** How far the trailer's origin is behind the car's when they are hitched. */
  get #spacing() {
    return this.trailer.options.hitchLocalOnTrailer[2] - this.ball.z;
  }

  /** Whether a parked trailer and the car have grown into each other. */
  #isTrailerOnCar() {
    const { world, car, trailer } = this;
    if (trailer.attached || trailer.canAttach()) return false;
    const { position, quaternion: rotation } = car.pose;
    return world
      .overlapShape(world.boxShape(...car.options.halfExtents), { position, rotation })
      .includes(trailer.body);
  }

  /** A kart or a model would only be in its trailer's shadow. */
  get canTow() {
    const { halfExtents, mass } = this.car.options;
    return !this.misfit && (halfExtents[2] >= SHORTEST_TO_TOW / 2 || mass >= this.trailer.options.mass);
  }

  /** Hitches or unhitches. If the kit's gates do not allow it, it returns why. */
  toggleHitch() {
    const { car, trailer } = this;
    const { attachMaxSpeed, detachMaxSpeed, reach } = trailer.options;
    const slowDown = (/** @type {number} */ limit) => `Slow to under ${Number((limit * 3.6).toFixed(1))} km/h`;
    if (trailer.attached)
      return trailer.canDetach() && trailer.detach() ? '' : `${slowDown(detachMaxSpeed)} to unhitch`;
    if (this.misfit) return `The trailer does not fit this vehicle: ${this.misfit}`;
    if (!this.canTow) return 'This vehicle is too small to tow';
    if (trailer.attach()) return '';
    if (car.speed >= attachMaxSpeed) return `${slowDown(attachMaxSpeed)} to hitch`;
    if (ballOf(car, trailer).distanceTo(this.ball) > reach)
      return 'The trailer is too far. Reverse up to it, or press T';
    return 'Line the car up with the trailer to hitch';
  }

  /** Parks the trailer with its coupler just behind the ball, or out of the way if the car cannot tow it. */
  fetchTrailer() {
    const { position, yaw } = this.car.pose;
    const behind = new Vector3(0, 0, -this.#spacing - this.trailer.options.reach / 4);
    if (!this.canTow) behind.fromArray(ASIDE);
    const { x, z } = behind.applyAxisAngle(new Vector3(0, 1, 0), yaw).add(position);
    // On the bridge the floor is not the terrain.
    const floor = this.world.castRay([x, position.y + 3, z], [0, -1, 0], 30, { ignoreBody: this.trailer.body })?.point
      .y;
    this.trailer.place(x, z, yaw, () => floor ?? heightAt(x, z));
  }

  /** Puts the car on the nearest free stretch of road, with its trailer if it has one. */
  backToRoad() {
    const isAtBridge = (/** @type {number} */ z) => z > BRIDGE.from - 10 && z < BRIDGE.to + 20;
    const from = isAtBridge(this.car.pose.position.z) ? BRIDGE.from - 10 : this.car.pose.position.z;
    const wasTowing = this.trailer.attached;
    const obstacles = [...this.#playground.bodies, ...(wasTowing ? [] : [this.trailer.body])];
    let z = from;
    // It tries 1 m ahead, 1 m behind, 2 m ahead and so on.
    for (let i = 1; isAtBridge(z) || obstacles.some((body) => this.#isInTheWay(body, z)); i++) {
      z = from + (i % 2 ? (i + 1) / 2 : -i / 2);
    }
    this.car.reset({ x: roadX(z) + START.x, z }, roadYaw(z));
    if (!wasTowing) return;
    this.fetchTrailer();
    this.trailer.restore({ ...this.trailer.save(), attached: true });
  }

  /** Whether the car would come down on a body, if it were put on the road at z. @param {Game['car']['body']} body @param {number} z */
  #isInTheWay(body, z) {
    const [hx, , hz] = this.car.options.halfExtents;
    const [sin, cos] = [Math.abs(Math.sin(roadYaw(z))), Math.abs(Math.cos(roadYaw(z)))];
    const [reachX, reachZ] = [hx * cos + hz * sin + WHEEL_ROOM, hx * sin + hz * cos];
    // Jolt's bounds are measured from the world's origin.
    const [atX, atZ] = [roadX(z) + START.x - this.world.origin.x, z - this.world.origin.z];
    const { mMin, mMax } = body.GetWorldSpaceBounds();
    const overlapsX = atX + reachX > mMin.GetX() && atX - reachX < mMax.GetX();
    return overlapsX && atZ + reachZ > mMin.GetZ() && atZ - reachZ < mMax.GetZ();
  }

  restart() {
    this.car.reset(START, 0);
    this.#playground.tidy(this.world);
    this.fetchTrailer();
  }
}
