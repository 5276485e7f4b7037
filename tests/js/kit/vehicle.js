import assert from 'node:assert/strict';
import { Euler, Object3D, Quaternion, Vector3 } from 'three';
import { SURFACES, VEHICLE_DEFAULTS as CAR, WheeledVehicle } from '../../../out/js/jolt-vehicle.js';
import { DOWN, DT, Jolt, near, worldTest, Yard } from './scene.js';

const objects = (count) => Array.from({ length: count }, () => new Object3D());
const axis = (object, x, y, z) => new Vector3(x, y, z).applyQuaternion(object.quaternion);

function drawn(car, alpha) {
  const [body, ...wheels] = objects(5);
  car.applyPoseTo(body, wheels, alpha);
  return [body, ...wheels];
}

worldTest('each step is drawn from where the last one ended, wheels included', (world) => {
  const yard = new Yard(world).drive(30, { throttle: 1 });
  for (let step = 0; step < 90; step++) {
    const ended = drawn(yard.car, 1);
    yard.drive(1, { throttle: 1, steer: step < 40 ? 1 : -1 });
    const [start, middle, end] = [0, 0.5, 1].map((alpha) => drawn(yard.car, alpha));
    for (const [i, { position, quaternion }] of start.entries()) {
      near(position, ended[i].position);
      near(quaternion.angleTo(ended[i].quaternion), 0, 1e-3);
      near(middle[i].position, position.clone().lerp(end[i].position, 0.5), 1e-3);
      near(middle[i].quaternion.angleTo(quaternion), middle[i].quaternion.angleTo(end[i].quaternion), 1e-3);
    }
    near(end[0].position, yard.car.pose.position);
    near(yard.car.renderFwd, axis(end[0], 0, 0, 1).setY(0).normalize());
  }
});

worldTest('drawn wheels touch the ground, roll forward, and steer right toward -X', (world) => {
  const yard = new Yard(world).drive(180).drive(60, { steer: 1 });
  const [, ...wheels] = drawn(yard.car, 1);
  const corners = [
    [-1, 1],
    [1, 1],
    [-1, -1],
    [1, -1],
  ];
  for (const [i, [x, z]] of corners.entries()) {
    near(wheels[i].position, { x: x * CAR.halfTrack, y: CAR.wheelRadius, z: z * CAR.halfWheelbase }, 0.01);
    near(axis(wheels[i], 1, 0, 0).z, z > 0 ? Math.sin(CAR.maxSteer) : 0, 0.01);
  }
  yard.drive(90, { throttle: 0.4 }).drive(60);
  const [from, to] = [0, 1].map((alpha) => drawn(yard.car, alpha)[3].quaternion);
  const turn = new Euler().setFromQuaternion(from.invert().multiply(to)).x;
  near((turn / DT) * CAR.wheelRadius, yard.car.fwdSpeed, 0.3);
});

worldTest('no frame is drawn along a teleport, or along a shift of the origin', (world) => {
  const yard = new Yard(world).drive(60, { throttle: 1 });
  const before = drawn(yard.car, 0.3);
  world.shiftOrigin(300, -200);
  for (const [i, { position }] of drawn(yard.car, 0.3).entries()) near(position, before[i].position, 1e-3);
  yard.car.place(new Vector3(50, 3, 60), new Quaternion());
  near(drawn(yard.car, 0)[0].position, { x: 50, y: 3, z: 60 });
});

worldTest("modelTransform puts a model's axles on the car's", (world) => {
  const { scale, position } = new WheeledVehicle(world).modelTransform(0.84, 0.24);
  const model = new Object3D();
  model.scale.setScalar(scale);
  model.position.copy(position);
  for (const side of [1, -1]) {
    near(model.localToWorld(new Vector3(0, 0, 0.24 + side * 0.84)), {
      x: 0,
      y: -CAR.restHeight,
      z: side * CAR.halfWheelbase,
    });
  }
});

worldTest('reset, flip and hold leave it upright and still where they say', (world) => {
  const yard = new Yard(world, { heightAt: (x) => x / 10 }).drive(40, { throttle: 1 });
  const { car } = yard;
  const drop = CAR.suspRest + CAR.wheelRadius + CAR.spawnClearance;
  car.reset({ x: 30, z: 5 }, 1);
  near(car.pose.position, { x: 30, y: 3 + drop * Math.hypot(1, 0.1), z: 5 });
  near(car.pose.yaw, 1);
  near(axis(car.pose, 0, 1, 0).x, -0.1 / Math.hypot(1, 0.1));
  assert.equal(car.speed, 0);
  car.place([0, 1, 0], new Quaternion().setFromEuler(new Euler(0, -2, Math.PI, 'YXZ')));
  car.flip();
  near(car.pose.position.y, drop, 1e-3);
  near(axis(car.pose, 0, 1, 0).y, 1);
  near(car.pose.yaw, -2);
  car.hold(7);
  world.step(3 * DT);
  near(car.pose.position.y, 7);
  assert.ok(yard.drive(10).car.pose.position.y < 7);
});

