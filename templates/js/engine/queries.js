// The part of the simulation's engine that casts rays and finds overlaps.

/** @import { Body, Bounds, Events, IdList, RayHitData } from '#sim' */
/** @import { WasmEngine } from './engine.js' */
import { LAYER_MOVING, LAYER_NON_MOVING, NO_BODY, Vec3 } from '#sim';
import { f32 } from './direct.js';

const UNSCALED = new Vec3(1, 1, 1);
const NO_OFFSET = new Vec3(0, 0, 0);

export class Queries {
  #engine;
  #query;
  #anyTree;
  #anyShape;
  #ignored;
  #ray;
  #raySettings;
  #nearest;
  #solidLayers;
  #overlapSettings;
  #overlaps;
  #movingLayer;
  #box;
  #near;
  #awake;

  /** @param {WasmEngine} engine */
  constructor(engine) {
    const { Jolt, wasm } = engine;
    this.#engine = engine;
    this.#query = engine.system.GetNarrowPhaseQuery();
    this.#anyTree = wasm.own(new Jolt.BroadPhaseLayerFilter());
    this.#anyShape = wasm.own(new Jolt.ShapeFilter());
    this.#ignored = wasm.own(new Jolt.IgnoreMultipleBodiesFilter());
    this.#ray = wasm.own(new Jolt.RRayCast());
    this.#raySettings = wasm.own(new Jolt.RayCastSettings());
    this.#raySettings.mBackFaceModeTriangles = Jolt.EBackFaceMode_CollideWithBackFaces;
    this.#nearest = wasm.own(new Jolt.CastRayClosestHitCollisionCollector());
    // What a moving body collides with is everything but triggers.
    const pairs = engine.jolt.GetObjectLayerPairFilter();
    this.#solidLayers = wasm.own(new Jolt.DefaultObjectLayerFilter(pairs, LAYER_MOVING));
    this.#overlapSettings = wasm.own(new Jolt.CollideShapeSettings());
    this.#overlaps = wasm.own(new Jolt.CollideShapeAllHitCollisionCollector());
    this.#movingLayer = wasm.own(new Jolt.DefaultObjectLayerFilter(pairs, LAYER_NON_MOVING));
    this.#box = wasm.own(new Jolt.AABox());
    this.#near = wasm.own(new Jolt.CollideShapeBodyCollectorJS());
    this.#awake = wasm.own(new Jolt.BodyIDVector());
  }

  /** @param {Vec3} from @param {Vec3} along @param {number} ignored @param {RayHitData} out */
  castRay(from, along, ignored, out) {
    const { wasm } = this.#engine;
    const ray = this.#ray;
    const nearest = this.#nearest;
    ray.mOrigin = wasm.rvec3(from);
    ray.mDirection = wasm.vec3(along);
    nearest.Reset();
    if (ignored !== NO_BODY) this.#ignored.IgnoreBody(wasm.id(ignored));
    this.#query.CastRay(
      ray,
      this.#raySettings,
      nearest,
      this.#anyTree,
      this.#solidLayers,
      this.#ignored,
      this.#anyShape,
    );
    this.#ignored.Clear();
    if (!nearest.HadHit()) return false;
    // A light vehicle casts in its step, so no fraction may pass through a call.
    const { Jolt, offsets } = this.#engine;
    const hit = nearest.mHit;
    const fraction = Jolt.HEAPF32[wasm.wordIndex(hit) + offsets.fraction];
    const point = out.point;
    point.x = f32(from.x) + f32(fraction * f32(along.x));
    point.y = f32(from.y) + f32(fraction * f32(along.y));
    point.z = f32(from.z) + f32(fraction * f32(along.z));
    out.fraction = fraction;
    out.body = hit.mBodyID.GetIndexAndSequenceNumber();
    wasm.read(this.#engine.body(out.body).GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, wasm.rvec3(point)), out.normal);
    return true;
  }

  /** @param {Bounds} bounds @param {IdList} found */
  findMoving({ low, high }, found) {
    const { Jolt, wasm, system } = this.#engine;
    const box = this.#box;
    box.mMin = wasm.vec3(low);
    box.mMax = wasm.vec3(high);
    // The broad phase's own boxes may have grown since it was last rebuilt.
    this.#near.AddHit = (address) => {
      const id = Jolt.HEAP32[address >>> 2];
      if (box.OverlapsAABox(wasm.forget(this.#engine.body(id).GetWorldSpaceBounds()))) found.add(id);
    };
    system.GetBroadPhaseQuery().CollideAABox(box, this.#near, this.#anyTree, this.#movingLayer);
  }

  /** @param {IdList} found */
  findAwake(found) {
    const { Jolt, wasm, system } = this.#engine;
    system.GetActiveBodies(Jolt.EBodyType_RigidBody, this.#awake);
    const count = this.#awake.size();
    const first = count && wasm.wordIndex(this.#awake.at(0));
    for (let i = 0; i < count; i++) found.add(Jolt.HEAP32[first + i]);
  }

  /** @param {Body} trigger @param {Events} found */
  findOverlaps(trigger, found) {
    const { Jolt, wasm } = this.#engine;
    const body = this.#engine.body(trigger.id);
    // These are the Go kit's sums. Others round differently, and a body at the edge would enter in another step.
    const origin = Jolt.RMat44.prototype.sRotationTranslation(body.GetRotation(), body.GetPosition());
    this.#overlaps.Reset();
    this.#query.CollideShape(
      trigger.shape.native,
      wasm.vec3(UNSCALED),
      origin.PreTranslated(trigger.shape.native.GetCenterOfMass()),
      this.#overlapSettings,
      wasm.rvec3(NO_OFFSET),
      this.#overlaps,
      this.#anyTree,
      this.#movingLayer,
      this.#ignored,
      this.#anyShape,
    );
    const hits = this.#overlaps.mHits;
    for (let i = 0; i < hits.size(); i++) found.addOverlap(trigger.id, hits.at(i).mBodyID2.GetIndexAndSequenceNumber());
  }
}
