// Plays the actions that tests/driving writes. Its twin is tests/driving/stage_test.go.

import { TowHitch } from '../../out/js/jolt-towing.js';
import { WheeledVehicle } from '../../out/js/jolt-vehicle.js';
import { createHeightfieldRing, createJoltWorld } from '../../out/js/jolt-world.js';
import { GAME_OPS } from './stage-game.js';

const CELLS = 4;
const RECENT = 4;

const ridge = (t) => Math.abs(t / 32 - Math.floor(t / 32) - 0.5);
const terrain = (x, z) => ridge(x) + ridge(z);

/** One of the last few things made, whether or not it is still alive. */
const pick = (list, at) => list[list.length - 1 - (at % Math.min(list.length, RECENT))];

/** Where the JS kit answers null or false, the Go kit gives an error. */
function orRefuse(result) {
  if (!result) throw new Error('no result');
  return result;
}

function unlessDisposed(call) {
  try {
    return call();
  } catch (error) {
    if (!/disposed of/.test(error.message)) throw error;
  }
}

export class Stage {
  outcomes = [];
  world = null;
  #made = { ring: [], car: [], trailer: [], body: [], snapshot: [] };
  #waiting = null;
  #requests = [];

  constructor(Jolt) {
    this.Jolt = Jolt;
  }

