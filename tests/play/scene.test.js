// Drives the scene's simulation in Node, further than a browser test can afford to.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { VEHICLE_PRESETS } from 'joltgen/vehicle';
import { TRAILER_PRESETS } from 'joltgen/towing';
import { Box3, Scene, Vector3 } from 'three';
import { Game } from '../../internal/play/scene/game.js';
import { RAMP, roadX, roadY, VALLEY } from '../../internal/play/scene/land.js';
import { carModel } from '../../internal/play/scene/models/car.js';
import { trailerModel } from '../../internal/play/scene/models/trailer.js';
import { Playground } from '../../internal/play/scene/scenery/playground.js';
import { Terrain } from '../../internal/play/scene/scenery/terrain.js';

globalThis.self = {};
await import('../../internal/play/scene/scenery/terrain-worker.js');
const Jolt = await initJolt();

/** The worker's own code runs in this thread, one chunk for each step. */
function start(t) {
  const scene = new Scene();
  const asked = [];
  const worker = { postMessage: (data) => asked.push(data) };
  const game = new Game(Jolt, new Terrain(scene, worker, 60), new Playground(scene));
  t.after(() => game.world.dispose());
  const step = (input) => {
    self.postMessage = (data) => worker.onmessage({ data });
    if (asked.length > 0) self.onmessage({ data: asked.shift() });
    game.advance(1 / 60, input);
  };
  const run = (steps, input) => {
    for (let i = 0; i < steps; i++) step(input);
  };
  run(60);
  return { game, scene, step, run };
}

test('the road can be towed along past an origin shift, and what is behind is freed', (t) => {
  const { game, scene, step, run } = start(t);
  game.toggleHitch();
  const atStart = { objects: scene.children.length, bodies: game.world.physicsSystem.GetNumBodies() };
  for (let steps = 0; game.car.pose.position.z < 2200; steps++) {
    const { position, yaw } = game.car.pose;
    const { x, y, z } = position;
    assert.ok(steps < 9000 && Math.abs(x - roadX(z)) < 6 && Math.abs(y - roadY(z) - 1) < 1, `lost at ${x}, ${y}, ${z}`);
    step({ throttle: game.car.speed < 21 ? 1 : 0, steer: 2.5 * (yaw - Math.atan2(roadX(z + 14) - x, 14)) });
  }
  assert.ok(game.trailer.attached && game.world.origin.z > 1500);
  assert.ok(scene.children.length < atStart.objects + 10);
  assert.ok(game.world.physicsSystem.GetNumBodies() < atStart.bodies + 20);

  game.restart();
  run(120);
  assert.ok(Math.abs(game.car.pose.position.y - VALLEY - 1) < 0.2 && game.trailer.canAttach());
});

test('the jump throws the car, the rink is ice and the lake floats it', (t) => {
  const { game, step, run } = start(t);
  game.car.reset({ x: RAMP.x, z: -20 }, 0);
  let airSteps = 0;
  for (let steps = 0; steps < 900 && !game.car.inWater; steps++) {
    step({ throttle: 1 });
    if (game.car.airborne && game.car.pose.position.y > VALLEY + 2) airSteps++;
  }
  assert.ok(airSteps > 20 && game.car.inWater, `${airSteps} steps in the air`);
  game.car.reset({ x: -39, z: 40 }, 0);
  run(60);
  assert.deepEqual(new Set(game.car.wheelContacts.map(({ surface }) => surface)), new Set(['ice']));
});

test('every pair of presets that can tow stays hitched through a retune, and is drawn at its size', (t) => {
  const { game, run } = start(t);
  const { semiTrailer: _, ...onBalls } = TRAILER_PRESETS;
  game.toggleHitch();
  const heaviestFirst = Object.entries(VEHICLE_PRESETS).sort(([, a], [, b]) => (b.mass ?? 2000) - (a.mass ?? 2000));
  for (const [name, vehicle] of heaviestFirst) {
    for (const trailer of Object.values(onBalls)) {
      game.retune({ vehicle, trailer });
      run(30, { throttle: 0.2 });
      assert.equal(game.trailer.attached, !['motorcycle', 'kart', 'modelCar'].includes(name), name);
      assert.ok(!game.car.airborne, name);
      assert.ok(
        new Box3().setFromObject(trailerModel(game.trailer.options).root).max.z >
          game.trailer.options.hitchLocalOnTrailer[2],
      );
    }
    const { max } = new Box3().setFromObject(carModel(game.car, game.canTow ? game.ball : null).body);
    const nose =
      name === 'motorcycle' ? vehicle.halfWheelbase + vehicle.wheelRadius / 2 : game.car.options.halfExtents[2];
    assert.ok(Math.abs(max.z - nose) < 0.25, `${name} ends at ${max.z}`);
  }
});

