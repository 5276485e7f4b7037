// Fills both lanes of the road with light cars, which turn full near the player.

/** @import { Object3D, Scene } from 'three' */
/** @import { Game, World } from './game.js' */
import { applyPosesTo, VEHICLE_PRESETS, WheeledVehicle } from 'joltgen/vehicle';
import { createDriver } from 'joltgen/world';
import { Color, InstancedMesh, Mesh, MeshPhysicalMaterial, Vector3 } from 'three';
import { hash, roadX, roadY, roadYaw, SHOULDER } from './land.js';
import { carModel } from './models/car.js';

export const MAX_TRAFFIC = 2000;
const PRESETS = /** @type {const} */ (['hatchback', 'sportsCar', 'hatchback', 'pickup']);
/** How far a lane's middle is from the road's, and how far apart the cars start, in metres. */
const LANE = 2.2;
const SPACING = 30;
/** A car turns full within the first distance, and light again beyond the second. */
const [NEAR, FAR] = [50, 70];
const PIECE_LENGTH = 512;
const POINT_SPACING = 4;

/** A point beside the centre line. @param {number} z @param {number} left */
const beside = (z, left) => ({ x: roadX(z) + left * Math.cos(roadYaw(z)), z: z - left * Math.sin(roadYaw(z)) });

/** The terrain is solid only near the player, so the whole road gets a strip just under it. @param {World} world @param {number} from */
function pave(world, from) {
  const positions = [];
  const indices = [];
  for (let z = from, n = 0; z <= from + PIECE_LENGTH; z += POINT_SPACING, n += 2) {
    for (const at of [beside(z, -SHOULDER), beside(z, SHOULDER)]) positions.push(at.x, roadY(z) - 0.03, at.z - from);
    if (n > 0) indices.push(n - 2, n, n - 1, n - 1, n, n + 1);
  }
  world.createStaticMeshQueued({ positions, indices, z: from, surface: 'asphalt' });
  world.pumpMeshQueue();
}

/** An instanced mesh for each material of a model. They share their matrices. @param {Object3D} model @param {number} count */
function instance(model, count) {
  /** @type {InstancedMesh[]} */
  const meshes = [];
  model.updateMatrixWorld(true);
  model.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const isPaint = part.material instanceof MeshPhysicalMaterial;
    const material = part.material.clone();
    if (isPaint) material.color.set(0xffffff);
    const mesh = new InstancedMesh(part.geometry.applyMatrix4(part.matrixWorld), material, count);
    mesh.instanceMatrix = meshes[0]?.instanceMatrix ?? mesh.instanceMatrix;
    meshes.push(Object.assign(mesh, { castShadow: true, frustumCulled: false, name: isPaint ? 'paint' : '' }));
  });
  return meshes;
}

export class Traffic {
  /** @type {{car: WheeledVehicle, lane: number, colour: Color}[]} */
  members = [];
  /** @type {World | null} */
  #world = null;
  /** @type {ReturnType<typeof createDriver>[]} */
  #drivers = [];
  /** One for each of `PRESETS`. @type {{bodies: InstancedMesh[], wheels: InstancedMesh[]}[]} */
  #models = [];
  #count;
  /** The traffic reaches this far along the road each way. */
  #reach;
  #scene;

  /** @param {Scene} scene @param {number} count */
  constructor(scene, count) {
    this.#scene = scene;
    this.#count = count;
    this.#reach = PIECE_LENGTH * Math.ceil(((count / 4 + 3) * SPACING) / PIECE_LENGTH);
  }

  /** Lane 0 runs toward +Z, and lane 1 back. @param {number} lane @param {number} along */
  #placeOf(lane, along) {
    const z = lane ? -along : along;
    return { spawn: { ...beside(z, lane ? LANE : -LANE), y: roadY(z) + 1.2 }, yaw: roadYaw(z) + lane * Math.PI };
  }

  /** @param {Game} game */
  #populate({ world, car: player }) {
    const reach = this.#reach;
    this.#world = world;
    for (let z = -reach; z < reach; z += PIECE_LENGTH) pave(world, z);
    this.#drivers = [0, 1].map((lane) => {
      const places = Array.from({ length: (2 * reach) / POINT_SPACING }, (_, i) =>
        this.#placeOf(lane, i * POINT_SPACING - reach),
      );
      return createDriver(world, { path: places.map(({ spawn }) => [spawn.x, spawn.z]), speed: 17 });
    });
    this.members = [];
    for (let i = 0; this.members.length < this.#count; i++) {
      // The places take turns on the two lanes, and ahead of and behind the start.
      const place = this.#placeOf(i % 2, (i & 2 ? -1 : 1) * ((i >> 2) + 0.5) * SPACING);
      if (player.pose.position.distanceTo(place.spawn) < 20) continue;
      const preset = VEHICLE_PRESETS[PRESETS[this.members.length % PRESETS.length]];
      const car = new WheeledVehicle(world, { ...preset, ...place, detail: 'light' });
      this.members.push({
        car,
        lane: i % 2,
        colour: new Color().setHSL(hash(i, 1), 0.7 * hash(i, 2) + 0.2, 0.25 + 0.3 * hash(i, 3)),
      });
    }
  }

  /** Call it in each fixed step. @param {Game} game @param {number} dt */
  step(game, dt) {
    if (game.world !== this.#world) this.#populate(game);
    const player = game.car.pose.position;
    for (const [i, { car, lane }] of this.members.entries()) {
      if ((i + game.world.stepCount) % 10 === 0) {
        const { position } = car.pose;
        const distance = position.distanceTo(player);
        if (distance < NEAR || distance > FAR) car.setDetail(distance < NEAR ? 'full' : 'light');
        // One that has come to the end, or has fallen off the road, starts again.
        if ((lane ? -position.z : position.z) > this.#reach - 80 || position.y < -10) this.#restart(car, lane);
      }
      car.update(dt, this.#drivers[lane].inputFor(car));
    }
  }

  /** It waits until the start of the lane is free. @param {WheeledVehicle} car @param {number} lane */
  #restart(car, lane) {
    const { spawn, yaw } = this.#placeOf(lane, 10 - this.#reach);
    if (this.members.every((other) => other.car.pose.position.distanceTo(spawn) > 10)) car.reset(spawn, yaw);
  }

  /** Poses the cars that are in sight. @param {Vector3} centre @param {number} range @param {number} alpha */
  draw(centre, range, alpha) {
    for (let kind = 0; kind < Math.min(PRESETS.length, this.members.length); kind++) {
      const own = this.members.filter((_, i) => i % PRESETS.length === kind);
      if (!this.#models[kind]) {
        const { body, wheels } = carModel(own[0].car, new Vector3());
        this.#models[kind] = {
          bodies: instance(body, own.length),
          wheels: instance(wheels[0], wheels.length * own.length),
        };
        this.#scene.add(...Object.values(this.#models[kind]).flat());
      }
      const { bodies, wheels } = this.#models[kind];
      const seen = own.filter(({ car }) => car.pose.position.distanceTo(centre) < range);
      applyPosesTo(
        seen.map(({ car }) => car),
        bodies[0],
        wheels[0],
        alpha,
      );
      for (const meshes of [bodies, wheels]) for (const mesh of meshes) mesh.count = meshes[0].count;
      for (const paint of bodies.filter(({ name }) => name === 'paint')) {
        for (const [i, { colour }] of seen.entries()) paint.setColorAt(i, colour);
        if (paint.instanceColor) paint.instanceColor.needsUpdate = true;
      }
    }
  }
}
