// A character as a game sees it.

/** @import Jolt from 'jolt-physics' */
/** @import { Object3D } from 'three' */
/** @import { CharacterRow } from '#sim' */
/** @import { CharacterConfig, CharacterConfigOptions } from '#spec/CharacterConfig' */
/** @import { CharacterInput } from '#spec/CharacterInput' */
/** @import { SpawnOptions } from '#spec/Spawn' */
/** @import { Pose } from '../options/public.js' */
/** @import { WheeledVehicle as AnyVehicle } from '../vehicle/index.js' */
/** @import { JoltWorld } from './world.js' */
import { Vector3 } from 'three';
import { defaultCharacterConfig, defaultSpawn, NO_BODY } from '#sim';
import { must, resultOf } from '../native/text.js';
import { asOptions, readOptions } from '../options/read.js';

/** A person on foot. It climbs steps and slopes, rides what it stands on, pushes props and is pushed. */
export class Character {
  #core;
  /** @type {CharacterRow} */
  #row;

  /** @param {JoltWorld} world @param {CharacterConfigOptions} [options] */
  constructor(world, options) {
    if (!world?.core) throw new TypeError(`Character.world is ${world}, want what createJoltWorld returned`);
    this.#core = world.core;
    // The world passes the row of one that a restore made.
    this.#row =
      /** @type {any} */ (world).row ??
      resultOf(this.#core.live().newCharacter(readOptions('Character', options, defaultCharacterConfig())));
    this.#row.handle = this;
  }

  #live() {
    if (!this.#row.body) throw new Error('this character was disposed of, or a restore removed it');
    return this.#row;
  }

  /** Counts from 1 in each world, and outlasts a restore. */
  get id() {
    return this.#row.state.id;
  }

  /** Your own name for it, which is also its body's, or null. @returns {string | null} */
  get tag() {
    return this.#row.tag() || null;
  }

  /** @returns {Readonly<CharacterConfig>} */
  get options() {
    return asOptions(this.#row.config);
  }

  /** Says what it should do in the next step. Without a call, it stands still. @param {number} dt @param {CharacterInput | null} [input] */
  update(dt, input) {
    const row = this.#live();
    const { sim } = this.#core;
    const wish = sim.gameplay.input;
    must(sim.checkIdle('update'));
    sim.frame.dt = typeof dt === 'number' ? dt : NaN;
    wish.x = wish.z = 0;
    wish.jump = false;
    if (input) {
      // With `??` or `?:`, V8 would box each number.
      const { x, z } = input;
      if (typeof x === 'number') wish.x = x;
      else if (x !== undefined && x !== null) wish.x = NaN;
      if (typeof z === 'number') wish.z = z;
      else if (z !== undefined && z !== null) wish.z = NaN;
      wish.jump = !!input.jump;
    }
    row.update();
  }

  /** What rays hit and events name. */
  get body() {
    return this.#core.engine.body(this.#live().body.id);
  }

  /** Where its feet are and the way that it faces. In a vehicle, the position is the vehicle's. @returns {Pose} */
  get pose() {
    return this.#core.drawing.poseOf(this.#live().blend(1));
  }

  /** Over the map, in m/s. @returns {Vector3} */
  get velocity() {
    return new Vector3().copy(this.#live().read().velocity);
  }

  /** Whether it stood on something in the last step. */
  get grounded() {
    return this.#live().state.ground !== NO_BODY;
  }

  /** What it stands on, or null. @returns {Jolt.Body | null} */
  get ground() {
    return this.grounded ? this.#core.engine.body(this.#row.state.ground) : null;
  }

  /** What it is in, or null. @returns {AnyVehicle | null} */
  get vehicle() {
    const seat = this.#live().seat();
    return seat && this.#core.actors.handleOf(seat);
  }

  /** Gets into a vehicle. It gives false if that is out of reach, or if the character is in one already. @param {AnyVehicle} vehicle */
  enter(vehicle) {
    const row = this.#live();
    const seat = vehicle && this.#core.sim.actors.find((actor) => actor.vehicle && actor.handle === vehicle);
    if (!seat) throw new TypeError('enter.vehicle is not a WheeledVehicle of this world, or was disposed of');
    return resultOf(row.enter(seat));
  }

  /** Gets out beside the vehicle. It gives false if there is no room, or if the character is on foot. */
  exit() {
    return resultOf(this.#live().exit());
  }

  /** Puts its feet somewhere at once, out of any vehicle. @param {SpawnOptions} spawn @param {number} [yaw] */
  place(spawn, yaw = this.#row.state.yaw) {
    must(this.#live().place(readOptions('place', spawn, defaultSpawn()), yaw));
  }

  /** Poses a model whose origin is at its feet. @param {Object3D} object @param {number} [alpha] What `world.step` returned. @returns {void} */
  applyPoseTo(object, alpha = 1) {
    const { position, rotation } = this.#live().blend(alpha);
    object.position.copy(position);
    object.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
  }

  /** Removes it from its world. A second time does nothing. */
  dispose() {
    must(this.#row.close());
  }
}
