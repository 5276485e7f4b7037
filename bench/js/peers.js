// The kit beside the ray-cast vehicles of Rapier and cannon-es: the same terrain, boxes, wheels and circles.
// Neither has an engine, a gearbox, differentials or tyre curves, so a force on each wheel holds the speed.

/** @import { Scale } from './measure.js' */
/** @import { Scene } from './scene.js' */
import RAPIER from '@dimforge/rapier3d-compat';
import * as CANNON from 'cannon-es';
import initJolt from 'jolt-physics/wasm-compat';
import initThreadedJolt from 'jolt-physics/wasm-compat-multithread';
import { VEHICLE_DEFAULTS } from '../../out/js/jolt-vehicle.js';
import { WORLD_DEFAULTS } from '../../out/js/jolt-world.js';
import { insist, interleaveClosely, ratioRow, time, wallClock } from './measure.js';
import {
  CHUNK,
  chunkMesh,
  cornersFor,
  createScene,
  heightAt,
  isDriving,
  SLOWEST,
  spawnOf,
  WARM_TICKS,
} from './scene.js';

/** @typedef {{x: number, y: number, z: number}} Point */
/** @typedef {{tick: () => void, cars: () => {position: Point, speed: number, wheelsDown: number}[]}} Peer */

const { mass, halfExtents, halfTrack, halfWheelbase, wheelRadius, suspRest, maxSteer } = VEHICLE_DEFAULTS;
const { fixedDt } = WORLD_DEFAULTS;
const GRAVITY = { x: 0, y: -9.81, z: 0 };
/** The front pair, which steers, comes first. */
const MOUNTS = [halfWheelbase, -halfWheelbase].flatMap((z) => [-halfTrack, halfTrack].map((x) => ({ x, y: -0.3, z })));
const SPRING = { stiffness: 30, compression: 4.4, relaxation: 2.3, maxForce: 1e5, frictionSlip: 2 };
const DROP_HEIGHT = 1.6;
/** About what the kit's cars settle at, in m/s. */
const CRUISE_SPEED = 4;
const SAMPLES = Array.from({ length: CHUNK + 1 }, (_, i) => i);

/** @param {number} speed */
function wheelForce(speed) {
  return (mass / MOUNTS.length) * 2 * (CRUISE_SPEED - Math.abs(speed));
}

/** @param {number} count @returns {Peer} */
function createRapier(count, isMesh = false) {
  const world = new RAPIER.World(GRAVITY);
  world.timestep = fixedDt;
  for (const { x, z } of cornersFor(count)) {
    if (isMesh) {
      const { positions, indices } = chunkMesh();
      world.createCollider(RAPIER.ColliderDesc.trimesh(positions, indices).setTranslation(x, 0, z));
      continue;
    }
    const heights = Float32Array.from(SAMPLES.flatMap((i) => SAMPLES.map((j) => heightAt(x + i, z + j))));
    const ground = RAPIER.ColliderDesc.heightfield(CHUNK, CHUNK, heights, { x: CHUNK, y: 1, z: CHUNK });
    world.createCollider(ground.setTranslation(x + CHUNK / 2, 0, z + CHUNK / 2));
  }
  const cars = Array.from({ length: count }, (_, index) => {
    const { x, z } = spawnOf(index);
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(x, heightAt(x, z) + DROP_HEIGHT, z),
    );
    world.createCollider(RAPIER.ColliderDesc.cuboid(...halfExtents).setMass(mass), body);
    const car = world.createVehicleController(body);
    car.setIndexForwardAxis = 2;
    for (const [i, mount] of MOUNTS.entries()) {
      car.addWheel(mount, { x: 0, y: -1, z: 0 }, { x: -1, y: 0, z: 0 }, suspRest, wheelRadius);
      car.setWheelSuspensionStiffness(i, SPRING.stiffness);
      car.setWheelSuspensionCompression(i, SPRING.compression);
      car.setWheelSuspensionRelaxation(i, SPRING.relaxation);
      car.setWheelMaxSuspensionForce(i, SPRING.maxForce);
      car.setWheelFrictionSlip(i, SPRING.frictionSlip);
      car.setWheelSteering(i, i < 2 ? -maxSteer : 0);
    }
    return car;
  });
  return {
    tick() {
      for (const car of cars) {
        const force = wheelForce(car.currentVehicleSpeed());
        for (let i = 0; i < MOUNTS.length; i++) car.setWheelEngineForce(i, force);
        car.updateVehicle(fixedDt);
      }
      world.step();
    },
    cars: () =>
      cars.map((car) => ({
        position: car.chassis().translation(),
        speed: Math.abs(car.currentVehicleSpeed()),
        wheelsDown: MOUNTS.filter((_, i) => car.wheelIsInContact(i)).length,
      })),
  };
}

