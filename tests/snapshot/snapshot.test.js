// The snapshot format in JS, on the scene that scene_test.go builds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import initJolt from 'jolt-physics/wasm-compat';
import { TowHitch } from '../../out/js/jolt-towing.js';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';

const Jolt = await initJolt();
const stored = (name) => readFileSync(new URL(`../../testdata/stored/${name}`, import.meta.url));
const freeHeap = () => Jolt.JoltInterface.prototype.sGetFreeMemory();

class Scene {
  isReady = true;

  constructor(t, vehicle) {
    this.world = createJoltWorld(Jolt, { collisionEvents: true });
    t.after(() => this.world.dispose());
    const samplesFor = (cx) => this.isReady && { cells: 1, heights: [cx, cx + 1, cx, cx + 1].map((h) => h / 4) };
    this.ring = createHeightfieldRing(this.world, samplesFor, { chunkSize: 16, keepRadius: 1 });
    this.platform = this.world.createHeightfieldChunk({ x: -40, size: 4, cells: 2, heights: new Float32Array(9) });
    this.car = new WheeledVehicle(this.world, { spawn: { x: 8, z: 8 }, ...vehicle });
    this.trailer = new TowHitch(this.world, this.car);
    this.addMesh(-30);
  }

  addMesh(x) {
    this.world.createStaticMeshQueued({ key: 'wedge', x, positions: [0, 0, 0, 0, 0, 1, 1, 1, 0], indices: [0, 1, 2] });
    this.world.pumpMeshQueue();
  }

  drive(steps, input) {
    for (let i = 0; i < steps; i++) {
      const { x, z } = this.car.pose.position;
      this.ring.update(x, z);
      this.world.stepOnce((dt) => {
        this.car.update(dt, input, { wetness: 0.5 });
        this.trailer.update(dt, { groundSolidAt: this.ring.has });
      });
    }
  }

  play() {
    const { world } = this;
    this.drive(120, {});
    assert.ok(this.trailer.attach());
    world.createDynamicBox({ x: 8, y: 1, z: 20, hx: 0.5, hy: 0.75, hz: 0.5, mass: 20 });
    world.createDynamicCylinder({ x: 9, y: 1, z: 24, halfHeight: 0.75, radius: 0.25, mass: 30 });
    const shape = world.compoundShape([[0, 0, 0, 0.5, 0.5, 0.5]], [[0, 0.5, 0, 0.5]]);
    world.createDynamicShape(shape, { position: [7, 2, 28], mass: 10 });
    world.createStaticBox({ x: 8, z: 40, hx: 6, hy: 0.25, hz: 10, surface: 'ice' });
    world.createStaticCompound([{ x: 20, hx: 1, hy: 1, hz: 1 }], 0, 0);
    world.createTrigger({ x: 8, z: 40, hx: 20, hy: 5, hz: 20 });
    this.addMesh(-20);
    this.drive(120, { throttle: 1 });
    world.shiftOrigin(16, 32);
    this.drive(100, { throttle: 1 });
    return this;
  }

  finish() {
    this.drive(120, { steer: 0.5, handbrake: true });
    return this.world.stateHash();
  }
}

function resealed(...parts) {
  const bytes = Buffer.concat(parts);
  bytes.writeUInt32LE(crc32(bytes.subarray(16)), 12);
  return bytes;
}

/** Splits a snapshot before its last field, which is a length and then that many bytes. */
function split(snapshot) {
  const bytes = Buffer.from(snapshot);
  let at = 16;
  while (bytes.readUInt32LE(at) !== bytes.length - at - 4) at++;
  return [bytes.subarray(0, at), bytes.subarray(at)];
}

const good = stored('snapshot-v1.bin');
const changed = (at, by = 1) => good.map((byte, i) => (i === at ? byte + by : byte));

for (const name of ['snapshot-v1', 'snapshot-v2']) {
  test(`${name}, as Go wrote it, still restores, also with another wheel width`, (t) => {
    for (const vehicle of [{}, { wheelWidth: 0.215 }]) {
      const scene = new Scene(t, vehicle);
      scene.world.restore(stored(`${name}.bin`));
      assert.equal(scene.world.stateHash(), JSON.parse(stored(`${name}.json`)).restored);
      // A fault that was fixed may change the drive after it, so that is held to today's format instead.
      const again = new Scene(t);
      again.world.restore(scene.world.snapshot());
      assert.ok(scene.trailer.attached && scene.car.speed > 5);
      assert.equal(scene.finish(), again.finish());
    }
  });
}

test('restores forward and back, and leaks nothing', (t) => {
  const [source, target] = [new Scene(t), new Scene(t)];
  const [start, startHash] = [source.world.snapshot(), source.world.stateHash()];
  const played = source.play().world.snapshot();
  const want = source.finish();
  target.drive(30, {});
  for (const scene of [target, source]) {
    scene.world.restore(played);
    assert.ok(scene.trailer.attached);
    assert.equal(scene.finish(), want);
    scene.world.restore(start);
    assert.deepEqual([scene.trailer.attached, scene.world.stateHash()], [false, startHash]);
    assert.equal(scene.play().finish(), want);
  }
  const cycle = () => {
    for (const bytes of [start, played]) source.world.restore(bytes);
    return freeHeap();
  };
  const first = cycle();
  assert.ok(Array.from({ length: 150 }, cycle).at(-1) > first - 1024, 'more than the allocator rounds by');
});

