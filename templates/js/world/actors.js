// What WheeledVehicle and TowHitch need of the simulation, which only jolt-world.js holds.

/** @import { Actor, Trailer, Vehicle } from '#sim' */
/** @import { Input } from '#spec/Input' */
/** @import { HeightAt } from '../options/public.js' */
/** @import { TrailerEnv } from '../towing/hitch.js' */
/** @import { VehicleEnv } from '../vehicle/vehicle.js' */
/** @import { Core } from './core.js' */
import {
  ChassisFit,
  checkSave,
  defaultPlacement,
  defaultSpawn,
  defaultTrailerConfig,
  defaultTrailerSave,
  defaultVehicleConfig,
  InputData,
  Surroundings,
} from '#sim';
import { must, resultOf, showValue } from '../native/text.js';
import { asOptions, readCallback, readOptions, readText } from '../options/read.js';
import { Gauges } from '../three/gauges.js';
import { TowHitch } from '../towing/hitch.js';
import { WheeledVehicle } from '../vehicle/vehicle.js';

const NOTHING = {};

export class Actors {
  /** The handles of each kind, as of the simulation's `actorChanges` being `#listedAt`. @type {Record<string, readonly any[]>} */
  #lists = {};
  #listedAt = 0;
  /** The actor that a restore made, while it is getting its handle. @type {Actor | null} */
  #adopted = null;
  /** What the update that is running was given. @type {VehicleEnv & TrailerEnv} */
  #env = NOTHING;
  #surroundings = new Surroundings(
    (point) => typeof this.#env.groundSolidAt !== 'function' || !!this.#env.groundSolidAt(point.x, point.z),
  );
  /** @type {WeakMap<object, Actor>} */
  #actors = new WeakMap();
  #noInput = new InputData();
  #core;
  #sim;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    this.#sim = core.sim;
  }

  /** @param {'vehicle' | 'trailer'} kind */
  list(kind) {
    const { actors, actorChanges } = this.#sim;
    if (this.#listedAt !== actorChanges) this.#lists = {};
    this.#listedAt = actorChanges;
    this.#lists[kind] ??= Object.freeze(actors.filter((a) => a.kind === kind).map((a) => this.handleOf(a)));
    return this.#lists[kind];
  }

  /** The object that the game knows an actor by. One that a restore made gets it here. @param {Actor} actor */
  handleOf(actor) {
    if (actor.handle) return actor.handle;
    const world = /** @type {any} */ ({ core: this.#core });
    this.#adopted = actor;
    try {
      return actor.vehicle ? new WheeledVehicle(world) : new TowHitch(world, world);
    } finally {
      this.#adopted = null;
    }
  }

  /** @param {object} handle @param {any} options */
  addVehicle(handle, options) {
    const sim = this.#core.live();
    let car = this.#adopted?.vehicle;
    if (!car) {
      const config = readOptions('WheeledVehicle', options, defaultVehicleConfig());
      config.heightAt = readCallback('WheeledVehicle.heightAt', options?.heightAt);
      car = resultOf(sim.newVehicle('WheeledVehicle', config));
    }
    car.actor.handle = handle;
    this.#actors.set(handle, car.actor);
    return car;
  }

  /** @param {string} field @param {any} handle */
  vehicleOf(field, handle) {
    const car = this.#actors.get(handle)?.vehicle;
    if (car && !car.actor.isClosed) return car;
    throw new TypeError(`${field} is not a WheeledVehicle of this world, or was disposed of`);
  }

  /** @param {object} handle @param {unknown} tractor @param {unknown} options */
  addTrailer(handle, tractor, options) {
    const sim = this.#core.live();
    let trailer = this.#adopted?.trailer;
    if (!trailer) {
      const front = this.#actors.get(/** @type {object} */ (tractor));
      if (!front || front.isClosed) {
        throw new TypeError('TowHitch.tractor is not a WheeledVehicle or a TowHitch of this world, or was disposed of');
      }
      trailer = resultOf(sim.newTrailer(front, readOptions('TowHitch', options, defaultTrailerConfig())));
    }
    trailer.actor.handle = handle;
    this.#actors.set(handle, trailer.actor);
    return trailer;
  }

  /** @param {Actor} actor @param {object} own What is not part of its tuning. */
  optionsOf(actor, own) {
    return asOptions({ ...(actor.vehicle ?? actor.trailer).config, ...own, tag: actor.tag() });
  }

  /** @param {Vehicle} car */
  newGauges(car) {
    return new Gauges(car);
  }

  /** A key's state is a fair pedal. @param {string} field @param {unknown} value One that is not a number. */
  #asNumber(field, value) {
    if (value != null && typeof value !== 'boolean') this.#sim.ignore(field, showValue(value), 'a number');
    return value === true ? 1 : 0;
  }

  /** @param {number} dt @param {VehicleEnv & TrailerEnv} env */
  #beginUpdate(dt, env) {
    const { frame } = this.#sim;
    must(this.#sim.checkIdle('update'));
    this.#env = env;
    frame.surfaceAt = typeof env.surfaceAt === 'function' ? env : null;
    frame.waterLevelAt = typeof env.waterLevelAt === 'function' ? env : null;
    frame.dt = typeof dt === 'number' ? dt : NaN;
    frame.wetness = 0;
    if (env === NOTHING) return frame;
    const { wetness } = env;
    if (typeof wetness === 'number') frame.wetness = wetness;
    else if (wetness) frame.wetness = NaN;
    return frame;
  }

  /** @param {Input} given */
  #readInput({ throttle, brake, steer, handbrake, handbrakeLevel, reverse, shift }) {
    const { input } = this.#sim.frame;
    input.throttle = typeof throttle === 'number' ? throttle : this.#asNumber('input.throttle', throttle);
    input.brake = typeof brake === 'number' ? brake : this.#asNumber('input.brake', brake);
    input.steer = typeof steer === 'number' ? steer : this.#asNumber('input.steer', steer);
    input.handbrake = !!handbrake;
    const level = handbrakeLevel || (typeof handbrake === 'number' ? handbrake : 0);
    input.handbrakeLevel = typeof level === 'number' ? level : this.#asNumber('input.handbrakeLevel', level);
    input.reverse = !!reverse;
    const lever = typeof shift === 'number' ? shift : this.#asNumber('input.shift', shift);
    input.shift = lever > 0 ? 1 : lever < 0 ? -1 : 0;
  }

  /** @param {Vehicle} car @param {number} dt @param {Input | null | undefined} given @param {VehicleEnv | null | undefined} env */
  updateVehicle(car, dt, given, env) {
    const frame = this.#beginUpdate(dt, env ?? NOTHING);
    // V8 boxes the numbers that it reads from objects of mixed shapes, so no object of ours may stand in for the game's.
    if (given == null) Object.assign(frame.input, this.#noInput);
    else this.#readInput(given);
    frame.hasGround = this.#env.groundContact !== false;
    if (typeof this.#env.heightAt === 'function') car.heightAt = this.#env.heightAt;
    must(car.update());
  }

  /** @param {Trailer} trailer @param {number} dt @param {TrailerEnv | null | undefined} env */
  updateTrailer(trailer, dt, env) {
    this.#beginUpdate(dt, env ?? NOTHING);
    must(trailer.update(this.#surroundings));
  }

  /** @param {Vehicle} car @param {unknown} position @param {number} yaw */
  reset(car, position, yaw) {
    must(car.reset(position ? readOptions('reset.position', position, defaultSpawn()) : car.spawn, yaw));
  }

  /** @param {Vehicle} car @param {unknown} position @param {unknown} rotation */
  place(car, position, rotation) {
    const pose = readOptions('place', { position: position ?? null, rotation }, defaultPlacement());
    must(car.place(pose.position, pose.rotation));
  }

  /** @param {Vehicle} car @param {unknown} changes */
  retune(car, changes) {
    const config = readOptions('retune', asOptions(car.config), defaultVehicleConfig());
    config.detail = car.chassis.detail();
    const { detail } = readOptions('retune', changes, config);
    if (detail !== car.chassis.detail()) this.#sim.ignore('retune.detail', showValue(detail), 'a call of setDetail');
    must(car.retune('retune', config));
  }

  /** @param {Vehicle} car @param {unknown} fit */
  fitChassis(car, fit) {
    must(car.fitChassis(readOptions('fitChassisBox', fit, new ChassisFit())));
  }

  /** @param {Trailer} trailer @param {number} x @param {number} z @param {number} yaw @param {HeightAt | null} heightAt */
  park(trailer, x, z, yaw, heightAt) {
    must(trailer.place(x, z, yaw, readCallback('heightAt', heightAt)));
  }

  /** Returns false if the state is malformed. @param {Trailer} trailer @param {unknown} state @param {HeightAt | null} heightAt */
  restoreSave(trailer, state, heightAt) {
    const save = defaultTrailerSave();
    try {
      must(checkSave(readOptions('restore', state, save)));
    } catch {
      return false;
    }
    const pose = resultOf(trailer.findSavedPose(save, readCallback('heightAt', heightAt)));
    return trailer.restore(pose, save.attached) === null;
  }

  /** @param {Actor} actor @param {string | null} tag */
  setTag(actor, tag) {
    must(this.#sim.setBodyTag(actor.chassis.body.id, readText('tag', tag)));
  }
}