/** @param {number} count @returns {Peer} */
function createCannon(count) {
  const world = new CANNON.World({ gravity: new CANNON.Vec3(GRAVITY.x, GRAVITY.y, GRAVITY.z) });
  for (const { x, z } of cornersFor(count)) {
    // Its heightfields stand along z. Laid flat, their second index runs toward -z.
    const heights = SAMPLES.map((i) => SAMPLES.map((j) => heightAt(x + i, z + CHUNK - j)));
    world.addBody(
      new CANNON.Body({
        position: new CANNON.Vec3(x, 0, z + CHUNK),
        quaternion: new CANNON.Quaternion().setFromEuler(-Math.PI / 2, 0, 0),
        shape: new CANNON.Heightfield(heights, { elementSize: 1 }),
      }),
    );
  }
  const cars = Array.from({ length: count }, (_, index) => {
    const { x, z } = spawnOf(index);
    const position = new CANNON.Vec3(x, heightAt(x, z) + DROP_HEIGHT, z);
    const chassisBody = new CANNON.Body({ mass, shape: new CANNON.Box(new CANNON.Vec3(...halfExtents)), position });
    const car = new CANNON.RaycastVehicle({ chassisBody, indexRightAxis: 0, indexUpAxis: 1, indexForwardAxis: 2 });
    for (const [i, mount] of MOUNTS.entries()) {
      car.addWheel({
        chassisConnectionPointLocal: new CANNON.Vec3(mount.x, mount.y, mount.z),
        directionLocal: new CANNON.Vec3(0, -1, 0),
        axleLocal: new CANNON.Vec3(-1, 0, 0),
        radius: wheelRadius,
        suspensionRestLength: suspRest,
        suspensionStiffness: SPRING.stiffness,
        dampingCompression: SPRING.compression,
        dampingRelaxation: SPRING.relaxation,
        maxSuspensionForce: SPRING.maxForce,
        frictionSlip: SPRING.frictionSlip,
      });
      car.setSteeringValue(i < 2 ? -maxSteer : 0, i);
    }
    car.addToWorld(world);
    return car;
  });
  return {
    tick() {
      for (const car of cars) {
        const force = -wheelForce(car.chassisBody.velocity.length());
        for (let i = 0; i < MOUNTS.length; i++) car.applyEngineForce(force, i);
      }
      world.step(fixedDt);
    },
    cars: () =>
      cars.map(({ chassisBody, numWheelsOnGround }) => ({
        position: chassisBody.position,
        speed: chassisBody.velocity.length(),
        wheelsDown: numWheelsOnGround,
      })),
  };
}

/** Whether its cars move on their wheels, over our hills, and stay near their spawns. @param {Peer} peer */
function isCircling(peer) {
  return peer.cars().every(({ position: { x, y, z }, speed, wheelsDown }, i) => {
    const height = y - heightAt(x, z);
    const away = Math.hypot(x - spawnOf(i).x, z - spawnOf(i).z);
    return speed > SLOWEST && wheelsDown === MOUNTS.length && height > 1 && height < DROP_HEIGHT && away < 20;
  });
}

/**
 * Times a scene of ours beside a peer's.
 * @param {Scale} scale @param {Scene} scene @param {Peer} peer @param {typeof wallClock} [clock]
 */
function race(scale, scene, peer, clock) {
  time(peer.tick, WARM_TICKS);
  const ticks = Math.ceil(scale(2000) / scene.cars.length);
  const medians = interleaveClosely(
    scale(40),
    () => time(scene.tick, ticks, clock),
    () => time(peer.tick, ticks, clock),
  );
  insist(isDriving(scene) && isCircling(peer), 'every car drives');
  scene.world.dispose();
  return medians;
}

/** @param {Scale} scale */
export async function peerRows(scale) {
  const [Jolt] = await Promise.all([initJolt(), RAPIER.init()]);
  const count = scale(16);
  const work = 'JS kit, 16 full cars';
  return [
    ratioRow(work, 'Rapier, no drivetrain', race(scale, createScene(Jolt, count), createRapier(count)), 3),
    ratioRow(
      `${work}, \`wasm-compat-multithread\` on one thread`,
      'Rapier, no drivetrain',
      race(scale, createScene(await initThreadedJolt(), count), createRapier(count)),
    ),
    // The processor's clock would charge the threads that collect cannon-es's garbage to whichever runs next.
    ratioRow(
      work,
      'cannon-es',
      race((n) => scale(n / 4), createScene(Jolt, count), createCannon(count), wallClock),
    ),
  ];
}

/** @param {Scale} scale */
export async function lightRows(scale) {
  const [Jolt] = await Promise.all([initJolt(), RAPIER.init()]);
  return [false, true].flatMap((isMesh) =>
    [100, 1000].map((count) => {
      const scene = createScene(Jolt, scale(count), { vehicle: { detail: 'light' }, isMesh });
      const work = `JS kit, ${count.toLocaleString('en')} light cars on ${isMesh ? 'meshes' : 'heightfields'}`;
      const medians = race(scale, scene, createRapier(scale(count), isMesh));
      return ratioRow(work, 'Rapier, no drivetrain', medians, isMesh ? 1 : 0.5);
    }),
  );
}
