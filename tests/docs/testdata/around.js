// The names that the manual's JS examples use without declaring them.

import initJolt from 'jolt-physics/wasm-compat';
import { BoxGeometry, CylinderGeometry, Group, InstancedMesh, Mesh } from 'three';
import { Match, Playback, Recorder, TimeTrial, withAsset } from './out/js/jolt-net.js';
import { TowHitch, TRAILER_PRESETS } from './out/js/jolt-towing.js';
import { VEHICLE_PRESETS, WheeledVehicle } from './out/js/jolt-vehicle.js';
import { Character, createHeightfieldRing, createJoltWorld } from './out/js/jolt-world.js';
import { game } from './out/js/rules.js';

let Jolt = await initJolt();
const world = createJoltWorld(Jolt);
const car = new WheeledVehicle(world, { tag: 'player' });
const tow = new TowHitch(world, car);

const terrain = { samples: () => ({ cells: 2, heights: new Float32Array(9) }) };
const heightAt = () => 0;
const surfaceAt = () => 'gravel';
const waterLevelAt = () => null;
const [env, towEnv] = [{ heightAt }, { surfaceAt }];
const input = { throttle: 1 };
const inputs = { player: input };
const [seconds, frameDt] = [1 / 60, 1 / 60];

const groups = (length) => Array.from({ length }, () => new Group());
const [carModel, trailerModel, playerModel] = groups(3);
const [wheelModels, trailerWheels] = [groups(4), groups(2)];
const [bodyMesh, wheelMesh] = [10, 40].map((count) => new InstancedMesh(undefined, undefined, count));

const [seed, geometry, notice, models] = [1, new BoxGeometry(), {}, []];
const [ghostModel, ghostWheels] = [new Group(), groups(4)];
const playSound = () => {};
const renderer = { setAnimationLoop: (draw) => draw() };
const bestReplay = (() => {
  const match = new Match(Jolt, game);
  const replay = new Recorder(match).replay();
  match.dispose();
  return replay;
})();
// A page whose server never answers.
Object.assign(globalThis, {
  location: new URL('http://localhost/'),
  document: { querySelector: () => null },
  WebSocket: class {},
  fetch: async () => new Response('{"asset": {"version": "2.0"}, "scenes": [{}]}'),
  addEventListener() {},
});

/** A heap holds only a few worlds. */
async function newHeap() {
  Jolt = await initJolt();
}

const scene = new Group();
const trackGltf = { scene: new Mesh(new BoxGeometry(99, 1, 99).translate(0, -0.5, 0)) };
const wheelAt = (x, z) => new Mesh(new CylinderGeometry(0.3, 0.3, 0.2).rotateZ(Math.PI / 2).translate(x, -0.5, z));
const carWheels = [-0.8, 0.8].flatMap((x) => [wheelAt(x, -1.3), wheelAt(x, 1.3)]);
const carGltf = { scene: new Group().add(new Mesh(new BoxGeometry(1.8, 1, 4)), ...carWheels) };

/** The test calls this after each example, which may have its own. */
function frame() {}
