// Joins a room, and connects the controls, the panels and the drawing to it.

import initJolt from 'jolt-physics/wasm-compat';
import { Controls, NetClient, webSocket } from 'joltgen/net';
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
export const client = new NetClient(await initJolt(), game, webSocket(`play${location.search}`), {
  spectator: new URLSearchParams(location.search).has('watch'),
  onEvent({ kind, player, value }) {
    const until = performance.now() + 3000;
    if (kind === 'win') news = { text: player === client.seat ? 'You win!' : `Player ${player + 1} wins`, until };
    if (kind === 'lap' && player === client.seat) news = { text: `Lap in ${value.toFixed(2)} s`, until };
  },
});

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
  const { match, seat, stats } = client;
  show('notice', client.notice || (performance.now() < news.until ? news.text : ''));
  show('network', client.status === 'playing' ? `${Math.round(stats.latency)} ms` : '');
  /** @type {import('joltgen/rules').Racer[]} */
  const racers = match?.state.racers ?? [];
  const [own, car] = [racers[seat], match?.car(seat)];
  const lap = car && `Lap ${Math.max(own.lap, 1)}/${LAPS_TO_WIN} · ${own.lapTime.toFixed(1)} s`;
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
