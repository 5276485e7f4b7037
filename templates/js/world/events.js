// Collisions and trigger crossings, gathered during a step and listed after it in id order.

/** @import Jolt from 'jolt-physics' */
/** @import { Core } from './core.js' */
/** @import { Collision } from '#spec/Collision' */
/** @import { TriggerEvent } from '#spec/TriggerEvent' */
import { Vector3 } from 'three';
import { LAYER_MOVING } from '#spec/constants';

/** @typedef {{a: number, b: number, subShape1: number, subShape2: number, collision: Collision}} Touch */
/** A trigger's id and the id of a body inside it. @typedef {[number, number]} Overlap */

/** @param {Overlap} p @param {Overlap} q */
function compareOverlaps(p, q) {
  return p[0] - q[0] || p[1] - q[1];
}

/** @param {Jolt.Vec3} v */
function toVector(v) {
  return new Vector3(v.GetX(), v.GetY(), v.GetZ());
}

/** The mean of a manifold's points, rounded at each operation as the Go kit's C++ rounds it. @param {Jolt.ContactManifold} manifold */
function middleOf(manifold) {
  const { fround } = Math;
  const points = manifold.mRelativeContactPointsOn1;
  const count = points.size();
  const middle = new Vector3();
  for (let axis = 0; axis < 3; axis++) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum = fround(sum + points.at(i).GetComponent(axis));
    middle.setComponent(axis, fround(manifold.mBaseOffset.GetComponent(axis) + fround(sum / count)));
  }
  return middle;
}

/** The velocity of a body's material at a point, rounded as Jolt's GetPointVelocity. @param {Core} core @param {Jolt.Body} body @param {Vector3} at */
function pointVelocity(core, body, at) {
  // The body is locked while its contact is reported, so this must not lock it again.
  return toVector(core.bodyInterface.GetPointVelocity(body.GetID(), core.wasm.rvec3(at.x, at.y, at.z)));
}

export class Events {
  /** @type {Collision[]} */
  collisions = [];
  /** @type {TriggerEvent[]} */
  triggerEvents = [];
  /** What is inside each trigger, sorted. @type {Overlap[]} */
  overlaps = [];
  /** @type {Touch[]} */
  #touches = [];
  #core;
  #query;

