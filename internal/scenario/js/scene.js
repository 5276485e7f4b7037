// This file and ../runner/scene.go are twins: they make the same kit calls in the same order.
import { TowHitch } from 'joltgen/towing';
import { WheeledVehicle } from 'joltgen/vehicle';
import { createHeightfieldRing, createJoltWorld } from 'joltgen/world';
import { addJointsAndCharacters, addShape, moveAndWalk } from './game.js';
import { areaAt, clamp, heightAt, heights, sine } from './land.js';

/** Builds the world of a plan. Dispose of `scene.world` to free it. */
export function buildScene(Jolt, plan, workerThreads) {
  const world = createJoltWorld(Jolt, { ...plan.world, workerThreads });
  const scene = {
    plan,
    world,
    ring: null,
    cars: [],
    hitches: [],
    characters: [],
    heightAt: (x, z) => heightAt(plan.land, x, z),
  };
  try {
    populate(scene);
  } catch (error) {
    world.dispose();
    throw error;
  }
  return scene;
}

function populate(scene) {
  const { plan, world } = scene;
  if (plan.origin) world.shiftOrigin(plan.origin.x, plan.origin.z);
  const samplesFor = (cx, cz) => ({ heights: heights(plan.land, cx, cz), cells: plan.land.cells });
  scene.ring = createHeightfieldRing(world, samplesFor, plan.ring);
  for (const { options } of plan.vehicles) {
    scene.ring.ensure(options.spawn.x, options.spawn.z);
    scene.cars.push(new WheeledVehicle(world, { ...options, heightAt: scene.heightAt }));
  }
  for (const { options, at, yaw } of plan.trailers) {
    scene.hitches.push(new TowHitch(world, scene.hitches.at(-1) ?? scene.cars[0], options));
    if (at) scene.hitches.at(-1).place(at.x, at.z, yaw, scene.heightAt);
  }
  for (const body of plan.bodies) addBody(world, body);
  addJointsAndCharacters(scene);
}

function addBody(world, body) {
  const { kind, name, places, half, rotation, mass, friction, surface, key, positions, indices } = body;
  const finish = { surface: surface || null, tag: name || null, ...(friction === null ? {} : { friction }) };
  const boxes = places.map((at) => ({ ...at, hx: half.x, hy: half.y, hz: half.z, rotation }));
  if (kind === 'compound') {
    world.createStaticCompound(boxes, places[0].x, places[0].z, finish);
    return;
  }
  for (const [i, at] of places.entries()) {
    if (kind === 'box') world.createStaticBox({ ...boxes[i], ...finish });
    if (kind === 'crate') world.createDynamicBox({ ...boxes[i], mass, ...finish });
    if (kind === 'barrel')
      world.createDynamicCylinder({ ...at, halfHeight: half.y, radius: half.x, rotation, mass, ...finish });
    if (kind === 'trigger') world.createTrigger({ ...boxes[i], tag: finish.tag });
    if (['platform', 'ball', 'capsule', 'hull'].includes(kind))
      addShape(world, body, { position: at, rotation, ...finish });
    if (kind === 'mesh') {
      const mesh = { key, positions: new Float32Array(positions), indices: new Uint32Array(indices) };
      world.createStaticMeshQueued({ ...mesh, ...at, rotation, ...finish });
      world.pumpMeshQueue(1);
    }
  }
}

/** Streams the ground and takes one step, the way a game's frame does. */
export function stepScene(scene, stage, step) {
  const { plan, world, ring, cars, hitches } = scene;
  const points = cars.map(({ pose }) => ({ x: pose.position.x, z: pose.position.z }));
  if (stage.noGround) removeGround(scene, points);
  else ring.updateAll(points);
  const solid = points.map(({ x, z }) => !stage.noGround && ring.ensure(x, z));
  world.pumpRetired();

  const surfaceAt = (x, z) => areaAt(plan.land.patches, x, z)?.surface ?? (stage.surface || null);
  const waterLevelAt = (x, z) => areaAt(plan.land.water, x, z)?.level ?? null;
  const { wetness } = stage;
  world.step(world.fixedDt, (dt) => {
    for (const [i, car] of cars.entries()) {
      const env = { surfaceAt, waterLevelAt, wetness, groundContact: solid[i] };
      car.update(dt, driverInput(stage.inputs[i], car, step * dt), env);
    }
    for (const hitch of hitches) hitch.update(dt, { groundSolidAt: (x, z) => ring.has(x, z), surfaceAt, wetness });
    moveAndWalk(scene, stage, dt);
  });
}

function removeGround({ plan, ring }, points) {
  for (const { x, z } of points) {
    const cx = Math.floor(x / plan.land.chunkSize);
    const cz = Math.floor(z / plan.land.chunkSize);
    for (let i = 0; i < 9; i++) ring.remove(cx - 1 + (i % 3), cz - 1 + Math.floor(i / 3));
  }
}

// The lane keeper steers fully at this many metres off its lane, or when it heads straight across.
const LANE_REACH = 16;

function driverInput({ period, lane, cruise, ...input }, car, seconds) {
  if (period !== 0) input.steer *= sine(seconds / period);
  if (lane !== null) {
    const { position, quaternion: q } = car.pose;
    const across = 2 * (q.x * q.z + q.w * q.y);
    input.steer = clamp((position.x - lane) / LANE_REACH + across, -1, 1);
  }
  if (cruise !== null) {
    input.throttle = clamp(cruise - car.fwdSpeed, 0, 1);
    input.brake = clamp((car.fwdSpeed - cruise) / 4, 0, 1);
  }
  return input;
}
