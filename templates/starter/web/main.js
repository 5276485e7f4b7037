// Joins a room or starts a time trial, and connects the controls, the panels and the drawing to it.

import initJolt from 'jolt-physics/wasm-compat';
import { Controls, NetClient, TimeTrial, webSocket } from 'joltgen/net';
import { game, LAPS_TO_WIN } from 'joltgen/rules';
import { SEAT_COLOURS } from './models.js';
import { View } from './view.js';

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id @param {string} text */
function show(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}
addEventListener('error', ({ message }) => show('notice', message));

const view = new View(/** @type {HTMLCanvasElement} */ (document.querySelector('canvas')));
let news = { text: '', until: 0 };
const tell = (/** @type {string} */ text) => (news = { text, until: performance.now() + 4000 });
/** @param {import('joltgen/net').RulesEvent} event */
function onEvent({ kind, player, value }) {
  if (kind === 'win') tell(player === client.seat ? 'You win!' : `Player ${player + 1} wins`);
  if (kind !== 'lap' || player !== client.seat) return;
  tell(`Lap in ${value.toFixed(2)} s`);
  if (client instanceof TimeTrial) raceTheRecord(client, { method: 'POST', body: client.replay() }, `${news.text}. `);
}
const [Jolt, query] = [await initJolt(), new URLSearchParams(location.search)];
export const client = query.has('trial')
  ? new TimeTrial(Jolt, game, { onEvent })
  : new NetClient(Jolt, game, webSocket(`play?${query}`), { onEvent, spectator: query.has('watch') });
element(client instanceof TimeTrial ? 'trial' : 'room').hidden = true;

/** Starts again, beside the server's best lap. @param {TimeTrial} trial @param {RequestInit} [upload] */
async function raceTheRecord(trial, upload, before = '') {
  const answer = await fetch('lap', upload).catch(() => new Response('the server does not answer', { status: 503 }));
  const ghost = answer.ok ? await answer.arrayBuffer() : null;
  const record = ghost?.byteLength ? `The record is ${answer.headers.get('Lap-Time')} s` : 'There is no record yet';
  tell(before + (answer.ok ? record : `No ghost: ${await answer.text()}`));
  trial.restart(ghost);
}
if (client instanceof TimeTrial) raceTheRecord(client);

new Controls(client, [
  { field: 'throttle', keys: ['KeyW', 'ArrowUp'], button: element('throttle') },
  { field: 'brake', keys: ['KeyS', 'ArrowDown'], button: element('brake') },
  { field: 'steer', value: -1, keys: ['KeyA', 'ArrowLeft'], button: element('left') },
  { field: 'steer', keys: ['KeyD', 'ArrowRight'], button: element('right') },
  { field: 'handbrake', keys: ['Space'] },
  { field: 'reset', keys: ['KeyR'], button: element('reset') },
]);
// Leaving frees the seat at once. A connection that only breaks keeps it for a while.
addEventListener('pagehide', () => client.dispose());
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

function showPanels() {
  const { match, seat } = client;
  const net = client instanceof NetClient ? client : null;
  show('notice', net?.notice || (performance.now() < news.until ? news.text : ''));
  show('network', net?.status === 'playing' ? `${Math.round(net.stats.latency)} ms` : '');
  /** @type {import('joltgen/rules').Racer[]} */
  const racers = match?.state.racers ?? [];
  const [own, car] = [racers[seat], match?.car(seat)];
  const lap = car && `Lap ${Math.max(own.lap, 1)}/${net ? LAPS_TO_WIN : 1} · ${own.lapTime.toFixed(1)} s`;
  show('race', car ? `${lap} · ${Math.round(car.speedKmh)} km/h` : '');
  // The finish line, gate 0, is the last of a lap.
  const progress = (/** @type {number} */ i) => 100 * racers[i].lap + (racers[i].nextGate || 99);
  const rows = (match?.cars ?? [])
    .sort((a, b) => progress(b) - progress(a))
    .map((i) => {
      const row = document.createElement('li');
      const best = racers[i].bestLap ? ` · best ${racers[i].bestLap.toFixed(2)} s` : '';
      row.textContent = `${i === seat ? 'You' : `Player ${i + 1}`} · wins ${racers[i].wins}${best}`;
      row.style.color = SEAT_COLOURS[i];
      return row;
    });
  element('standings').replaceChildren(...rows);
}

requestAnimationFrame(function frame(now) {
  client.update();
  view.draw(client, now);
  showPanels();
  requestAnimationFrame(frame);
});
