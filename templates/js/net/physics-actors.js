// The cars, trailers and characters of a match's world. templates/go/netplay/physics_actors.go makes the same calls.

/** @import { CarControls, CarState, Factors, Route, Spot, Walk } from '#net' */
/** @import { AnyCharacter, AnyTrailer, AnyVehicle, NetKit, NetWorld } from './physics.js' */
import { NONE, Vec3 } from '#net';

/** @param {{GetID(): {GetIndexAndSequenceNumber(): number}}} body */
export function idOfBody(body) {
  return body.GetID().GetIndexAndSequenceNumber();
}

/** The kit takes undefined for an option's default. @param {number} value */
export function orDefault(value) {
  return Number.isNaN(value) ? undefined : value;
}

/** @param {Record<string, object>} presets @param {string} kind @param {string} name */
function presetOf(presets, kind, name) {
  if (!Object.hasOwn(presets, name)) throw new RangeError(`there is no ${kind} preset "${name}"`);
  return presets[name];
}

export class ActorPhysics {
  /** By body id. @type {Map<number, AnyVehicle>} */
  vehicles = new Map();
  /** @type {import('./jolt-vehicle.js').VehicleEnv} */
  env = {};
  /** @type {ReturnType<NetKit['createDriver']>[]} */
  #drivers = [];

  /** @param {NetKit} kit @param {NetWorld} world */
  constructor(kit, world) {
    this.kit = kit;
    this.world = world;
  }

  dt() {
    return this.world.fixedDt;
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

  /** @param {string} preset @param {Spot} at */
  addCar(preset, { x, y, z, yaw }) {
    const options = presetOf(this.kit.VEHICLE_PRESETS, 'vehicle', preset);
    const vehicle = new this.kit.WheeledVehicle(this.world, { ...options, spawn: { x, y, z }, yaw });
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
    this.env.wetness = wetness;
    this.#car(body).update(this.dt(), controls, this.env);
  }

  /** @param {number} body @param {string} preset @param {Factors} by */
  retune(body, preset, { tyreGrip, friction, ...by }) {
    const o = /** @type {any} */ ({
      ...this.kit.VEHICLE_DEFAULTS,
      ...presetOf(this.kit.VEHICLE_PRESETS, 'vehicle', preset),
    });
    const scaled = (/** @type {number[][]} */ curve) => curve.map(([slip, value]) => [slip, value * friction]);
    this.#car(body).retune({
      ...Object.fromEntries(Object.entries(by).map(([name, factor]) => [name, o[name] * factor])),
      tyreGrip: o.tyreGrip && o.tyreGrip * tyreGrip,
      longCurve: /** @type {any} */ (scaled(o.longCurve)),
      latCurve: /** @type {any} */ (scaled(o.latCurve)),
    });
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
    const options = { loop: isLoop, speed: orDefault(speed), cornering: orDefault(grip), braking: orDefault(grip) };
    this.#drivers.push(this.kit.createDriver(this.world, { ...options, path: path.map(({ x, z }) => [x, z]) }));
  }

  /** @param {number} body @param {number} route @param {CarControls} out */
  follow(body, route, out) {
    const { throttle, brake, steer, handbrake, reverse, shift } = this.#drivers[route].inputFor(this.#car(body));
    Object.assign(out, { throttle, brake, steer, handbrake, reverse, shift });
  }

  /** @param {number} tractor @param {string} preset */
  addTrailer(tractor, preset) {
    const options = presetOf(this.kit.TRAILER_PRESETS, 'trailer', preset);
    return idOfBody(new this.kit.TowHitch(this.world, this.#car(tractor) ?? this.trailer(tractor), options).body);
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
  isHitched(body) {
    return this.trailer(body).attached;
  }

  /** @param {number} body */
  tow(body) {
    this.trailer(body).update(this.dt());
  }

  /** @param {Spot} at */
  addCharacter({ x, y, z }) {
    return idOfBody(new this.kit.Character(this.world, { spawn: { x, y, z } }).body);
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
}
