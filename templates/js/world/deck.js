// A deck is a moving body that a rig stands on, such as a ferry.

/** @import { Rig } from './rig.js' */
import { LAYER_MOVING } from '#spec/constants';

/** A wheel that is down, if all that are down stand on one body. @param {Rig} rig */
function wheelOnDeck({ wheels }) {
  let found = null;
  for (let i = 0; i < wheels.length; i++) {
    if (!wheels[i].grounded) continue;
    if (found && found.bodyId !== wheels[i].bodyId) return null;
    found = wheels[i];
  }
  return found;
}

/** Midway between the contacts. Unlike the body, they are on the deck even just after a teleport. @param {Rig} rig */
function deckPoint({ wheels, groundedCount }) {
  const point = [0, 0, 0];
  for (const wheel of wheels) {
    if (!wheel.grounded) continue;
    const { x, y, z } = wheel.read();
    point[0] += x / groundedCount;
    point[1] += y / groundedCount;
    point[2] += z / groundedCount;
  }
  return point;
}

/** Gives a rig its deck's velocity, and returns whether it has a deck. @param {Rig} rig @param {number} minSpeed */
export function senseDeck(rig, minSpeed) {
  const { bodies, bodyInterface, wasm, origin } = rig.core;
  const wheel = wheelOnDeck(rig);
  if (!wheel || (bodies.ids.get(wheel.bodyId)?.recipe.layer ?? LAYER_MOVING) !== LAYER_MOVING) return false;
  const point = deckPoint(rig);
  if (!rig.isInReach(point)) return false;
  const at = wasm.rvec3(point[0] - origin.x, point[1], point[2] - origin.z);
  const velocity = bodyInterface.GetPointVelocity(wheel.jolt.GetContactBodyID(), at);
  const vx = velocity.GetX();
  const vz = velocity.GetZ();
  if (vx * vx + vz * vz <= minSpeed * minSpeed) return false;
  rig.deckVx = vx;
  rig.deckVz = vz;
  return true;
}
