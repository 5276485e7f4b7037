// The simulation's `BodyEngine`. A world makes it when it first needs it.

/** @import Jolt from 'jolt-physics' */
/** @import { BodyEngine, EngineBodyJoint, HullPointData, JointPlan, PoseData, ShapeHits } from '#sim' */
/** @import { WasmEngine } from './engine.js' */
import { LAYER_MOVING, Vec3 } from '#sim';
import { WasmBodyJoint } from './body-joint.js';
import { setInverseInertia } from './properties.js';

/** @implements {BodyEngine} */
export class WasmBodyEngine {
  #engine;
  #query;
  #filters;
  #one;
  #zero;
  #spin;
  #castSettings;
  #casts;
  #overlapSettings;
  #overlaps;

  /** @param {WasmEngine} engine */
  constructor(engine) {
    const { Jolt, wasm } = engine;
    this.#engine = engine;
    this.#query = engine.system.GetNarrowPhaseQuery();
    this.#filters = /** @type {const} */ ([
      wasm.own(new Jolt.BroadPhaseLayerFilter()),
      wasm.own(new Jolt.DefaultObjectLayerFilter(engine.jolt.GetObjectLayerPairFilter(), LAYER_MOVING)),
      wasm.own(new Jolt.BodyFilter()),
      wasm.own(new Jolt.ShapeFilter()),
    ]);
    this.#one = wasm.own(new Jolt.Vec3(1, 1, 1));
    this.#zero = wasm.own(new Jolt.RVec3(0, 0, 0));
    this.#spin = wasm.own(new Jolt.Vec3(0, 0, 0));
    this.#castSettings = wasm.own(new Jolt.ShapeCastSettings());
    this.#castSettings.mUseShrunkenShapeAndConvexRadius = this.#castSettings.mReturnDeepestPoint = true;
    this.#casts = wasm.own(new Jolt.CastShapeAllHitCollisionCollector());
    this.#overlapSettings = wasm.own(new Jolt.CollideShapeSettings());
    this.#overlaps = wasm.own(new Jolt.CollideShapeAllHitCollisionCollector());
  }

  /** @param {number} halfHeight @param {number} radius */
  newCapsule(halfHeight, radius) {
    const { Jolt } = this.#engine;
    return this.#engine.keep(halfHeight > 0 ? new Jolt.CapsuleShape(halfHeight, radius) : new Jolt.SphereShape(radius));
  }

  /** @param {HullPointData[]} points @param {number} rounding */
  newHull(points, rounding) {
    const { Jolt, wasm } = this.#engine;
    const settings = new Jolt.ConvexHullShapeSettings();
    const list = wasm.forget(settings.mPoints);
    for (const { x, y, z } of points) list.push_back(wasm.vec3(new Vec3(x, y, z)));
    settings.mMaxConvexRadius = rounding;
    return this.#engine.create(settings, 'the hull');
  }

  /** @param {number} id @param {Vec3} velocity @param {Vec3} spin */
  setMotion(id, velocity, spin) {
    const { bodies, wasm } = this.#engine;
    bodies.SetLinearAndAngularVelocity(wasm.id(id), wasm.vec3(velocity), wasm.fill(this.#spin, spin));
  }

  /** @param {number} id @param {number} friction */
  setFriction(id, friction) {
    this.#engine.body(id).SetFriction(friction);
  }

  /** @param {number} id @param {number} restitution */
  setRestitution(id, restitution) {
    this.#engine.body(id).SetRestitution(restitution);
  }

  /** @param {number} id @param {Vec3} inverse */
  setInverseInertia(id, inverse) {
    setInverseInertia(this.#engine, this.#engine.body(id), inverse);
  }

  /** Where a shape's centre of mass is. @param {Jolt.Shape} shape @param {PoseData} pose */
  #place(shape, { position, rotation }) {
    const { Jolt, wasm } = this.#engine;
    const origin = Jolt.RMat44.prototype.sRotationTranslation(wasm.quat(rotation), wasm.rvec3(position));
    return origin.PreTranslated(shape.GetCenterOfMass());
  }

  /** @param {Jolt.Shape} shape @param {PoseData} pose @param {Vec3} along @param {ShapeHits} found */
  castShape(shape, pose, along, found) {
    const { Jolt, wasm, direct, offsets } = this.#engine;
    const { position } = pose;
    // A character casts in every step, so the cast gets no wrapper, and no fraction passes through a call.
    const start = Jolt.getPointer(this.#place(shape, pose));
    /** @type {any} */
    const cast = direct.newCast(
      Jolt.getPointer(shape),
      Jolt.getPointer(this.#one),
      start,
      Jolt.getPointer(wasm.vec3(along)),
    );
    const filters = this.#filters;
    this.#casts.Reset();
    this.#query.CastShape(
      cast,
      this.#castSettings,
      wasm.rvec3(position),
      this.#casts,
      filters[0],
      filters[1],
      filters[2],
      filters[3],
    );
    direct.freeCast(cast);
    const hits = this.#casts.mHits;
    for (let i = 0; i < hits.size(); i++) {
      const given = hits.at(i);
      const fraction = Jolt.HEAPF32[wasm.wordIndex(given) + offsets.castFraction];
      if (Number.isNaN(fraction)) continue;
      const hit = found.add(given.mBodyID2.GetIndexAndSequenceNumber());
      hit.subShape = Jolt.HEAPU32[wasm.wordIndex(given.mSubShapeID2)];
      hit.fraction = fraction;
      const point = wasm.read(given.mContactPointOn2, hit.point);
      point.x = Math.fround(Math.fround(position.x) + point.x);
      point.y = Math.fround(Math.fround(position.y) + point.y);
      point.z = Math.fround(Math.fround(position.z) + point.z);
      const normal = wasm.read(given.mPenetrationAxis.NormalizedOr(/** @type {any} */ (this.#zero)), hit.normal);
      normal.x = 0 - normal.x;
      normal.y = 0 - normal.y;
      normal.z = 0 - normal.z;
    }
  }

  /** @param {Jolt.Shape} shape @param {PoseData} pose @param {ShapeHits} found */
  overlapShape(shape, pose, found) {
    const at = this.#place(shape, pose);
    this.#overlaps.Reset();
    this.#query.CollideShape(shape, this.#one, at, this.#overlapSettings, this.#zero, this.#overlaps, ...this.#filters);
    const hits = this.#overlaps.mHits;
    for (let i = 0; i < hits.size(); i++) found.add(hits.at(i).mBodyID2.GetIndexAndSequenceNumber());
  }

  /** @param {JointPlan} plan @returns {[EngineBodyJoint, null]} */
  addJoint(plan) {
    return [new WasmBodyJoint(this.#engine, plan), null];
  }
}