worldTest('with no ground it hangs over heightAt, and one that fell through is put back', (world) => {
  const car = new WheeledVehicle(world, { heightAt: () => 20 });
  const heights = (groundContact) =>
    Array.from({ length: 120 }, () => {
      world.stepOnce((dt) => car.update(dt, { throttle: 1 }, { groundContact }));
      return car.pose.position.y;
    });
  for (const y of heights(false)) near(y, 21, 0.1);
  near(Math.min(...heights(true)), 20 - CAR.fallThrough, 0.3);
});

worldTest('fitChassisBox moves the collider, and not the car or its mass', (world) => {
  const { car } = new Yard(world).drive(10);
  const [position, com] = [car.pose.position.clone(), car.body.GetCenterOfMassPosition().GetZ()];
  car.fitChassisBox(0.8, -1, 4);
  const isCar = (x, z) => world.castRay([x, 5, z], DOWN, 9).body === car.body;
  assert.deepEqual([isCar(0.7, 3.9), isCar(0.9, 0), isCar(0, -1.1)], [true, false, false]);
  near(car.pose.position, position);
  near(car.body.GetCenterOfMassPosition().GetZ(), com);
});

worldTest('a parked car sleeps, and wakes for the throttle or when its ground goes', (world) => {
  const yard = new Yard(world).drive(180);
  const active = () => world.physicsSystem.GetNumActiveBodies(Jolt.EBodyType_RigidBody);
  assert.deepEqual([yard.drive(5, { steer: 1, handbrake: true }).car.asleep, active()], [true, 0]);
  assert.equal(yard.drive(1, { throttle: 0.1 }).car.asleep, false);
  assert.ok(yard.drive(180).car.asleep);
  world.removeBody(yard.ground);
  assert.ok(yard.drive(30).car.airborne);
});

worldTest("a parked car leaves Jolt's step with its engine idling, and returns when its body wakes", (world) => {
  const yard = new Yard(world).drive(120, { throttle: 1 }).drive(900, { handbrake: true });
  const { car } = yard;
  assert.deepEqual([car.constraint.GetEnabled(), car.telemetry.rpm], [false, car.options.minRPM]);
  const height = car.pose.position.y;
  world.bodyInterface.ActivateBody(car.bodyId);
  for (let i = 0; i < 20; i++) world.stepOnce();
  assert.ok(car.constraint.GetEnabled());
  near(car.pose.position.y, height, 0.005);
});

worldTest('cars with equal tuning keep their own spawn, ground and wheels', (world) => {
  const yard = new Yard(world).drive(60, { throttle: 1 });
  const make = (x, options) => new WheeledVehicle(world, { spawn: { x, z: 0 }, ...options });
  make(10).dispose();
  const raised = make(20, { yaw: 1, heightAt: () => 5 });
  const heavy = make(30, { mass: 3000 });
  near(raised.pose.yaw, 1);
  assert.throws(() => Object.assign(raised.options.surfaces.ice, { long: 1 }), TypeError);
  assert.deepEqual(
    raised.wheelContacts.map(({ grounded }) => grounded),
    [false, false, false, false],
  );
  raised.reset();
  near(raised.pose.position.y - heavy.pose.position.y, 5);
  near(1 / heavy.body.GetMotionProperties().GetInverseMass(), 3000, 0.01);
  assert.ok(yard.drive(1).car.wheelContacts.every(({ grounded, x }) => grounded && Math.abs(x) < 2));
});

worldTest("a car's pose is Jolt's own, bit for bit, with any chassis", (world) => {
  const yard = new Yard(world);
  for (const zMax of [2.1, 3.7]) {
    yard.car.fitChassisBox(0.8, -1.3, zMax);
    for (let i = 0; i < 20; i++) {
      const { car } = yard.drive(10, { throttle: 1, steer: 0.7 });
      const own = car.body.GetPosition();
      assert.deepEqual(car.pose.position.toArray(), [own.GetX(), own.GetY(), own.GetZ()]);
    }
  }
});

worldTest("grip is written into Jolt's curves, from a body's surface before the map's", (world) => {
  const yard = new Yard(world, { surfaces: { mud: { long: 0.5, lat: 0.4, wet: 1 } } });
  const peak = (i) =>
    Jolt.castObject(yard.car.constraint.GetWheel(i).GetSettings(), Jolt.WheelSettingsWV).mLongitudinalFriction.GetValue(
      0.06,
    );
  yard.env = { surfaceAt: (x) => (x < 0 ? 'mud' : 'snow'), wetness: 0.9 };
  yard.drive(30);
  // Jolt multiplies it by the slab's friction.
  near(peak(0) * 0.75, 1.2 * 0.5 * (1 - CAR.wetLong));
  assert.deepEqual(
    yard.car.wheelContacts.map(({ surface }) => surface),
    ['mud', 'snow', 'mud', 'snow'],
  );
  world.setBodySurface(yard.ground, 'ice');
  yard.drive(1);
  near(peak(1) * 0.75, 1.2 * SURFACES.ice.long);
});

