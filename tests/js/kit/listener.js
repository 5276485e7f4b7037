// A game that sets its own contact listener on Jolt.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { Character, createHeightfieldRing, createJoltWorld } from '../../../out/js/jolt-world.js';
import { CRATE, Jolt, printed, sample, Yard } from './scene.js';

/** Calls back at the first contact of a step, and drives on. */
function hashAfter(call, collisionEvents = false) {
  const world = createJoltWorld(Jolt, { maxBodyPairs: 1024, maxContactConstraints: 1024, collisionEvents });
  const yard = new Yard(world).hitch();
  const weight = world.createDynamicBox({ ...CRATE, x: 30, y: 9, activate: true });
  const scene = {
    ...yard,
    ball: world.sphereShape(1),
    crate: world.createDynamicBox({ ...CRATE, x: 20, y: 0.5, activate: true }),
    joint: world.createJoint({ type: 'hinge', a: weight, point: [29, 9, 0], axis: [0, 0, 1] }),
    person: new Character(world, { spawn: { x: -10, z: 0 } }),
    ring: createHeightfieldRing(world, (cx, cz) => sample(() => -9, cx, cz, 64, 4), { chunkSize: 64 }),
  };
  const listener = new Jolt.ContactListenerJS();
  let [calls, thrown] = [0, null];
  listener.OnContactAdded = () => calls++ || call(scene);
  listener.OnContactValidate = () => Jolt.ValidateResult_AcceptContact;
  listener.OnContactPersisted = listener.OnContactRemoved = () => {};
  world.physicsSystem.SetContactListener(listener);
  try {
    yard.drive(1, { throttle: 1 });
  } catch (error) {
    thrown = error;
  }
  assert.ok(calls > 0);
  const hash = yard.drive(20, { throttle: 1 }).world.stateHash();
  world.dispose();
  Jolt.destroy(listener);
  assert.deepEqual(printed.splice(0), []);
  return { hash, thrown };
}

test('a listener may read the world, but its changes and queries are refused', () => {
  const changed = hashAfter(({ world, car, trailer, ball, crate, joint, person, ring }) => {
    assert.ok(car.speed >= 0 && world.bodyPose(crate).position.x === 20);
    for (const call of [
      () => car.dispose(),
      () => car.flip(),
      () => car.reset({ x: 50, z: 0 }),
      () => car.retune({ mass: 900 }),
      () => car.fitChassisBox(1, -2, 2),
      () => trailer.detach(),
      () => trailer.place(9, 9, 0),
      () => joint.dispose(),
      () => joint.setMotor(null),
      () => person.place({ x: 0, z: 9 }),
      () => ring.update(0, 0),
      () => new WheeledVehicle(world, { spawn: { x: 50, z: 0 } }),
      () => world.createDynamicBox(CRATE),
      () => world.removeBody(crate),
      () => world.applyImpulse(crate, [0, 99, 0]),
      () => world.castRay([0, 9, 0], [0, -1, 0], 20),
      () => world.castShape(ball, { position: [0, 9, 0] }, [0, -1, 0], 20),
      () => world.overlapShape(ball, { position: [0, 1, 0] }),
      () => world.setBodySurface(crate, 'ice'),
      () => car.setDetail('light'),
      () => world.shiftOrigin(100, 0),
      () => world.snapshot(),
      () => world.dispose(),
    ]) {
      assert.throws(call, /a contact listener cannot make this call/, String(call));
    }
  });
  assert.ifError(changed.thrown);
  assert.equal(changed.hash, hashAfter(() => {}).hash);
});

for (const hasEvents of [false, true]) {
  test(`a listener's throw comes after a whole step, with collisionEvents ${hasEvents}`, () => {
    const { hash, thrown } = hashAfter(() => assert.fail('oops'), hasEvents);
    assert.equal(thrown.message, 'oops');
    assert.equal(hash, hashAfter(() => {}, hasEvents).hash);
  });
}

test('a listener may retire a body', () => {
  let left = 0;
  const { thrown } = hashAfter(({ world, crate }) => {
    world.retireBody(crate);
    left = world.core.sim.countRetired();
  });
  assert.ifError(thrown);
  assert.equal(left, 1);
});
