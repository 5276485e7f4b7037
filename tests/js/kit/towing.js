import assert from 'node:assert/strict';
import { Object3D, Vector3 } from 'three';
import { TowHitch, TRAILER_DEFAULTS as TRAILER } from '../../../out/js/jolt-towing.js';
import { createHeightfieldRing } from '../../../out/js/jolt-world.js';
import { bodyCount, CRATE, Jolt, near, worldTest, Yard } from './scene.js';

const LEVEL = () => 0;
const hasJockey = (world, { pose }) =>
  world.castRay(new Vector3(1, 0.05, 1.6).applyQuaternion(pose.quaternion).add(pose.position), [-1, 0, 0], 2) !== null;

worldTest('it attaches only near, lined up and slow', (world) => {
  const yard = new Yard(world).drive(60);
  const trailer = new TowHitch(world, yard.car);
  yard.trailer = trailer;
  const canAttachAt = (x, z, yaw) => {
    trailer.place(x, z, yaw, LEVEL);
    return trailer.canAttach();
  };
  assert.deepEqual([canAttachAt(0, -6, 0), trailer.attach()], [false, false]);
  assert.equal(canAttachAt(-1.9, -3, Math.PI / 2), false);
  assert.ok(canAttachAt(0, -5, 0) && trailer.attach() && yard.car.towing);
  assert.equal(new TowHitch(world, yard.car).attach(), false, 'the ball is taken');
});

worldTest('the jockey goes up and down with the hitch, however often', (world) => {
  const yard = new Yard(world).hitch().drive(30);
  for (let round = 0; round < 20; round++) {
    assert.equal(hasJockey(world, yard.trailer), false);
    assert.ok(yard.trailer.canDetach() && yard.trailer.detach() && hasJockey(world, yard.trailer));
    assert.ok(yard.drive(1).trailer.attach());
  }
  assert.equal(yard.drive(120, { throttle: 1 }).trailer.canDetach(), false);
});

worldTest('it rests on its springs, and sleeps with its tractor', (world) => {
  const { car, trailer } = new Yard(world).hitch().drive(300);
  assert.ok(car.asleep && trailer.asleep);
  const [body, axle, left, right] = [0, 1, 2, 3].map(() => new Object3D());
  trailer.applyPoseTo(body, [axle], 0.5);
  trailer.applyPoseTo(body, [left, right], 0.5);
  near(axle.position, { x: 0, y: TRAILER.axleY, z: TRAILER.axleZ }, 0.02);
  near(left.position, axle.position.clone().setX(-TRAILER.wheelX), 1e-3);
  near(body.localToWorld(right.position).y, TRAILER.wheelRadius, 0.01);
});

for (const type of ['swingTwist', 'point']) {
  worldTest(`on a ${type} joint it follows, and lets go of a teleported tractor`, (world) => {
    const yard = new Yard(world).hitch({ constraint: { type } }).drive(120, { throttle: 0.5, steer: 0.5 });
    const { car, trailer } = yard;
    near(trailer.hitchAngle, trailer.pose.yaw - car.pose.yaw);
    assert.ok(trailer.attached && trailer.hitchAngle > 0.05);
    const left = trailer.pose.position.clone();
    car.reset({ x: 200, z: 200 });
    yard.drive(1);
    assert.ok(!trailer.attached && !car.towing);
    near(trailer.pose.position, left, 0.2);
  });
}

worldTest('a restored trailer waits for its ground, and only then starts its time to attach', (world) => {
  const yard = new Yard(world).hitch({ pendingAttachSteps: 5 }).drive(30);
  const { trailer } = yard;
  const save = JSON.parse(JSON.stringify(trailer.save()));
  assert.deepEqual(Object.keys(save), ['x', 'y', 'z', 'qx', 'qy', 'qz', 'qw', 'attached']);
  trailer.place(40, 40, 1, LEVEL);
  assert.ok(trailer.restore(save, LEVEL));
  yard.env = { groundSolidAt: () => false };
  yard.drive(20);
  assert.deepEqual([trailer.attached, trailer.asleep, trailer.save().attached], [false, true, true]);
  near(trailer.pose.position, save);
  yard.env = {};
  assert.ok(yard.drive(1).trailer.attached);
});

worldTest('restore refuses a malformed save, and seats one that is far from the ground', (world) => {
  const { trailer } = new Yard(world).hitch();
  const save = trailer.save();
  for (const bad of [null, undefined, 'x', {}, { ...save, x: null }, { ...save, qw: 0 }])
    assert.equal(trailer.restore(bad, LEVEL), false);
  assert.ok(trailer.attached);
  for (const [y, want] of [
    [-1, TRAILER.parkClearance],
    [7, TRAILER.parkClearance],
    [2, 2],
  ]) {
    trailer.restore({ ...save, y }, LEVEL);
    near(trailer.pose.position.y, want);
  }
});