worldTest('telemetry reads the wheels and the engine into the same objects', (world) => {
  const yard = new Yard(world).drive(180);
  const { car } = yard;
  const parked = car.telemetry;
  near(
    parked.wheels.reduce((sum, { load }) => sum + load, 0),
    CAR.mass * 9.81,
    200,
  );
  for (const [i, wheel] of parked.wheels.entries()) {
    assert.equal(wheel.body, yard.ground);
    near(wheel.point, car.wheelContacts[i], 1e-3);
    near(wheel.normal, { x: 0, y: 1, z: 0 }, 1e-3);
    near(wheel.suspension, 0.68, 0.02);
  }
  yard.drive(150, { throttle: 1, steer: 0.3 });
  assert.equal(car.telemetry, parked);
  assert.ok(parked.rpm > 2 * CAR.minRPM && parked.steerAngle > 0.1 && parked.wheels[0].latSlip > 0);
  assert.ok(parked.wheels[1].load > parked.wheels[0].load, 'the outer wheel bears more');
  near(yard.drive(20, { handbrake: true }).car.telemetry.wheels[3].longSlip, 1, 0.01);
  car.place([0, 30, 0]);
  const [aloft] = yard.drive(2).car.telemetry.wheels;
  assert.deepEqual([aloft.grounded, aloft.load, aloft.body, car.airborne], [false, 0, null, true]);
});

worldTest('input out of range is clamped, and NaN counts as absent with one warning each', (world, warnings) => {
  const yard = new Yard(world).hitch();
  const start = world.snapshot();
  const hashAfter = (input, env) => {
    world.restore(start);
    yard.env = env;
    yard.drive(20, input);
    return world.stateHash();
  };
  const clamped = hashAfter({ throttle: Number.POSITIVE_INFINITY, brake: -3, steer: -9 }, { wetness: 7 });
  assert.equal(clamped, hashAfter({ throttle: 1, steer: -1 }, { wetness: 1 }));
  assert.deepEqual(warnings(), []);

  const nan = Number.NaN;
  const env = { wetness: nan, waterLevelAt: () => nan, surfaceAt: () => 'Ice' };
  assert.equal(hashAfter({ throttle: 1, brake: nan, steer: nan }, env), hashAfter({ throttle: 1 }, {}));
  yard.car.update(nan, null, { groundContact: false, heightAt: () => nan });
  assert.ok(Number.isFinite(drawn(yard.car, nan)[1].position.length()));
  const causes = [
    /wetness is NaN/,
    /brake is NaN/,
    /steer is NaN/,
    /waterLevelAt/,
    /"Ice", want a known surface \(did you mean "ice"/,
    /dt is NaN/,
    /heightAt/,
    /alpha/,
  ];
  const seen = warnings();
  assert.equal(seen.length, causes.length);
  for (const [i, cause] of causes.entries()) assert.match(seen[i], cause);
});

worldTest('a bad option says what is wanted', (world, warnings) => {
  const refuses = (options, name, message) =>
    assert.throws(() => new WheeledVehicle(world, options), { name, message });
  refuses({ maxSteer: 34 }, 'RangeError', /maxSteer is 34.*looks like degrees/);
  refuses({ mass: '1400' }, 'TypeError', /mass is "1400", want a number/);
  refuses({ differentials: [[0, 9, 1]] }, 'RangeError', /right is 9, want below 4/);
  refuses({ defaultSurface: 'Ice' }, 'RangeError', /did you mean "ice"/);
  refuses({ surfaces: { mud: { long: 1, lat: 1 } } }, 'TypeError', /mud\.wet is missing/);
  refuses({ heightAt: () => undefined }, 'RangeError', /heightAt\(0, 0\) is undefined/);
  assert.throws(() => world.createDynamicBox({ hx: 1, hy: 1, hz: 1 }), /mass is missing/);
  new WheeledVehicle(world, { enginTorque: 5 });
  assert.match(warnings()[0], /did you mean "engineTorque"/);
});

worldTest('the frame after a callback threw works', (world) => {
  const yard = new Yard(world).drive(30);
  yard.env = { surfaceAt: () => yard.car.dispose() };
  assert.throws(() => yard.drive(1), /inside a callback/);
  yard.env = {};
  assert.ok(yard.drive(30, { throttle: 1 }).car.speed > 1);
});

worldTest('a pose that is kept stays as it was, and towing cannot be forced', (world) => {
  const yard = new Yard(world);
  const start = yard.car.pose;
  yard.car.towing = true;
  const end = yard.drive(90, { throttle: 1, steer: 1 }).car.pose;
  assert.ok(end.position.distanceTo(start.position) > 2 && end.yaw < start.yaw - 0.2);
  assert.equal(yard.car.towing, false);
});
