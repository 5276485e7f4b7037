// The world's calls that make shapes, make bodies of them, and ask what they meet.

/** @import Jolt from 'jolt-physics' */
/** @import { QuatLike, Vec3Like } from '../options/public.js' */
/** @import { Bodies } from './bodies.js' */
/** @import { Core } from './core.js' */
/** @import { PoseLike } from './motion.js' */
import {
  BoxSize,
  CapsuleSize,
  Combination,
  CompoundParts,
  CylinderSize,
  defaultDynamicBody,
  defaultShapeBody,
  fillPiece,
  GameShape,
  HullData,
  newGameShape,
  PoseData,
  shapeOf,
  ShapeRecipe,
  Vec3,
} from '#sim';
import { must, resultOf, wrongType } from '../native/text.js';
import { isArrayOrTyped, readOptions, readVector } from '../options/read.js';
import { readPose } from './motion.js';

/** @typedef {{ignoreBody?: Jolt.Body | Jolt.BodyID | null}} QueryFilter */

/** @typedef {{shape: Jolt.Shape, position?: Vec3Like, rotation?: QuatLike}} PlacedShape */

/** A list of points as arrays. It may be flat, as a geometry's positions are. @param {any} points */
function listPoints(points) {
  if (!isArrayOrTyped(points)) return points;
  const all = Array.from(points);
  if (typeof all[0] !== 'number') return all.map((p) => (p?.x === undefined ? p : [p.x, p.y, p.z]));
  return Array.from({ length: Math.ceil(all.length / 3) }, (_, i) => all.slice(3 * i, 3 * i + 3));
}

/** The shapes that any world gave out. One may be freed with its last body or its world, but its recipe is always good. @type {WeakMap<object, GameShape>} */
const lent = /* @__PURE__ */ new WeakMap();

/** @param {Core} core @param {Bodies} bodies */
export function shapeCalls(core, bodies) {
  const { sim, engine } = core;
  /** The cache holds it until its first body does, so one that is never used is freed too. @param {keyof ShapeRecipe} kind @param {unknown} size @returns {Jolt.Shape} */
  const lend = (kind, size) => {
    const own = resultOf(newGameShape(Object.assign(new ShapeRecipe(), { [kind]: size })));
    const shape = resultOf(core.live().borrow(own));
    sim.release(shape);
    lent.set(shape.native, own);
    return shape.native;
  };
  /** @param {string} call @param {Jolt.Shape} given */
  const find = (call, given, mayBeMesh = false) => {
    core.live();
    const own = lent.get(given);
    if (own) return own;
    if (!(given instanceof engine.Jolt.Shape) || engine.Jolt.getPointer(given) === 0) {
      throw wrongType(`${call}.shape`, given, 'a Jolt Shape');
    }
    if (!mayBeMesh && given.MustBeStatic()) {
      throw new RangeError(`${call}.shape is a mesh, heightfield or plane, which cannot move`);
    }
    return new GameShape(new ShapeRecipe(), '', () => {
      given.AddRef();
      return shapeOf(given, null);
    });
  };
  /** @param {string} call @param {PoseLike} given */
  const poseOf = (call, given) => {
    const pose = new PoseData();
    pose.rotation.w = 1;
    return readPose(call, given, pose);
  };
  return {
    /** @param {unknown} size */
    box: (size) => lend('box', readOptions('boxShape', size, new BoxSize())),
    /** @param {string} call @param {unknown} size */
    capsule: (call, size) => lend('capsule', readOptions(call, size, new CapsuleSize())),
    /** @param {unknown} size */
    cylinder: (size) => lend('cylinder', readOptions('cylinderShape', size, new CylinderSize())),
    /** @param {unknown} points */
    hull: (points) => lend('hull', readOptions('hullShape', { points: listPoints(points) }, new HullData())),
    /** @param {unknown} parts */
    compound: (parts) => lend('compound', readOptions('compoundShape', parts, new CompoundParts())),
    /** @param {readonly PlacedShape[]} parts */
    combine(parts) {
      const call = 'combineShapes';
      const places = Array.isArray(parts)
        ? parts.map((part) => ({ position: part?.position, rotation: part?.rotation }))
        : parts;
      const all = readOptions(call, { parts: places }, new Combination());
      for (const [i, piece] of all.parts.entries()) must(fillPiece(piece, i, find(call, parts[i]?.shape)));
      return lend('combined', all);
    },
    /** @param {Jolt.Shape} shape @param {unknown} options */
    createDynamic(shape, options) {
      const call = 'createDynamicShape';
      const own = find(call, shape);
      const body = readOptions(call, options, defaultDynamicBody());
      return bodies.made(sim.createDynamicShape(own.recipe, sim.builder(own), body));
    },
    /** @param {'Static' | 'Kinematic' | 'Trigger'} kind @param {Jolt.Shape} shape @param {unknown} options */
    create(kind, shape, options) {
      const call = `create${kind}Shape`;
      const motion = kind === 'Kinematic' ? 'kinematic' : 'static';
      const own = find(call, shape, motion === 'static');
      const body = readOptions(call, options, defaultShapeBody());
      return bodies.made(sim.createShapeBody(own, body, motion, kind === 'Trigger'));
    },
    /** @param {Jolt.Shape} shape @param {PoseLike} from @param {Vec3Like} dir @param {number} maxDist @param {QueryFilter} [filter] */
    cast(shape, from, dir, maxDist, filter) {
      const own = find('castShape', shape);
      const ignored = bodies.ignoredId('castShape', filter?.ignoreBody);
      const pose = poseOf('castShape', from);
      const hit = resultOf(sim.castShape(own, pose, readVector(dir, new Vec3()), maxDist, ignored));
      return hit ? bodies.hitOf(hit) : null;
    },
    /** @param {Jolt.Shape} shape @param {PoseLike} pose @param {QueryFilter} [filter] */
    overlap(shape, pose, filter) {
      const own = find('overlapShape', shape);
      const ignored = bodies.ignoredId('overlapShape', filter?.ignoreBody);
      return resultOf(sim.overlapShape(own, poseOf('overlapShape', pose), ignored)).map((id) => engine.body(id));
    },
  };
}
