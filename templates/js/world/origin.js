// Jolt's positions are float32 and grow coarse far from its origin. The kit speaks map
// coordinates throughout, so the origin can move without the caller noticing.

/** @import { Core } from './core.js' */
import { LAYER_MOVING, MAX_MAP_POSITION } from '#spec/constants';
import { checkNumber } from '../shared/options.js';
import { isInReach } from './bodies.js';

/** @param {Core} core @param {number} x @param {number} z */
export function shiftOrigin(core, x, z) {
  checkNumber('shiftOrigin.x', x, -MAX_MAP_POSITION, MAX_MAP_POSITION);
  checkNumber('shiftOrigin.z', z, -MAX_MAP_POSITION, MAX_MAP_POSITION);
  core.checkIdle('shiftOrigin');
  const { Jolt, wasm, system, bodyInterface, origin } = core;
  const old = { x: origin.x, z: origin.z };
  if (x === old.x && z === old.z) return;

  const ids = new Jolt.BodyIDVector();
  system.GetBodies(ids);
  const moves = Array.from({ length: ids.size() }, (_, i) => {
    const id = wasm.forget(ids.at(i));
    const body = system.GetBodyLockInterfaceNoLock().TryGetBody(id);
    const recipe = core.bodies.ids.get(id.GetIndexAndSequenceNumber())?.recipe;
    // A fixed body goes by where it was put, so that shifts pile no rounding on it.
    if (recipe && recipe.layer !== LAYER_MOVING) return { body, position: recipe.position };
    const local = body.GetPosition();
    return { body, position: [local.GetX() + old.x, local.GetY(), local.GetZ() + old.z] };
  });
  Jolt.destroy(ids);

  core.setOrigin(x, z);
  const stranded = moves.find(({ position }) => !isInReach(core, [position[0], 0, position[2]]));
  if (stranded) {
    core.setOrigin(old.x, old.z);
    throw new RangeError(
      `shiftOrigin(${x}, ${z}) is out of reach of the body at (${stranded.position.join(', ')}); remove that first`,
    );
  }
  for (const { body, position } of moves) {
    // One that has fallen out of the world stays lost.
    if (!isInReach(core, position)) continue;
    bodyInterface.SetPosition(
      body.GetID(),
      wasm.rvec3(position[0] - x, position[1], position[2] - z),
      Jolt.EActivation_DontActivate,
    );
  }
  // A sleeping rig's position was rounded anew, and no update reads it again.
  for (const rig of [...core.vehicles, ...core.trailers]) if (!rig.isAwake()) rig.sense();
}
