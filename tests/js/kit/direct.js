// A game that also works directly on Jolt.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../../out/js/jolt-world.js';
import { bodyCount, CRATE, idOf, Jolt, near, RAMP, sample, worldTest, Yard } from './scene.js';

/** Returns what removes the hinge again. A null first body is the world. */
function addHinge(world, first, second) {
  const settings = new Jolt.HingeConstraintSettings();
  const none = new Jolt.BodyID(-1);
  const hinge = world.bodyInterface.CreateConstraint(settings, first?.GetID() ?? none, second.GetID());
  world.physicsSystem.AddConstraint(hinge);
  for (const made of [settings, none]) Jolt.destroy(made);
  return () => world.physicsSystem.RemoveConstraint(hinge);
}

function addCharacter(world, x) {
  const settings = new Jolt.CharacterVirtualSettings();
  settings.mShape = new Jolt.SphereShape(0.5);
  const at = new Jolt.RVec3(x, 1, 0);
  const character = new Jolt.CharacterVirtual(settings, at, Jolt.Quat.prototype.sIdentity(), world.physicsSystem);
  for (const made of [settings, at]) Jolt.destroy(made);
  return character;
}

worldTest('nothing is removed from under a hinge, and a refusal changes nothing', (world) => {
  const yard = new Yard(world).hitch();
  const crate = world.createDynamicBox({ ...CRATE, x: 9, y: 0.5 });
  const before = world.snapshot();
  const hash = world.stateHash();
  const hinges = [addHinge(world, crate, yard.car.body), addHinge(world, crate, yard.trailer.body)];
  assert.notEqual(world.stateHash(), hash);
  for (const call of [() => yard.car.dispose(), () => yard.trailer.dispose(), () => world.removeBody(crate)]) {
    assert.throws(call, /in use: remove its HingeConstraint first/);
  }
  assert.throws(() => world.snapshot(), /a HingeConstraint/);
  assert.throws(() => world.restore(before), /a HingeConstraint/);
  for (const remove of hinges) remove();
  assert.equal(world.stateHash(), hash);
  assert.ok(yard.trailer.attached);
  world.restore(before);
  yard.car.dispose();
  assert.equal(bodyCount(world), 3);
});

worldTest('a chunk under a hinge outlasts its ring’s calls, and streams out once it is free', (world) => {
  const ring = createHeightfieldRing(world, (cx, cz) => sample(() => 0, cx, cz, 64, 4), { chunkSize: 64 });
  for (const x of [-9, 9]) ring.ensure(x, 9);
  const chunk = world.castRay([9, 1, 9], [0, -1, 0], 2).body;
  const remove = addHinge(world, chunk, world.createDynamicBox({ ...CRATE, x: 9, y: 2, z: 9 }));
  for (const call of [() => ring.remove(0, 0), ring.dispose]) assert.throws(call, /HingeConstraint/);
  assert.ok(ring.has(-9, 9) && ring.has(9, 9));
  ring.updateAll([]);
  assert.equal(world.pumpRetired(9), 0);
  assert.equal(bodyCount(world), 2);
  remove();
  world.pumpRetired();
  assert.equal(bodyCount(world), 1);
});

worldTest('a snapshot has the order of constraints that a removed hinge left', (world) => {
  const yard = new Yard(world);
  const remove = addHinge(world, yard.ground, world.createDynamicBox({ ...CRATE, x: 30, y: 2 }));
  const cars = [6, 12].map((x) => new WheeledVehicle(world, { spawn: { x }, mass: 100 * x }));
  remove();
  for (let i = 0; i < 60; i++) world.stepOnce((dt) => cars[0].update(dt, { throttle: 1 }));
  const other = createJoltWorld(Jolt, world.options);
  other.restore(world.snapshot());
  for (let i = 0; i < 20; i++) for (const each of [world, other]) each.stepOnce();
  assert.equal(other.stateHash(), world.stateHash());
  other.dispose();
});

worldTest('a mass, a motion type and a damping are hashed and restored', (world) => {
  const yard = new Yard(world);
  const crate = world.createDynamicBox({ ...CRATE, x: 9, y: 3 });
  const setType = (type) => world.bodyInterface.SetMotionType(crate.GetID(), type, Jolt.EActivation_DontActivate);
  const states = [];
  for (const change of [
    () => {},
    () => crate.GetMotionProperties().ScaleToMass(77),
    () => yard.car.body.GetMotionProperties().ScaleToMass(900),
    () => crate.GetMotionProperties().SetLinearDamping(2),
    () => setType(Jolt.EMotionType_Kinematic),
    () => setType(Jolt.EMotionType_Static),
  ]) {
    change();
    states.push([world.snapshot(), world.stateHash()]);
  }
  assert.equal(new Set(states.map(([, hash]) => hash)).size, states.length);
  for (const [bytes, hash] of states) {
    world.restore(bytes);
    assert.equal(world.stateHash(), hash);
  }
  const id = idOf(crate);
  world.removeBody(crate);
  world.restore(states[4][0]);
  assert.ok(world.bodyById(id).IsKinematic());
  world.restore(states[1][0]);
  near(1 / world.bodyById(id).GetMotionProperties().GetInverseMass(), 77);
  world.bodyInterface.SetMotionType(yard.car.bodyId, Jolt.EMotionType_Kinematic, Jolt.EActivation_Activate);
  assert.throws(() => world.snapshot(), /motion type of vehicle 1/);
});

