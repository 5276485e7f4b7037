// Reads the keys, and runs the frames.

/** @import { Input } from './game.js' */
import initJolt from 'jolt-physics/wasm-compat';
import { Vector3 } from 'three';
import { Game, GOAL_COUNT } from './game.js';
import { timetable } from './harbour.js';
import { View } from './view.js';

/** @type {Record<string, Input['press']>} */
const PRESSES = { KeyE: 'door', KeyF: 'use', KeyR: 'rescue' };

const game = new Game(await initJolt());
const view = new View(/** @type {HTMLCanvasElement} */ (document.querySelector('canvas')), game);
const held = new Set();
/** A press waits here, since a frame may run no step or several. @type {Input['press'][]} */
const presses = [];

addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey }) => {
  if (repeat || ctrlKey || metaKey) return;
  held.add(code);
  if (code in PRESSES) presses.push(PRESSES[code]);
  if (code !== 'KeyH') return;
  game.restart();
  view.yaw = 0;
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());

/** @returns {Input} */
function readInput() {
  const key = (/** @type {string[]} */ ...codes) => Number(codes.some((code) => held.has(code)));
  const [throttle, brake] = [key('KeyW', 'ArrowUp'), key('KeyS', 'ArrowDown')];
  const steer = key('KeyD', 'ArrowRight') - key('KeyA', 'ArrowLeft');
  const walk = new Vector3(-steer, 0, throttle - brake).normalize().applyAxisAngle(new Vector3(0, 1, 0), view.yaw);
  return { walk, throttle, brake, steer, jump: held.has('Space'), press: presses.shift() };
}

/** @param {string} id @param {string} text */
function show(id, text) {
  const element = document.getElementById(id);
  if (element && element.textContent !== text) element.textContent = text;
}

/** @param {number} seconds */
function advance(seconds, input = readInput) {
  const alpha = game.world.step(seconds, (dt) => game.update(dt, input()));
  view.update(alpha, seconds);
  const { quay, leavesIn } = timetable(game.world.stepCount * game.world.fixedDt);
  const places = ['the harbour', 'the island'];
  const ferry =
    leavesIn > 0 ? `leaves ${places[quay]} in ${Math.ceil(leavesIn)} s` : `is sailing to ${places[1 - quay]}`;
  show('goal', game.goal.text);
  show('status', game.stage < GOAL_COUNT ? `Goal ${game.stage + 1} of ${GOAL_COUNT} · The ferry ${ferry}` : '');
}

let lastMs = performance.now();
view.renderer.setAnimationLoop((nowMs) => {
  advance(Math.min(Math.max(nowMs - lastMs, 0) / 1000, 0.1));
  lastMs = nowMs;
  view.render();
});

// For the console, and for tests.
Object.assign(window, { example: { game, view, advance } });
