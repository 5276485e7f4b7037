// Makes a Jolt system, and knows how much memory its parts take.

/** @import { WorldConfigData } from '#sim' */
/** @import { JoltModule } from './wasm.js' */
import {
  JOLT_VERSION,
  LAYER_COUNT,
  maxBodiesOf,
  maxContactsOf,
  maxPairsOf,
  meets,
  SWEEP_SHARE,
  TREE_COUNT,
  treeOf,
} from '#sim';
import { checksum } from '../native/bytes.js';
import { must } from '../native/text.js';
import { extraStepBytes } from './step.js';
import { heapProblem } from './wasm.js';

/** What `versionOf` finds for jolt-physics 1.0.0, and for its debug build. */
const KNOWN_BUILDS = [1018920159, 390707604];
/** More than a `JoltInterface` takes. */
const INTERFACE_BYTES = 256;

/** jolt-physics does not tell its version, but each release binds another set of calls. @param {JoltModule} Jolt */
export function versionOf(Jolt) {
  const names = Object.keys(Jolt).filter((name) => /^_emscripten_bind_(?!.*Debug)/.test(name));
  const build = checksum(new TextEncoder().encode(names.sort().join())) >>> 2;
  return KNOWN_BUILDS.includes(build) ? JOLT_VERSION : ~build;
}

/**
 * Each new interface replaces Jolt's global factory, and would lose that of a world that is alive. Only destroying an
 * interface frees it, so this destroys an empty one.
 * @param {any} Jolt
 */
function freeFactory(Jolt) {
  const address = Jolt._webidl_malloc(INTERFACE_BYTES);
  Jolt.HEAPU8.fill(0, address, address + INTERFACE_BYTES);
  Jolt.destroy(Jolt.wrapPointer(address, Jolt.JoltInterface));
}

/** @param {JoltModule} Jolt @param {WorldConfigData} config */
export function createInterface(Jolt, config) {
  const bodies = maxBodiesOf(config);
  const pairs = maxPairsOf(config);
  const contacts = maxContactsOf(config);
  // The step's memory, the job system, and the tables that the limits size.
  must(
    heapProblem(Jolt, 12 * 2 ** 20 + extraStepBytes(config) + 160 * bodies + 88 * pairs + 480 * contacts, 'a world'),
  );

  const collides = new Jolt.ObjectLayerPairFilterTable(LAYER_COUNT);
  const trees = new Jolt.BroadPhaseLayerInterfaceTable(LAYER_COUNT, TREE_COUNT);
  for (let layer = 0; layer < LAYER_COUNT; layer++) {
    for (let other = 0; other < LAYER_COUNT; other++) if (meets(layer, other)) collides.EnableCollision(layer, other);
    const tree = new Jolt.BroadPhaseLayer(treeOf(layer));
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
    TREE_COUNT,
    collides,
    LAYER_COUNT,
  );
  freeFactory(Jolt);
  const jolt = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  const physics = jolt.GetPhysicsSystem().GetPhysicsSettings();
  physics.mLinearCastThreshold = SWEEP_SHARE;
  jolt.GetPhysicsSystem().SetPhysicsSettings(physics);
  return jolt;
}
