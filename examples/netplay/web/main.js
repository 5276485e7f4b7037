// Joins the socket, the netcode, the keys and the drawing.

import initJolt from 'jolt-physics/wasm-compat';
import { Game } from './game.js';
import { Client } from './net/client.js';
import { Link } from './net/link.js';
import { onDelayChange, showNotice, showStatus } from './ui/hud.js';
import { listenToKeys } from './ui/keys.js';
import { View } from './ui/view.js';

const JITTER_SHARE = 0.2;
const MAX_UPDATE_GAP_MS = 50;

async function start() {
  const view = new View(/** @type {HTMLCanvasElement} */ (document.querySelector('canvas')));
  const readControls = listenToKeys();
  const Jolt = await initJolt();
  const socket = new WebSocket(new URL('play', location.href).href.replace('http', 'ws'));
  const link = new Link((text) => socket.send(text));
  const client = new Client(link, (level) => new Game(Jolt, level));
  onDelayChange((delay) => {
    link.delay = delay;
    link.jitter = delay * JITTER_SHARE;
  });
  addEventListener('error', () => {
    socket.onclose = null;
    socket.close();
  });

  let updatedAt = 0;
  const update = () => {
    client.update(performance.now(), readControls());
    updatedAt = performance.now();
  };
  socket.onmessage = ({ data }) => {
    link.deliver(data, performance.now());
    // A hidden tab gets no animation frames and a slow GPU few, but commands must keep going.
    if (performance.now() - updatedAt > MAX_UPDATE_GAP_MS) update();
  };
  socket.onclose = ({ reason }) => showNotice(`Disconnected${reason && `: ${reason}`}. Reload to join again.`);
  socket.onopen = () => {
    showNotice('');
    requestAnimationFrame(function draw() {
      if (socket.readyState !== WebSocket.OPEN) return;
      update();
      view.draw(client, updatedAt);
      showStatus(client);
      requestAnimationFrame(draw);
    });
  };
}

addEventListener('error', ({ message }) => showNotice(message));
start().catch(reportError);