worldTest('a layer, a motion quality and a static body’s friction are hashed and restored', (world) => {
  const yard = new Yard(world);
  const crate = world.createDynamicBox({ ...CRATE, x: 9, y: 3 });
  const bodies = world.bodyInterface;
  const states = [];
  for (const change of [
    () => {},
    () => yard.ground.SetFriction(0.25),
    () => yard.ground.SetRestitution(0.5),
    () => bodies.SetMotionQuality(yard.car.bodyId, Jolt.EMotionQuality_LinearCast),
    () => bodies.SetMotionQuality(crate.GetID(), Jolt.EMotionQuality_Discrete),
    () => bodies.SetObjectLayer(crate.GetID(), 0),
    () => bodies.SetMotionType(crate.GetID(), Jolt.EMotionType_Static, Jolt.EActivation_DontActivate),
  ]) {
    change();
    states.push([world.snapshot(), world.stateHash()]);
  }
  assert.equal(new Set(states.map(([, hash]) => hash)).size, states.length);
  for (const i of [0, 6, 2, 5, 3, 4, 1]) {
    world.restore(states[i][0]);
    assert.equal(world.stateHash(), states[i][1]);
  }
  assert.deepEqual([yard.ground.GetFriction(), yard.ground.GetRestitution()], [0.25, 0]);
  assert.equal(bodies.GetMotionQuality(crate.GetID()), Jolt.EMotionQuality_LinearCast);
});

worldTest('a shape or a sensor that was set directly stops snapshots, and is named', (world) => {
  const crate = world.createDynamicBox(CRATE);
  const [before, hash] = [world.snapshot(), world.stateHash()];
  crate.SetIsSensor(true);
  assert.throws(() => world.snapshot(), /whether it is a sensor/);
  crate.SetIsSensor(false);
  world.bodyInterface.SetShape(crate.GetID(), new Jolt.SphereShape(1), false, Jolt.EActivation_DontActivate);
  assert.notEqual(world.stateHash(), hash);
  for (const call of [() => world.snapshot(), () => world.restore(before)]) {
    assert.throws(call, new RegExp(`body ${idOf(crate)}: it has another shape`));
  }
  world.removeBody(crate);
  world.restore(before);
  assert.equal(world.stateHash(), hash);
});

worldTest('a character moves with its own world’s origin, and stops snapshots while it lives', (world) => {
  const other = createJoltWorld(Jolt, world.options);
  const [own, foreign] = [addCharacter(world, 5), addCharacter(other, 5)];
  world.shiftOrigin(100, 0);
  assert.deepEqual([own.GetPosition().GetX(), foreign.GetPosition().GetX()], [-95, 5]);
  assert.throws(() => world.snapshot(), /a Character/);
  Jolt.destroy(own);
  world.snapshot();
  foreign.AddRef();
  foreign.Release();
  other.snapshot();
  other.dispose();
});

worldTest('a shift that cannot move an anchor is refused', (world) => {
  const crate = world.createDynamicBox(CRATE);
  addHinge(world, null, crate);
  assert.throws(() => world.shiftOrigin(100, 0), /HingeConstraint that is fixed to the world/);
  assert.deepEqual([world.origin.x, crate.GetPosition().GetX()], [0, 0]);
});

worldTest('a game’s contact listener and `collisions` both hear a contact', { collisionEvents: true }, (world) => {
  const listener = new Jolt.ContactListenerJS();
  let [heard, listed] = [0, 0];
  listener.OnContactAdded = () => heard++;
  listener.OnContactValidate = () => Jolt.ValidateResult_AcceptContact;
  listener.OnContactPersisted = listener.OnContactRemoved = () => {};
  world.physicsSystem.SetContactListener(listener);
  world.createStaticBox({ y: -1, hx: 9, hy: 1, hz: 9 });
  world.createDynamicBox({ ...CRATE, y: 2, activate: true });
  for (let i = 0; i < 40; i++) {
    world.stepOnce();
    listed += world.collisions.length;
  }
  assert.deepEqual([heard, listed], [1, 1]);
  Jolt.destroy(listener);
});

test('a snapshot is refused by any other build of jolt-physics', () => {
  const builds = [Jolt, ...['A', 'B'].map((name) => ({ ...Jolt, [`_emscripten_bind_${name}`]: () => {} }))];
  const worlds = builds.map((build) => createJoltWorld(build, { maxBodyPairs: 64, maxContactConstraints: 64 }));
  for (const from of worlds) {
    for (const to of worlds) {
      if (from === to) to.restore(from.snapshot());
      else assert.throws(() => to.restore(from.snapshot()), /build \d+ of jolt-physics, which is not 1.0.0/);
    }
  }
  for (const world of worlds) world.dispose();
});

worldTest('a bad mesh warns if nothing waits for it, and otherwise only rejects', async (world, takeWarnings) => {
  const bad = { ...RAMP, friction: -1 };
  const turn = () => new Promise(setImmediate);
  await assert.rejects(async () => await world.createStaticMeshQueued(bad), /friction/);
  await assert.rejects(Promise.all([world.createStaticMeshQueued(bad)]), /friction/);
  await turn();
  assert.deepEqual(takeWarnings(), []);
  world.createStaticMeshQueued(bad);
  world.createStaticMeshQueued({ ...RAMP, x: 5e6 });
  world.pumpMeshQueue();
  await turn();
  assert.match(takeWarnings().join('\n'), /^.*friction is -1.*\n.*position is.*$/);
});