worldTest('a trailer outlives its tractor, and neither works after dispose', (world) => {
  const { car, trailer } = new Yard(world).hitch();
  assert.throws(() => world.removeBody(car.body), /dispose of that instead/);
  car.dispose();
  car.dispose();
  world.stepOnce((dt) => trailer.update(dt));
  assert.deepEqual([trailer.attached, trailer.attach(), bodyCount(world)], [false, false, 2]);
  assert.throws(() => new TowHitch(world, car), /disposed of/);
  world.dispose();
  trailer.dispose();
  const uses = [
    () => car.update(0.01),
    () => car.pose,
    () => car.flip(),
    () => trailer.save(),
    () => trailer.x,
    () => world.step(1),
    () => world.bodyInterface,
  ];
  for (const use of uses) assert.throws(use, /was disposed of/);
});

worldTest('a parked pair sleeps on when its ground streams out', (world) => {
  const yard = new Yard(world);
  const ring = createHeightfieldRing(world, () => ({ cells: 2, heights: new Float32Array(9) }));
  world.removeBody(yard.ground);
  ring.updateAll([-1, 1].flatMap((x) => [-1, 1].map((z) => ({ x, z }))));
  yard.hitch().drive(300);
  ring.update(5000, 0);
  world.shiftOrigin(500, 0);
  world.pumpRetired();
  assert.ok(yard.drive(30).car.asleep && yard.trailer.asleep);
});

worldTest('a parked car forgets a chunk that streamed out', (world) => {
  const yard = new Yard(world, { spawn: { x: 16, z: 16 } });
  const ring = createHeightfieldRing(world, () => ({ cells: 2, heights: new Float32Array(9) }));
  world.removeBody(yard.ground);
  ring.ensure(16, 16);
  yard.drive(300);
  ring.update(5000, 0);
  world.pumpRetired();
  assert.equal(yard.drive(1).car.telemetry.wheels[0].grounded, false);
  // The chunk's id comes round again after this many bodies.
  for (let i = 0; i < 256; i++) world.removeBody(world.createDynamicBox({ ...CRATE, x: 5000, y: 3 }));
  assert.ok(yard.car.asleep);
});

worldTest("a parked pair's wheels hang while it is held up", (world) => {
  const yard = new Yard(world).hitch().drive(300);
  const drops = () => {
    const [body, carWheel, axle] = [new Object3D(), new Object3D(), new Object3D()];
    yard.car.applyPoseTo(body, [carWheel]);
    yard.trailer.applyPoseTo(null, [axle]);
    return [body.position.y - carWheel.position.y, -axle.position.y];
  };
  const parked = drops();
  yard.car.hold(3);
  yard.env = { groundContact: false };
  yard.drive(2);
  const isHanging = drops().map((drop, i) => drop > parked[i] + 0.02);
  assert.deepEqual(isHanging, [true, true]);
});

worldTest('a parked pair falls when its floor is retired', (world) => {
  const yard = new Yard(world).hitch().drive(300);
  world.retireBody(yard.ground);
  world.pumpRetired();
  assert.ok(yard.drive(30).car.airborne);
});

worldTest('a parked car and trailer ride a ferry', (world) => {
  const yard = new Yard(world, { spawn: { y: 3.7 } });
  const ferry = world.createDynamicBox({ y: 2, hx: 6, hy: 0.5, hz: 20, mass: 1e4 });
  world.bodyInterface.SetMotionType(ferry.GetID(), Jolt.EMotionType_Kinematic, Jolt.EActivation_Activate);
  yard.hitch().trailer.detach();
  const trips = () => [yard.car, yard.trailer].map(({ pose }) => pose.position.z - ferry.GetPosition().GetZ());
  yard.drive(200);
  const before = trips();
  const velocity = new Jolt.Vec3(0, 0, 0);
  for (let step = 0; step < 240; step++) {
    velocity.SetZ(step / 60);
    world.bodyInterface.SetLinearVelocity(ferry.GetID(), velocity);
    yard.drive(1);
  }
  Jolt.destroy(velocity);
  for (const [i, place] of trips().entries()) near(place, before[i], 0.1);
});

worldTest('a rollback over a detach repeats for a held trailer with a load', (world) => {
  const yard = new Yard(world).hitch();
  world.createDynamicBox({ ...CRATE, y: 1.4, z: yard.trailer.z - 0.5, activate: true });
  yard.drive(25).env = { groundContact: false };
  for (let step = 0; step < 20; step++) {
    const before = world.snapshot();
    const hash = yard.drive(1).world.stateHash();
    yard.trailer.detach();
    world.restore(before);
    assert.equal(yard.drive(1).world.stateHash(), hash);
  }
});
