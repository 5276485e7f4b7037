// Wires the page together, and runs its frames.

import initJolt from 'jolt-physics/wasm-compat';
import { Game } from './game.js';
import { Playground } from './scenery/playground.js';
import { Terrain } from './scenery/terrain.js';
import { MAX_TRAFFIC, Traffic } from './traffic.js';
import { Controls } from './ui/controls.js';
import { byId, closeProblems, showProblem } from './ui/dom.js';
import { Hud } from './ui/hud.js';
import { openPanel } from './ui/panel.js';
import { View } from './view.js';

addEventListener('error', ({ message }) => showProblem('page', message));
byId('dismiss').onclick = closeProblems;

// In a small window the open cards would hide the car.
for (const id of ['help', 'panel']) byId(id).toggleAttribute('open', innerWidth >= 760);

const query = new URLSearchParams(location.search);
const view = new View(/** @type {HTMLCanvasElement} */ (byId('scene')), query.has('plain'));
const worker = new Worker(new URL('./scenery/terrain-worker.js', import.meta.url), { type: 'module' });
const terrain = new Terrain(view.scene, worker, view.range);
terrain.update({ x: 0, z: 0 });
const game = new Game(await initJolt(), terrain, new Playground(view.scene));
const trafficCount = Math.min(Math.floor(Number(query.get('traffic'))), MAX_TRAFFIC);
if (trafficCount > 0) game.traffic = new Traffic(view.scene, trafficCount);
const hud = new Hud();

let isPaused = false;
const controls = new Controls({
  hitch: () => hud.say(game.toggleHitch()),
  fetch: () => game.fetchTrailer(),
  flip: () => game.car.flip(),
  road: () => game.backToRoad(),
  restart: () => game.restart(),
  pause: () => {
    isPaused = !isPaused;
  },
});

/** @param {number} dt Seconds of game time. */
function advance(dt) {
  const alpha = game.advance(dt, controls.read());
  view.update(game, alpha, dt);
  game.traffic?.draw(view.camera.position, view.range, alpha);
  hud.update(game, dt, isPaused);
}

let lastMs = performance.now();
/** @param {number} nowMs */
function frame(nowMs) {
  advance(isPaused ? 0 : Math.min(Math.max(nowMs - lastMs, 0) / 1000, 0.1));
  lastMs = nowMs;
  view.render();
  requestAnimationFrame(frame);
}
if (!query.has('manual')) requestAnimationFrame(frame);
byId('loading').remove();

// The panel needs joltgen play behind the page. Without this line the scene runs anywhere, on the kit's defaults.
openPanel(game);

// For the console and for tests. With ?manual in the address, nothing runs unless they call it.
Object.assign(window, { play: { game, view, terrain, advance } });
