// What the world's calls that move and push a body are made with.

/** @import { World } from '#sim' */
/** @import { QuatLike, Vec3Like } from '../options/public.js' */
import { Vector3 } from 'three';
import { nil, PoseData, Vec3 } from '#sim';
import { must, wrongType } from '../native/text.js';
import { readRotation, readVector } from '../options/read.js';

/**
 * A place on the map. An Object3D will do, and so will a vehicle's `pose`.
 * @typedef {{position: Vec3Like, quaternion: QuatLike} | {position: Vec3Like, rotation?: QuatLike | null, quaternion?: undefined}} PoseLike
 */

/** Leaves the rotation as it is if there is none. @param {string} call @param {any} given @param {PoseData} out */
export function readPose(call, given, out) {
  if (given?.position == null) throw wrongType(`${call}.pose`, given, 'an object with a position');
  const rotation = given.quaternion ?? given.rotation;
  readVector(given.position, out.position);
  if (rotation != null) readRotation(rotation, out.rotation);
  return out;
}

/** Reads the arguments into scratch, since a game makes these calls in each step. */
export class MotionReader {
  #pose = new PoseData();
  #first = new Vec3();
  #second = new Vec3();
  #sim;

  /** @param {World} sim */
  constructor(sim) {
    this.#sim = sim;
  }

  /** @param {Vec3Like} given */
  vector(given) {
    return readVector(given, this.#first);
  }

  /** @param {Vec3Like | null | undefined} given */
  optional(given) {
    return given == null ? nil : readVector(given, this.#second);
  }

  /** @param {'moveBody' | 'teleportBody'} call @param {number} id @param {PoseLike} to */
  move(call, id, to) {
    const sim = this.#sim;
    this.#pose.rotation.copy(sim.readPose(id).rotation);
    const pose = readPose(call, to, this.#pose);
    must(call === 'moveBody' ? sim.moveBody(id, pose) : sim.teleportBody(id, pose));
  }

  /** @param {number} id */
  velocityOf(id) {
    const { engine, motion } = this.#sim;
    engine.readBody(id, motion, this.#first);
    return { velocity: new Vector3().copy(motion.velocity), spin: new Vector3().copy(this.#first) };
  }
}
