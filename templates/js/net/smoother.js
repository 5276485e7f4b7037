// Hides corrections. It only shapes the drawing, so it may use any maths.

/** @import { Object3D } from 'three' */
/** @import { MatchCore } from '#net' */
import { Quaternion, Vector3 } from 'three';
import { Body } from '#net';

/** A body that a rollback moved glides to its new place in about this many milliseconds, unless that is far. */
const GLIDE_MS = 100;
const MAX_GLIDE = 5;

/** @typedef {Map<number, {position: Vector3, rotation: Quaternion}>} BodyPoses */

/** Where each body that can move is. @param {MatchCore} match @returns {BodyPoses} */
export function posesOf(match) {
  const poses = new Map();
  const found = new Body();
  for (const body of [...match.actorBodies(), ...match.propList.map((prop) => prop.body)]) {
    match.readBody(body, found);
    const { x, y, z, w } = found.rotation;
    poses.set(body, { position: new Vector3().copy(found.position), rotation: new Quaternion(x, y, z, w) });
  }
  return poses;
}

export class Smoother {
  /** How far from its true pose each body is drawn. @type {BodyPoses} */
  #offsets = new Map();

  /** Takes the poses of one tick before and after a rollback. @param {BodyPoses} before @param {BodyPoses} after */
  correct(before, after) {
    for (const [body, was] of before) {
      const now = after.get(body);
      if (!now || (now.position.equals(was.position) && now.rotation.equals(was.rotation))) continue;
      const offset = this.#offsets.get(body) ?? { position: new Vector3(), rotation: new Quaternion() };
      offset.position.add(was.position).sub(now.position);
      offset.rotation.multiply(was.rotation).multiply(now.rotation.clone().invert()).normalize();
      this.#offsets.set(body, offset);
    }
  }

  /** @param {number} elapsed In milliseconds. */
  fade(elapsed) {
    const left = Math.exp(-elapsed / GLIDE_MS);
    for (const [body, { position, rotation }] of this.#offsets) {
      const isFar = position.length() > MAX_GLIDE;
      position.multiplyScalar(left);
      rotation.slerp(new Quaternion(), 1 - left);
      if (isFar || (position.length() < 1e-4 && Math.abs(rotation.w) > 1 - 1e-8)) this.#offsets.delete(body);
    }
  }

  /** Moves a body's posed models, which turn around the first. @param {number} body @param {readonly Object3D[]} models */
  apply(body, models) {
    const offset = this.#offsets.get(body);
    if (!offset) return;
    const centre = models[0].position.clone();
    for (const { position, quaternion } of models) {
      position.sub(centre).applyQuaternion(offset.rotation).add(centre).add(offset.position);
      quaternion.premultiply(offset.rotation);
    }
  }
}
