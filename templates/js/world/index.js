// A Jolt world for driving games: a fixed step, body helpers, streamed terrain, rays, events and snapshots.
// It takes the caller's jolt-physics module, and draws nothing.

export { atan2, cos, LAYER_MOVING, LAYER_NON_MOVING, noise, sin } from '#sim';
export { RING_DEFAULTS } from '#spec/ring';
export { WORLD_DEFAULTS } from '#spec/world';
export { heightfieldGeometry } from '../three/heightfield.js';
export { createDriver } from './driver.js';
export { Character } from './character.js';
export { BodyJoint } from './joint.js';
export { createLevel } from './level.js';
export { createHeightfieldRing } from './ring.js';
export { createJoltWorld } from './world.js';
