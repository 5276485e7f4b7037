// Keeps terrain colliders under the vehicles, and nowhere else.

/** @import { BodyRecord } from './bodies.js' */
/** @import { Core } from './core.js' */
/** @import { RingConfig, RingOptions } from '#spec/ring' */
/** @import { JoltWorld } from './world.js' */
import { MAX_MAP_POSITION } from '#spec/constants';
import { RING_RULES } from '#spec/ring';
import { checkInteger, resolveOptions } from '../shared/options.js';
import { isInReach } from './bodies.js';
import { buildHeightfield, resolveChunk } from './heightfield.js';
import { addProp, staticRecipe } from './props.js';

/**
 * Gives the heights of chunk (cx, cz), or null while they are not ready.
 * @typedef {(cx: number, cz: number) => {heights: ArrayLike<number>, cells: number} | null | undefined} SamplesFor
 */

export class Ring {
  disposed = false;
  /** By cx, then cz. Retired chunks stay until they are destroyed. @type {Map<number, Map<number, BodyRecord>>} */
  #columns = new Map();
  /** The same chunks, to walk without an iterator. @type {{cx: number, cz: number, record: BodyRecord}[]} */
  #chunks = [];
  /** What `update` tests, so that it need not make a list in each frame. */
  #onePoint = [{ x: 0, z: 0 }];
  #core;
  #samplesFor;

  /** @param {Core} core @param {SamplesFor} samplesFor @param {RingConfig} options */
  constructor(core, samplesFor, options) {
    this.#core = core;
    this.#samplesFor = samplesFor;
    this.options = options;
    this.fingerprint = core.fingerprint(RING_RULES, options);
    core.rings.push(this);
  }

  check() {
    this.#core.check();
    if (this.disposed) throw new Error('this ring was disposed of');
  }