  /** Runs the waiting action if this is the callback that it waits for. */
  #reach(callback) {
    const action = this.#waiting;
    if (action?.via !== callback) return;
    this.#waiting = null;
    this.#attempt(action);
  }

  #hooked(name, callback) {
    return (...args) => {
      this.#reach(name);
      return callback(...args);
    };
  }

  #heightAt = this.#hooked('heightAt', terrain);

  #attempt({ op, on, at, args }) {
    const outcome = { op, refusal: '', values: [] };
    const target = on ? pick(this.#made[on], at) : this.world;
    try {
      if (target || op === 'world') outcome.values = [this.#ops[op](args, target) ?? []].flat().map(Number);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || /Cannot read|is not a function/.test(error.message)) throw error;
      outcome.refusal = error.message;
    }
    if (op === 'game.save') outcome.bytes = Buffer.from(this.world.snapshot()).toString('base64');
    this.outcomes.push(outcome);
    return outcome;
  }

  async play(action) {
    this.#waiting = action.inside ?? null;
    const outcome = this.#attempt(action);
    this.#waiting = null;
    // A settled promise wins the race against a plain value.
    for (const request of this.#requests.splice(0)) {
      const body = await Promise.race([request, 'waiting']).catch((error) => {
        outcome.refusal = error.message;
      });
      if (body === 'waiting') this.#requests.push(request);
      else if (body) this.#made.body.push(body);
    }
    outcome.hash = (this.world && unlessDisposed(() => this.world.stateHash())) ?? 0;
    return outcome;
  }

  #keep(kind, made) {
    this.#made[kind].push(made);
  }

  #drive({ steps, input, noGround, water, wetness }, world) {
    const env = {
      groundContact: !noGround,
      wetness,
      surfaceAt: this.#hooked('surfaceAt', (x) => (x > 4 ? 'ice' : 'gravel')),
      waterLevelAt: this.#hooked('waterLevelAt', () => water),
      groundSolidAt: this.#hooked('groundSolidAt', () => !noGround),
    };
    const update = (dt) => {
      this.#reach('step');
      for (const car of [...this.#made.car]) unlessDisposed(() => car.update(dt, input, env));
      for (const trailer of [...this.#made.trailer]) unlessDisposed(() => trailer.update(dt, env));
    };
    const counts = [0, 0];
    for (let step = 0; step < steps; step++) {
      unlessDisposed(() => world.stepOnce(update));
      counts[0] += world.collisions.length;
      counts[1] += world.triggerEvents.length;
    }
    const places = [...this.#made.car, ...this.#made.trailer].flatMap(
      (actor) => unlessDisposed(() => actor.pose.position.toArray()) ?? [0, 0, 0],
    );
    return unlessDisposed(() => world.jolt && [...counts, ...places]);
  }

  #drop(world, shape, body = { position: [0, 3, 6], mass: 20 }) {
    this.#keep('body', world.createDynamicShape(shape, body));
  }

  #ops = {
    ...GAME_OPS,
    world: (args) => {
      this.world?.dispose();
      this.world = null;
      for (const list of Object.values(this.#made)) list.length = 0;
      this.world = createJoltWorld(this.Jolt, args);
    },
    ring: (args, world) => {
      const size = args.chunkSize;
      const samples = (cx, cz) => ({
        cells: CELLS,
        heights: Float32Array.from({ length: (CELLS + 1) ** 2 }, (_, n) =>
          terrain((cx + (n % (CELLS + 1)) / CELLS) * size, (cz + Math.floor(n / (CELLS + 1)) / CELLS) * size),
        ),
      });
      this.#keep('ring', createHeightfieldRing(world, this.#hooked('samplesFor', samples), args));
    },
    car: (args, world) => this.#keep('car', new WheeledVehicle(world, { ...args, heightAt: this.#heightAt })),
    trailer: (args, car) => this.#keep('trailer', new TowHitch(this.world, car, args)),
    dynamicBox: (args, world) => this.#keep('body', world.createDynamicBox(args)),
    cylinder: (args, world) => this.#keep('body', world.createDynamicCylinder(args)),
    staticBox: (args, world) => this.#keep('body', world.createStaticBox(args)),
    trigger: (args, world) => this.#keep('body', world.createTrigger(args)),
    heightfield: (args, world) => this.#keep('body', world.createHeightfieldChunk(args)),
    staticCompound: ({ boxes, x, z, ...extras }, world) =>
      this.#keep('body', orRefuse(world.createStaticCompound(boxes, x, z, extras))),
    boxShape: ({ hx, hy, hz }, world) => this.#drop(world, world.boxShape(hx, hy, hz)),
    compoundShape: ({ boxes, spheres, com }, world) => this.#drop(world, world.compoundShape(boxes, spheres, com)),
    dynamicShape: (args, world) => this.#drop(world, world.boxShape(0.5, 0.5, 0.5), args),
    mesh: (args, world) => {
      const isCancelled = this.#hooked('isCancelled', () => args.key === 'cancelled');
      this.#requests.push(world.createStaticMeshQueued({ ...args, isCancelled }));
    },
    pump: ({ count }, world) => [world.pumpRetired(count), world.pumpMeshQueue(count)],
    shift: ({ x, z }, world) => world.shiftOrigin(x, z),
    ray: ({ x, z }, world) => {
      const hit = world.castRay({ x, y: 20, z }, { x: 0.1, y: -1, z: 0 }, 50);
      return hit && [hit.distance, hit.normal.y, hit.bodyId.GetIndexAndSequenceNumber()];
    },
    drive: (args, world) => this.#drive(args, world),
    snapshot: (_, world) => this.#keep('snapshot', world.snapshot()),
    restore: (_, bytes) => void this.world.restore(bytes),
    dispose: (_, target) => target.dispose(),

    remove: (_, body) => this.world.removeBody(body),
    retire: (_, body) => this.world.retireBody(body),
    paint: ({ surface }, body) => this.world.setBodySurface(body, surface),

    stream: ({ x, z }, ring) => ring.update(x, z),
    forget: ({ cx, cz }, ring) => ring.remove(cx, cz),

    reset: ({ yaw, ...spawn }, car) => car.reset(spawn, yaw),
    place: ({ position, rotation }, car) => car.place(position, rotation),
    retune: (changes, car) => car.retune(changes),
    flip: (_, car) => car.flip(),
    hold: ({ y }, car) => car.hold(y),
    fit: ({ hx, zMin, zMax }, car) => car.fitChassisBox(hx, zMin, zMax),
    model: ({ rawHalfWheelbase, rawAxleMidZ }, car) => {
      const { scale, position } = car.modelTransform(rawHalfWheelbase, rawAxleMidZ);
      return [scale, ...position];
    },

    attach: (_, trailer) => trailer.attach(),
    detach: (_, trailer) => void trailer.detach(),
    park: ({ x, z, yaw }, trailer) => trailer.place(x, z, yaw, this.#heightAt),
    load: (save, trailer) => void orRefuse(trailer.restore(save, this.#heightAt)),
    reload: (_, trailer) => void orRefuse(trailer.restore(trailer.save(), this.#heightAt)),
  };
}
