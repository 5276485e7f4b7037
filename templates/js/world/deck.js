// A deck is a moving body that a rig stands on, such as a ferry.

/** @import { Rig } from './rig.js' */
/** @import { RigWheel } from './rig-wheel.js' */
import { LAYER_MOVING } from '#spec/constants';
import { NO_BODY } from './wasm.js';

/** The id of the body that all the wheels that are down stand on, if there is one. @param {Rig} rig */
function deckId({ core, firstRow, wheelCount }) {
  let found = NO_BODY;
  for (let row = firstRow; row < firstRow + wheelCount; row++) {
    const id = core.wheelTable.bodyId(row);
    if (id === NO_BODY) continue;
    if (found !== NO_BODY && found !== id) return NO_BODY;
    found = id;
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
  const id = deckId(rig);
  if (id === NO_BODY || (bodies.ids.get(id)?.recipe.layer ?? LAYER_MOVING) !== LAYER_MOVING) return false;
  const point = deckPoint(rig);
  if (!rig.isInReach(point)) return false;
  const wheel = /** @type {RigWheel} */ (rig.wheels.find(({ grounded }) => grounded));
  const at = wasm.rvec3(point[0] - origin.x, point[1], point[2] - origin.z);
  const velocity = bodyInterface.GetPointVelocity(wheel.jolt.GetContactBodyID(), at);
  const vx = velocity.GetX();
  const vz = velocity.GetZ();
  if (vx * vx + vz * vz <= minSpeed * minSpeed) return false;
  rig.deckVx = vx;
  rig.deckVz = vz;
  return true;
}