  /** @param {number} coordinate */
  #chunkOf(coordinate) {
    // Adding 0 turns -0 into 0.
    return Math.floor(coordinate / this.options.chunkSize) + 0;
  }

  /** @param {number} cx @param {number} cz */
  #get(cx, cz) {
    return this.#columns.get(cx)?.get(cz);
  }

  /** @param {number} cx @param {number} cz */
  #isLive(cx, cz) {
    const record = this.#get(cx, cz);
    return record !== undefined && !this.#core.bodies.retired.has(record);
  }

  /** @param {number} x @param {number} z */
  #isUsable(x, z) {
    if (typeof x === 'number' && typeof z === 'number' && Math.max(Math.abs(x), Math.abs(z)) <= MAX_MAP_POSITION)
      return true;
    this.#core.warnOnce('ring point', `the ring was given the point (${x}, ${z}), and skips it`);
    return false;
  }

  /** A chunk's checked samples, or null while they are not ready. @param {number} cx @param {number} cz */
  samples(cx, cz) {
    const core = this.#core;
    const samples = core.callBack(() => this.#samplesFor(cx, cz));
    if (!samples) return null;
    const size = this.options.chunkSize;
    try {
      const chunk = { x: cx * size, z: cz * size, size, cells: samples.cells, heights: samples.heights };
      return resolveChunk(`samplesFor(${cx}, ${cz})`, /** @type {any} */ (chunk), core.options.heightRange);
    } catch (error) {
      core.warnOnce('samplesFor', `${/** @type {Error} */ (error).message}; the chunk counts as not ready`);
      return null;
    }
  }

  /** Makes a chunk solid, and returns whether it is. @param {number} cx @param {number} cz */
  #build(cx, cz) {
    const core = this.#core;
    const existing = this.#get(cx, cz);
    if (existing) {
      core.bodies.retired.delete(existing);
      return true;
    }
    if (!isInReach(core, [cx * this.options.chunkSize, 0, cz * this.options.chunkSize])) {
      core.warnOnce('ring reach', `chunk (${cx}, ${cz}) is too far from the origin to be built; see shiftOrigin`);
      return false;
    }
    const chunk = this.samples(cx, cz);
    // The callback may itself have asked the ring for this chunk.
    if (!chunk || this.#get(cx, cz)) return this.#get(cx, cz) !== undefined;
    const recipe = staticRecipe(chunk, core.options.groundFriction);
    this.adopt(addProp(core, recipe, { kind: 'chunk', cx, cz }, () => buildHeightfield(core, chunk), {}));
    return true;
  }

  /** @param {BodyRecord} record */
  adopt(record) {
    if (record.shape.kind !== 'chunk') return;
    const { cx, cz } = record.shape;
    record.ring = this;
    this.#columns.set(cx, (this.#columns.get(cx) ?? new Map()).set(cz, record));
    this.#chunks.push({ cx, cz, record });
  }

  /** @param {BodyRecord} record */
  forget(record) {
    if (record.shape.kind !== 'chunk') return;
    const column = this.#columns.get(record.shape.cx);
    column?.delete(record.shape.cz);
    if (column?.size === 0) this.#columns.delete(record.shape.cx);
    this.#chunks = this.#chunks.filter((chunk) => chunk.record !== record);
  }

  /** @param {number} x @param {number} z */
  has(x, z) {
    return this.#isUsable(x, z) && this.#isLive(this.#chunkOf(x), this.#chunkOf(z));
  }

  /** @param {number} x @param {number} z */
  ensure(x, z) {
    return this.#isUsable(x, z) && this.#build(this.#chunkOf(x), this.#chunkOf(z));
  }

  /** @param {number} x @param {number} z */
  update(x, z) {
    this.#onePoint[0].x = x;
    this.#onePoint[0].z = z;
    if (!this.#isSettled(this.#onePoint)) this.#change([{ x, z }]);
  }

  /** @param {readonly {x: number, z: number}[]} given */
  updateAll(given) {
    if (!this.#isSettled(given)) this.#change(given);
  }

  /** Whether there is nothing to build or retire, as in most frames. It makes no garbage. @param {readonly {x: number, z: number}[]} points */
  #isSettled(points) {
    const { radius } = this.options;
    for (let i = 0; i < points.length; i++) {
      if (!points[i] || !this.#isUsable(points[i].x, points[i].z)) return false;
      const homeX = this.#chunkOf(points[i].x);
      const homeZ = this.#chunkOf(points[i].z);
      for (let cz = homeZ - radius; cz <= homeZ + radius; cz++) {
        for (let cx = homeX - radius; cx <= homeX + radius; cx++) if (!this.#isLive(cx, cz)) return false;
      }
    }
    for (let i = 0; i < this.#chunks.length; i++) if (this.#isFar(this.#chunks[i], points)) return false;
    return true;
  }

  /** @param {readonly {x: number, z: number}[]} given */
  #change(given) {
    const points = given.filter((point) => this.#isUsable(point?.x, point?.z));
    // A bad point must not cost the vehicle that it stands for its ground.
    if (points.length === given.length) this.#retireFarFrom(points);
    // One chunk that fails must not keep the others from being built.
    /** @type {unknown[] | undefined} */
    let failures;
    const tryBuild = (/** @type {number} */ cx, /** @type {number} */ cz) => {
      try {
        return this.#build(cx, cz);
      } catch (error) {
        failures ??= [error];
        return false;
      }
    };
    for (const { x, z } of points) tryBuild(this.#chunkOf(x), this.#chunkOf(z));
    let budget = this.options.buildsPerFrame;
    for (const { cx, cz } of this.#missingNear(points)) {
      if (budget === 0) break;
      if (!this.#isLive(cx, cz) && tryBuild(cx, cz)) budget--;
    }
    if (failures) throw failures[0];
  }

  /** The unbuilt chunks within `radius` of the points, nearest first. @param {{x: number, z: number}[]} points */
  #missingNear(points) {
    const { radius, chunkSize } = this.options;
    const missing = [];
    for (const { x, z } of points) {
      const homeX = this.#chunkOf(x);
      const homeZ = this.#chunkOf(z);
      for (let cz = homeZ - radius; cz <= homeZ + radius; cz++) {
        for (let cx = homeX - radius; cx <= homeX + radius; cx++) {
          if (this.#isLive(cx, cz)) continue;
          const dx = (cx + 0.5) * chunkSize - x;
          const dz = (cz + 0.5) * chunkSize - z;
          missing.push({ cx, cz, distance: dx * dx + dz * dz });
        }
      }
    }
    return missing.sort((a, b) => a.distance - b.distance);
  }

  /** Whether a chunk is beyond `keepRadius` of every point. @param {{cx: number, cz: number}} chunk @param {readonly {x: number, z: number}[]} points */
  #isFar({ cx, cz }, points) {
    for (let i = 0; i < points.length; i++) {
      const away = Math.max(Math.abs(cx - this.#chunkOf(points[i].x)), Math.abs(cz - this.#chunkOf(points[i].z)));
      if (away <= this.options.keepRadius) return false;
    }
    return true;
  }

  /** @param {{x: number, z: number}[]} points */
  #retireFarFrom(points) {
    const far = this.#chunks.filter((chunk) => this.#isFar(chunk, points)).map(({ record }) => record);
    for (const record of far.sort((a, b) => a.id - b.id)) this.#core.bodies.retired.add(record);
  }

  /** @param {number} cx @param {number} cz */
  remove(cx, cz) {
    checkInteger('ring.remove.cx', cx, -MAX_MAP_POSITION, MAX_MAP_POSITION);
    checkInteger('ring.remove.cz', cz, -MAX_MAP_POSITION, MAX_MAP_POSITION);
    const record = this.#get(cx, cz);
    if (record) this.#core.bodies.remove(record);
  }

  dispose() {
    const core = this.#core;
    if (this.disposed || core.disposed) return;
    core.checkIdle('dispose');
    this.disposed = true;
    for (const record of core.bodies.ids.all()) if (record.ring === this) core.bodies.remove(record);
    core.rings.splice(core.rings.indexOf(this), 1);
  }
}

/**
 * Streams heightfield colliders around one point or several. Chunk (cx, cz) reaches from
 * (cx, cz) times `chunkSize` to the next. All coordinates are on the map.
 * @param {JoltWorld} world @param {SamplesFor} samplesFor @param {RingOptions} [options]
 */
export function createHeightfieldRing(world, samplesFor, options) {
  if (!world?.core) throw new TypeError(`createHeightfieldRing.world is ${world}, want what createJoltWorld returned`);
  if (typeof samplesFor !== 'function')
    throw new TypeError(`createHeightfieldRing.samplesFor is ${samplesFor}, want a function`);
  world.core.check();
  const ring = new Ring(world.core, samplesFor, resolveOptions('createHeightfieldRing', options, RING_RULES));
  const live = () => {
    ring.check();
    return ring;
  };
  return {
    /** @type {Readonly<RingConfig>} */
    options: Object.freeze(ring.options),
    /** Once a frame: builds the chunk under the point and the nearest missing ones, and retires the far ones. @param {number} x @param {number} z */
    update: (x, z) => live().update(x, z),
    /** `update` for several vehicles: a chunk stays while it is near any of them. @param {readonly {x: number, z: number}[]} points */
    updateAll(points) {
      if (!Array.isArray(points)) throw new TypeError(`ring.updateAll.points is ${points}, want an array of {x, z}`);
      live().updateAll(points);
    },
    /** Builds the chunk under a point now, and returns whether it is solid. @param {number} x @param {number} z */
    ensure: (x, z) => live().ensure(x, z),
    /** Whether the chunk under a point is solid. @param {number} x @param {number} z */
    has: (x, z) => live().has(x, z),
    /** Destroys a chunk, so that it is sampled afresh when next needed. @param {number} cx @param {number} cz */
    remove: (cx, cz) => live().remove(cx, cz),
    /** Destroys every chunk. */
    dispose: () => ring.dispose(),
  };
}