test('a semi-trailer waits beside a vehicle that it does not fit, and the tractor unit tows it', (t) => {
  const { game, run } = start(t);
  const trailer = TRAILER_PRESETS.semiTrailer;
  game.toggleHitch();
  for (const name of ['suv', 'tank', 'motorcycle']) {
    game.retune({ vehicle: VEHICLE_PRESETS[name], trailer });
    run(60);
    assert.match(game.toggleHitch(), /does not fit.* m deep/, name);
    assert.ok(game.car.speed < 0.1 && Math.abs(game.trailer.pose.position.y - VALLEY) < 0.2, name);
  }
  game.retune({ vehicle: VEHICLE_PRESETS.tractorUnit, trailer });
  run(60);
  assert.equal(game.toggleHitch(), '');
  run(240, { throttle: 1 });
  assert.ok(game.trailer.attached && game.car.speed > 3);
  game.backToRoad();
  run(60);
  assert.ok(game.trailer.attached);
});

test('a motorcycle at full lean becomes a car that stands upright', (t) => {
  const { game, run } = start(t);
  const upright = () => new Vector3(0, 1, 0).applyQuaternion(game.car.pose.quaternion).y;
  game.retune({ vehicle: VEHICLE_PRESETS.motorcycle });
  run(100, { throttle: 1 });
  run(40, { steer: 1 });
  assert.ok(upright() < 0.93, `${upright()}`);
  game.retune({ vehicle: VEHICLE_PRESETS.bedTruck });
  for (let i = 0; i < 30; i++) {
    run(1);
    assert.ok(upright() > 0.98 && game.car.speed > 5, `${upright()} at ${game.car.speed} m/s`);
  }
});

test('a change of layout, road wheels or hulls alone gives a new vehicle, drawn to match', (t) => {
  const { game } = start(t);
  const points = [
    [-1, -0.5, 2],
    [1, -0.5, 2],
    [0, -0.5, -2],
    [0, 3, 0],
  ];
  for (const [change, wheelCount, top] of [
    [{}, 10, 0.9],
    [{ roadWheels: 3 }, 6, 0.9],
    [{ roadWheels: 3, hulls: [{ points }] }, 6, 3],
    [{ roadWheels: 3, hulls: [{ points }], layout: 'car' }, 4, 3],
  ]) {
    const old = game.car;
    game.retune({ vehicle: { ...VEHICLE_PRESETS.tank, ...change } });
    const { body, wheels } = carModel(game.car, null);
    assert.ok(game.car !== old && wheels.length === wheelCount);
    assert.ok(Math.abs(new Box3().setFromObject(body).max.y - top) < 0.15);
  }
});

test('the trailer floats on the lake', (t) => {
  const { game, run } = start(t);
  game.car.reset({ x: -40, z: 80 }, 0);
  game.trailer.place(-40, 125, 0, () => 0.5);
  run(240);
  assert.ok(game.env.heightAt(-40, 125) < -3);
  assert.ok(game.trailer.inWater && game.trailer.pose.position.y > -1, `${game.trailer.pose.position.y}`);
});

test('a real car keeps its speed and gear through a change of tuning', (t) => {
  const { game, run } = start(t);
  game.retune({ vehicle: VEHICLE_PRESETS.roadster });
  run(270, { throttle: 1 });
  const [speed, gear] = [game.car.speed, game.car.telemetry.gear];
  game.retune({ vehicle: { ...VEHICLE_PRESETS.roadster, slideGrip: 0.9 } });
  run(6, { throttle: 1 });
  assert.ok(gear > 1 && game.car.speed > speed, `${speed} m/s in gear ${gear} became ${game.car.speed}`);
  assert.equal(game.car.telemetry.gear, gear);
});

test('a trailer that is folded past a new limit stays hitched', (t) => {
  const { game, run } = start(t);
  game.toggleHitch();
  run(120, { throttle: 0.4, steer: 1 });
  assert.ok(Math.abs(game.trailer.hitchAngle) > 0.2);
  game.retune({ trailer: { constraint: { yaw: 0.1 } } });
  run(30);
  assert.ok(game.trailer.attached && Math.abs(game.trailer.hitchAngle) < 0.15);
});

test('options that the kit refuses change nothing', (t) => {
  const { game, run } = start(t);
  const { car, world } = game;
  const bodies = world.physicsSystem.GetNumBodies();
  for (const tuning of [{}, { world: { groundFriction: 0.5 } }]) {
    assert.throws(() => game.retune({ ...tuning, trailer: { mass: -1 } }), /mass/);
  }
  run(60, { throttle: 1 });
  assert.ok(game.car === car && game.world === world && car.speed > 2);
  assert.equal(world.physicsSystem.GetNumBodies(), bodies);
});

test('the shortest step still keeps up with the clock', (t) => {
  const { game } = start(t);
  game.retune({ world: { fixedDt: 0.001 } });
  const before = game.world.stepCount;
  game.advance(0.0505, {});
  assert.equal(game.world.stepCount - before, 50);
});

test('a trailer that waits at the ball still does when the car changes length', (t) => {
  const { game, run } = start(t);
  const gap = () => game.trailer.pose.position.z - game.car.pose.position.z - game.ball.z;
  const before = gap();
  for (const name of ['hatchback', 'truck']) {
    game.retune({ vehicle: VEHICLE_PRESETS[name] });
    run(90, {});
    assert.ok(game.trailer.canAttach() && Math.abs(gap() - before) < 0.1, `${name}: ${gap()} against ${before}`);
  }
});