  /** @param {Core} core */
  constructor(core) {
    const { Jolt, wasm } = core;
    this.#core = core;
    this.#query = {
      settings: wasm.own(new Jolt.CollideShapeSettings()),
      collector: wasm.own(new Jolt.CollideShapeAllHitCollisionCollector()),
      movingLayer: wasm.own(new Jolt.SpecifiedObjectLayerFilter(LAYER_MOVING)),
      anyBody: wasm.own(new Jolt.BodyFilter()),
    };
    if (!core.options.collisionEvents) return;
    const listener = wasm.own(new Jolt.ContactListenerJS());
    listener.OnContactValidate = () => Jolt.ValidateResult_AcceptAllContactsForThisBodyPair;
    listener.OnContactPersisted = () => {};
    listener.OnContactRemoved = () => {};
    listener.OnContactAdded = (body1, body2, manifold) =>
      this.#touch(
        Jolt.wrapPointer(body1, Jolt.Body),
        Jolt.wrapPointer(body2, Jolt.Body),
        Jolt.wrapPointer(manifold, Jolt.ContactManifold),
      );
    core.system.SetContactListener(listener);
  }

  /** @param {Jolt.Body} body1 @param {Jolt.Body} body2 @param {Jolt.ContactManifold} manifold */
  #touch(body1, body2, manifold) {
    const core = this.#core;
    const { fround } = Math;
    const point = middleOf(manifold);
    const normal = toVector(manifold.mWorldSpaceNormal);
    const v = pointVelocity(core, body2, point).sub(pointVelocity(core, body1, point));
    const speed = -(fround(v.x) * normal.x + fround(v.y) * normal.y + fround(v.z) * normal.z);
    if (speed < core.options.minImpactSpeed || body1.IsSensor() || body2.IsSensor()) return;

    const id1 = body1.GetID().GetIndexAndSequenceNumber();
    const id2 = body2.GetID().GetIndexAndSequenceNumber();
    const inverseMass = this.#inverseMass(id1) + this.#inverseMass(id2);
    const inOrder = id1 < id2;
    point.x += core.origin.x;
    point.z += core.origin.z;
    this.#touches.push({
      a: inOrder ? id1 : id2,
      b: inOrder ? id2 : id1,
      subShape1: manifold.mSubShapeID1.GetValue() >>> 0,
      subShape2: manifold.mSubShapeID2.GetValue() >>> 0,
      collision: {
        bodyA: inOrder ? body1 : body2,
        bodyB: inOrder ? body2 : body1,
        point,
        normal: inOrder ? normal : normal.negate(),
        speed,
        impulse: inverseMass > 0 ? speed / inverseMass : 0,
      },
    });
  }

  /** @param {number} id */
  #inverseMass(id) {
    const mass = this.#core.bodies.ids.get(id)?.recipe.mass ?? 0;
    return mass > 0 ? 1 / mass : 0;
  }

  clear() {
    if (this.collisions.length > 0) this.collisions.length = 0;
    if (this.triggerEvents.length > 0) this.triggerEvents.length = 0;
  }

  /** Lists what the step just taken brought. */
  gather() {
    if (this.#touches.length > 0) this.#gatherCollisions();
    if (this.#core.bodies.triggers.length > 0) this.#gatherCrossings();
  }

  /** Keeps the hardest touch of each pair of bodies. */
  #gatherCollisions() {
    const touches = this.#touches.splice(0);
    touches.sort(
      (p, q) =>
        p.a - q.a ||
        p.b - q.b ||
        q.collision.speed - p.collision.speed ||
        p.subShape1 - q.subShape1 ||
        p.subShape2 - q.subShape2,
    );
    touches.forEach(({ a, b, collision }, i) => {
      if (i === 0 || touches[i - 1].a !== a || touches[i - 1].b !== b) this.collisions.push(collision);
    });
  }

  // A query, unlike a sensor's contacts, still sees a car that has fallen asleep inside.
  #gatherCrossings() {
    const core = this.#core;
    const { settings, collector, movingLayer, anyBody } = this.#query;
    const query = core.system.GetNarrowPhaseQuery();
    /** @type {Overlap[]} */
    const found = [];
    for (const { id, body } of core.bodies.triggers) {
      collector.Reset();
      const [shape, transform, unscaled] = [body.GetShape(), body.GetCenterOfMassTransform(), core.wasm.vec3(1, 1, 1)];
      query.CollideShape(
        shape,
        unscaled,
        transform,
        settings,
        body.GetPosition(),
        collector,
        core.anyTree,
        movingLayer,
        anyBody,
        core.anyShape,
      );
      for (let i = collector.mHits.size() - 1; i >= 0; i--) {
        const inside = collector.mHits.at(i).mBodyID2.GetIndexAndSequenceNumber();
        if (core.bodies.ids.get(inside)) found.push([id, inside]);
      }
    }
    const before = this.overlaps;
    const now = found.sort(compareOverlaps).filter((pair, i) => i === 0 || compareOverlaps(found[i - 1], pair) !== 0);
    for (let i = 0, j = 0; i < before.length || j < now.length; ) {
      const order = i === before.length ? 1 : j === now.length ? -1 : compareOverlaps(before[i], now[j]);
      if (order !== 0) this.#report(order > 0 ? now[j] : before[i], order > 0);
      if (order <= 0) i++;
      if (order >= 0) j++;
    }
    this.overlaps = now;
  }

  /** @param {Overlap} overlap @param {boolean} entered */
  #report(overlap, entered) {
    const [trigger, inside] = overlap.map((id) => this.#core.bodies.ids.get(id));
    if (trigger && inside) this.triggerEvents.push({ trigger: trigger.body, body: inside.body, entered });
  }

  /** Drops the overlaps of a body that is gone. @param {number} id */
  forget(id) {
    if (this.overlaps.length > 0) this.overlaps = this.overlaps.filter((pair) => !pair.includes(id));
  }
}
