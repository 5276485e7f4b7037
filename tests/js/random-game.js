// The JS half of tests/snapshot/random_test.go. It reads a game as JSON on stdin, plays it, replays it from Go's
// snapshots, and prints its own. Usage: node random-game.js debug|release

import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { TowHitch } from '../../out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';
import { loadJolt } from './jolt.js';

const PIECES = 6;
const { Jolt, printed, freeBytes } = await loadJolt(process.argv[2]);

class Level {
  world = createJoltWorld(Jolt);

  constructor() {
    const { world } = this;
    for (let i = 0; i < PIECES - 1; i++) {
      world.createStaticBox({ x: i * 9 - 18, z: 4, hx: 4, hy: 0.125, hz: 9, tag: `piece${i}` });
    }
    world.createTrigger({ hx: 9, hy: 3, hz: 9, tag: `piece${PIECES - 1}` });
    world.markScenery();
    const bowl = (cx, cz) => (2 * cx * cx + 3 * cz * cz) / 64;
    const samplesFor = (cx, cz) => ({ cells: 1, heights: [0, 1, 2, 3].map((i) => bowl(cx + (i % 2), cz + (i >> 1))) });
    this.ring = createHeightfieldRing(world, samplesFor, { chunkSize: 32, keepRadius: 1 });
  }

  drive(steps, input, wetness) {
    const { world, ring } = this;
    for (let i = 0; i < steps; i++) {
      ring.updateAll(world.vehicles.map((car) => car.pose.position));
      world.stepOnce((dt) => {
        for (const car of world.vehicles) car.update(dt, input, { wetness });
        for (const trailer of world.trailers) trailer.update(dt, { groundSolidAt: ring.has });
      });
    }
  }

  play(moves) {
    for (const move of moves) this.make(move);
    return this.world.stateHash();
  }

  make({ op, a, b, c }) {
    const { world } = this;
    const [car, trailer] = [world.vehicles, world.trailers].map((list) => list[a % list.length]);
    const [tag, piece] = [[null, null, 'ada', 'bo'][c % 4], `piece${a % PIECES}`];
    const [body, x, z] = [world.bodyByTag(piece), b - 30, c - 30];
    const preset = VEHICLE_PRESETS[['hatchback', 'pickup', 'truck'][b % 3]];
    const addCar = (tag) => new WheeledVehicle(world, { ...preset, tag, spawn: { x: a - 30, z } });
    const addTrailer = (car) => new TowHitch(world, car, { tag, mass: 300 + (b % 2) * 200, overrun: b % 3 === 0 });
    const moves = {
      car: () => addCar(tag),
      hitched: () => addTrailer(addCar(tag)).attach(),
      trailer: () => car && addTrailer(car) && this.drive(1, {}, 0),
      attach: () => trailer?.attach(),
      detach: () => trailer?.detach(),
      removeTrailer: () => trailer?.dispose(),
      removeCar: () => car?.dispose(),
      retune() {
        car?.dispose();
        if (car) addCar(car.tag);
      },
      fit: () => car?.fitChassisBox(1, -2 - (b % 2) / 4, 2),
      tag: () => car && Object.assign(car, { tag }),
      flip: () => car?.flip(),
      hold: () => car?.hold(2),
      crate: () =>
        world.createDynamicBox({ x, y: 1, z, hx: 0.5, hy: 0.5, hz: 0.5, mass: 20, tag: piece, activate: true }),
      wall: () => world.createStaticBox({ x, z, hx: 1, hy: 3, hz: 1, tag: piece }),
      remove: () => body && world.removeBody(body),
      retire: () => body && world.retireBody(body),
      surface: () => body && world.setBodySurface(body, [null, 'ice'][b % 2]),
      pump: () => world.pumpRetired(a % 4),
      shift: () => world.shiftOrigin(x * 8, z * 8),
      drive: () => this.drive(1 + (a >> 1), { throttle: 1, steer: x / 32, handbrake: c % 5 === 0 }, c % 2),
      rest: () => this.drive(a * 2, {}, 0),
    };
    moves[op]();
  }
}

const { rounds, detour, order } = await json(process.stdin);
const atStart = freeBytes();

const first = new Level();
const snapshots = rounds.map(({ moves, hash }, i) => {
  const snapshot = Buffer.from(first.world.snapshot()).toString('base64');
  assert.equal(first.play(moves), hash, `round ${i} differs from Go's`);
  return snapshot;
});
first.world.dispose();

const other = new Level();
other.play(detour);
for (const i of order) {
  other.world.restore(Buffer.from(rounds[i].snapshot, 'base64'));
  assert.equal(other.play(rounds[i].moves), rounds[i].hash, `round ${i} went another way after a restore`);
}
other.world.dispose();

assert.deepEqual(printed, [], "Jolt's asserts");
assert.equal(freeBytes(), atStart, 'the free bytes of the wasm heap');
process.stdout.write(JSON.stringify(snapshots));
