// A joint as a game sees it.

/** @import Jolt from 'jolt-physics' */
/** @import { BodyJointRow } from '#sim' */
/** @import { JointMotorOptions } from '#spec/JointMotor' */
/** @import { JointSettingsOptions } from '#spec/JointSettings' */
/** @import { Bodies } from './bodies.js' */
/** @import { Core } from './core.js' */
import { defaultJointMotor, defaultJointSettings, NO_BODY, nil } from '#sim';
import { must, resultOf } from '../native/text.js';
import { readOptions } from '../options/read.js';

/** @typedef {JointSettingsOptions & {a: Jolt.Body, b?: Jolt.Body | null}} BodyJointOptions */

/** @param {Core} core @param {Bodies} bodies @param {BodyJointOptions} options */
export function createJoint(core, bodies, options) {
  const { a, b, ...settings } = options ?? {};
  const idA = bodies.liveIdOf('createJoint.a', a);
  const idB = b == null ? NO_BODY : bodies.liveIdOf('createJoint.b', b);
  return new BodyJoint(
    core,
    resultOf(core.sim.createJoint(idA, idB, readOptions('createJoint', settings, defaultJointSettings()))),
  );
}

/** Holds two bodies together, or one and the world. `world.createJoint` makes it, and it goes when either body does. */
export class BodyJoint {
  /** @type {Core} */
  #core;
  /** @type {BodyJointRow} */
  #row;

  /** Only the world calls this. @param {any} core @param {any} row */
  constructor(core, row) {
    this.#core = core;
    this.#row = row;
    row.handle = this;
  }

  /** Counts from 1 in each world, and outlasts a restore. */
  get id() {
    return this.#row.state.id;
  }

  /** Your own name for it, or null. @returns {string | null} */
  get tag() {
    return this.#row.state.tag || null;
  }

  /** Its kind. @returns {JointSettingsOptions['type']} */
  get type() {
    return /** @type {any} */ (this.#row.state.settings.type);
  }

  /** Its first body, or null if that has gone. @returns {Jolt.Body | null} */
  get a() {
    return this.#body(this.#row.bodyID(this.#row.a));
  }

  /** Its second body. It is null for the world too. @returns {Jolt.Body | null} */
  get b() {
    return this.#body(this.#row.bodyID(this.#row.b));
  }

  /** @param {number} id */
  #body(id) {
    return id === NO_BODY ? null : this.#core.engine.body(id);
  }

  /** False once it has broken or gone. */
  get alive() {
    return this.#row.row !== null;
  }

  /** How far body `a` has turned or slid since the joint was made. Of a distance joint it is the distance. */
  get position() {
    return this.#row.position();
  }

  /** What held it together in the last step, in N. A motor's own is left out, but for a winch's. */
  get force() {
    return this.#row.load().x;
  }

  /** The same for turning, in N m. */
  get torque() {
    return this.#row.load().y;
  }

  /** Replaces the motor. Null turns it off. @param {JointMotorOptions | null} motor */
  setMotor(motor) {
    if (!this.alive) throw new Error('this joint broke or was disposed of');
    must(this.#row.setMotor(motor === null ? nil : readOptions('setMotor', motor, defaultJointMotor())));
  }

  /** Removes it, and wakes its bodies. A second time does nothing. */
  dispose() {
    must(this.#row.close());
  }
}