test("vehicles take the snapshot's ids", (t) => {
  const [source, target] = [new Scene(t).play(), new Scene(t)];
  target.drive(60, {});
  for (const scene of [source, target]) scene.car = new WheeledVehicle(scene.world, { spawn: { x: 14, z: 44 } });
  const idOf = ({ car }) => car.bodyId.GetIndexAndSequenceNumber();
  assert.notEqual(idOf(source), idOf(target));
  target.world.restore(source.world.snapshot());
  assert.equal(idOf(source), idOf(target));
  assert.equal(source.finish(), target.finish());
});

for (const [message, { bytes = () => good, vehicle, prepare }] of [
  ['want a Uint8Array', { bytes: () => 'text' }],
  ['too few', { bytes: () => new Uint8Array() }],
  ['not a snapshot', { bytes: () => Buffer.from('text'.repeat(99)) }],
  ['format 3', { bytes: () => changed(4, 2) }],
  ['Jolt 5.6.0', { bytes: () => changed(9) }],
  ['checksum', { bytes: () => changed(good.length >> 1) }],
  ['cut short', { bytes: () => good.subarray(0, -1) }],
  ['left over', { bytes: () => resealed(good, Buffer.alloc(1)) }],
  ["Jolt's state", { bytes: (t) => resealed(split(new Scene(t).world.snapshot())[0], split(good)[1]) }],
  ['vehicle 1 has other tuning', { vehicle: { mass: 2001 } }],
  ['the snapshot lacks trailer 2', { prepare: ({ world, car }) => new TowHitch(world, car) }],
  ['is not ready', { prepare: (scene) => Object.assign(scene, { isReady: false }) }],
  ['lacks body', { prepare: ({ world, platform }) => world.removeBody(platform) }],
]) {
  test(`a refusal leaves the world as it was: ${message}`, (t) => {
    const [refusing, untouched] = [new Scene(t, vehicle), new Scene(t, vehicle)];
    for (const scene of [refusing, untouched]) {
      scene.drive(30, { throttle: 1 });
      prepare?.(scene);
    }
    assert.throws(() => refusing.world.restore(bytes(t)), new RegExp(message));
    assert.equal(refusing.finish(), untouched.finish());
  });
}

test('names the ring that a world lacks', (t) => {
  const scene = new Scene(t);
  scene.ring.dispose();
  assert.throws(() => scene.world.restore(good), /this world lacks ring 1 of 1/);
});

for (const name of ['snapshot-v1.bin', 'snapshot-v2.bin']) {
  test(`any changed byte of the kit's part of ${name} restores or is refused, even under a true checksum`, (t) => {
    t.mock.method(console, 'warn', () => {});
    const { world } = new Scene(t);
    const [start, startHash] = [world.snapshot(), world.stateHash()];
    const bytes = stored(name);
    let refused = 0;
    for (let at = 16; at < split(bytes)[0].length; at += 3) {
      try {
        world.restore(resealed(bytes.map((byte, i) => (i === at ? byte + (1 << (at % 8)) : byte))));
        world.stepOnce();
        world.restore(start);
      } catch (error) {
        assert.match(error.message, /^(bad snapshot|the snapshot does not fit)/, `byte ${at}`);
        refused++;
      }
      assert.equal(world.stateHash(), startHash, `byte ${at}`);
    }
    assert.ok(refused > 0);
  });
}

for (const kind of ['chunks', 'tiles']) {
  test(`a wheel on the seam between level ${kind} goes on the same in another world`, () => {
    const places = [-16, 0, 16, 32, 48].flatMap((z) => [-16, 0].map((x) => ({ x, z })));
    const lay = (world, { x, z }) =>
      kind === 'chunks'
        ? world.createHeightfieldChunk({ x, z, size: 16, cells: 4, heights: new Float32Array(25) })
        : world.createStaticBox({ x: x + 8, y: -1, z: z + 8, hx: 8, hy: 1, hz: 8, friction: 1 + x / 64 + z / 256 });
    const drive = (world) => {
      for (let i = 0; i < 30; i++) world.stepOnce((dt) => world.vehicles[0].update(dt, { throttle: 0.5 }));
      return world.stateHash();
    };
    const [first, other] = [0, 1].map(() => createJoltWorld(Jolt));
    for (const world of [first, other]) for (const place of places) lay(world, place);
    new WheeledVehicle(first, { spawn: { x: 1.02, z: -10 } });
    for (let round = 0; round < 10; round++) {
      other.restore(first.snapshot());
      // Another broad phase meets the two in another order.
      other.physicsSystem.OptimizeBroadPhase();
      assert.equal(drive(other), drive(first), `round ${round}`);
    }
    first.dispose();
    other.dispose();
  });
}

// Small states and large ones take different ways into the heap and out of it.
for (const count of [20, 1200]) {
  test(`${count} crates go on with the same bits from a snapshot`, (t) => {
    const [world, other] = [createJoltWorld(Jolt), createJoltWorld(Jolt)];
    t.after(() => [world, other].map((each) => each.dispose()));
    world.createStaticBox({ y: -1, hx: 500, hy: 1, hz: 500 });
    for (let i = 0; i < count; i++) {
      const at = { x: 2 * (i % 40), y: 0.5 + (i % 3) / 100, z: 2 * Math.floor(i / 40) };
      world.createDynamicBox({ ...at, hx: 0.5, hy: 0.5, hz: 0.5, mass: 9, activate: true });
    }
    const hashAfterSteps = (of) => {
      for (let step = 0; step < 3; step++) of.stepOnce();
      return of.stateHash();
    };
    hashAfterSteps(world);
    const bytes = world.snapshot();
    const hash = hashAfterSteps(world);
    for (const each of [world, other]) {
      each.restore(bytes);
      assert.equal(hashAfterSteps(each), hash);
    }
  });
}
