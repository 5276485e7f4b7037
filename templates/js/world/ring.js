// The terrain ring as a game sees it.

/** @import { RingConfig, RingOptions } from '#spec/ring' */
/** @import { JoltWorld } from './world.js' */
import { defaultRingConfig, isOnMap, nil, Vec3 } from '#sim';
import { must, valueError, wrongType } from '../native/text.js';
import { readChunk } from '../options/arrays.js';
import { coreOf } from '../options/world.js';
import { asOptions, readOptions } from '../options/read.js';

/**
 * Gives the heights of chunk (cx, cz), or null while they are not ready.
 * @typedef {(cx: number, cz: number) => {heights: ArrayLike<number>, cells: number} | null | undefined} SamplesFor
 */

/**
 * Streams heightfield colliders around one point or several. Chunk (cx, cz) reaches from
 * (cx, cz) times `chunkSize` to the next. All coordinates are on the map.
 * @param {JoltWorld} world @param {SamplesFor} samplesFor @param {RingOptions} [options]
 */
export function createHeightfieldRing(world, samplesFor, options) {
  const core = coreOf(world, 'createHeightfieldRing');
  if (typeof samplesFor !== 'function') throw wrongType('createHeightfieldRing.samplesFor', samplesFor, 'a function');
  const config = readOptions('createHeightfieldRing', options, defaultRingConfig());
  const ring = core.live().newRing(config, (cx, cz, chunk) => {
    const samples = samplesFor(cx, cz);
    if (!samples) return [false, nil];
    try {
      const { cells, heights } = samples;
      const read = readChunk(`samplesFor(${cx}, ${cz})`, { size: chunk.size, cells, heights });
      chunk.cells = read.cells;
      chunk.heights = read.heights;
      return [true, nil];
    } catch (error) {
      core.ignored('samplesFor', /** @type {Error} */ (error));
      return [false, nil];
    }
  });
  const live = () => {
    core.live();
    if (ring.isClosed) throw new Error('this ring was disposed of');
    return ring;
  };
  /** The simulation's points, which every call reuses. */
  const points = [new Vec3()];
  /** @param {number} index @param {unknown} x @param {unknown} z */
  const setPoint = (index, x, z) => {
    points[index] ??= new Vec3();
    points[index].x = typeof x === 'number' ? x : NaN;
    points[index].z = typeof z === 'number' ? z : NaN;
    return points[index];
  };
  return {
    /** @type {Readonly<RingConfig>} */
    options: asOptions(config),
    /** Once a frame: builds the chunk under the point and the nearest missing ones, and retires the far ones. @param {number} x @param {number} z */
    update(x, z) {
      setPoint(0, x, z);
      points.length = 1;
      must(live().update(points));
    },
    /** `update` for several vehicles: a chunk stays while it is near any of them. @param {readonly {x: number, z: number}[]} given */
    updateAll(given) {
      if (!Array.isArray(given)) throw wrongType('ring.updateAll.points', given, 'an array of {x, z}');
      for (let i = 0; i < given.length; i++) setPoint(i, given[i]?.x, given[i]?.z);
      points.length = given.length;
      must(live().update(points));
    },
    /** Builds the chunk under a point now, and returns whether it is solid. @param {number} x @param {number} z */
    ensure(x, z) {
      must(live().ensure(setPoint(0, x, z)));
      return isOnMap(setPoint(0, x, z)) && ring.has(points[0]);
    },
    /** Whether the chunk under a point is solid. @param {number} x @param {number} z */
    has: (x, z) => live().has(setPoint(0, x, z)),
    /** Destroys a chunk, so that it is sampled afresh when next needed. @param {number} cx @param {number} cz */
    remove(cx, cz) {
      if (!Number.isInteger(cx)) throw valueError('ring.remove.cx', cx, 'a whole number');
      if (!Number.isInteger(cz)) throw valueError('ring.remove.cz', cz, 'a whole number');
      must(live().remove(cx + 0, cz + 0));
    },
    /** Destroys every chunk. A second time does nothing. */
    dispose() {
      if (!ring.isClosed && !core.sim.isClosed) must(ring.close());
    },
  };
}
