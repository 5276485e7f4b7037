// Makes a Jolt system, and knows how much memory its parts take.

/** @import { WorldConfigData } from '#sim' */
/** @import { JoltModule } from './wasm.js' */
import {
  DEFAULT_MAX_BODY_PAIRS,
  DEFAULT_MAX_CONTACTS,
  LAYER_MOVING,
  LAYER_NON_MOVING,
  LAYER_TRIGGER,
  maxBodiesOf,
} from '#sim';
import { must } from '../native/text.js';
import { heapProblem } from './wasm.js';

/** A step works in a fixed 10 MiB. This is what its queue of body pairs leaves, and what the rest take at most. */
const STEP_BYTES = 10 * 2 ** 20 - 2 ** 17;
const STEP_BYTES_PER_CONTACT = 864;
const STEP_BYTES_PER_MOVER = 40;

/** @param {JoltModule} Jolt @param {WorldConfigData} config */
export function createInterface(Jolt, config) {
  const bodies = maxBodiesOf(config);
  const pairs = config.maxBodyPairs ?? DEFAULT_MAX_BODY_PAIRS;
  const contacts = config.maxContactConstraints ?? DEFAULT_MAX_CONTACTS;
  // The fixed temp allocator, the job system, and the tables that the limits size.
  must(heapProblem(Jolt, 12 * 2 ** 20 + 160 * bodies + 88 * pairs + 480 * contacts, 'a world'));

  const layers = LAYER_TRIGGER + 1;
  const collides = new Jolt.ObjectLayerPairFilterTable(layers);
  collides.EnableCollision(LAYER_NON_MOVING, LAYER_MOVING);
  collides.EnableCollision(LAYER_MOVING, LAYER_MOVING);
  const trees = new Jolt.BroadPhaseLayerInterfaceTable(layers, layers);
  for (let layer = 0; layer < layers; layer++) {
    const tree = new Jolt.BroadPhaseLayer(layer);
    trees.MapObjectToBroadPhaseLayer(layer, tree);
    Jolt.destroy(tree);
  }
  const settings = new Jolt.JoltSettings();
  settings.mMaxBodies = bodies;
  settings.mMaxBodyPairs = pairs;
  settings.mMaxContactConstraints = contacts;
  settings.mMaxWorkerThreads = config.workerThreads;
  // The interface takes over the three tables.
  settings.mObjectLayerPairFilter = collides;
  settings.mBroadPhaseLayerInterface = trees;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    trees,
    layers,
    collides,
    layers,
  );
  const jolt = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  return jolt;
}

/**
 * Refuses so many dynamic bodies and constraints that a step with all of them awake would abort the module.
 * @param {WorldConfigData} config @param {number} movers
 */
export function stepMemoryProblem(config, movers) {
  const contacts = config.maxContactConstraints ?? DEFAULT_MAX_CONTACTS;
  const limit = Math.floor((STEP_BYTES - contacts * STEP_BYTES_PER_CONTACT) / STEP_BYTES_PER_MOVER);
  if (movers <= limit) return null;
  return new RangeError(
    `jolt-physics can step ${limit} dynamic bodies with a maxContactConstraints of ${contacts}; lower that or remove bodies`,
  );
}
