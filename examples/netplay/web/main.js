// Joins the socket, the netcode, the keys and the drawing.

import initJolt from 'jolt-physics/wasm-compat';
import { Game } from './game.js';
import { Client } from './net/client.js';
import { Link } from './net/link.js';
import { onDelayChange, showNotice, showStatus } from './ui/hud.js';
import { listenToKeys } from './ui/keys.js';
import { View } from './ui/view.js';

const JITTER_SHARE = 0.2;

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

  socket.onmessage = ({ data }) => {
    link.deliver(data, performance.now());
    // A hidden tab gets no animation frames, and would fall behind and lose its seat.
    if (document.hidden) client.update(performance.now(), {});
  };
  socket.onclose = ({ reason }) => showNotice(`Disconnected${reason && `: ${reason}`}. Reload to join again.`);
  socket.onopen = () => {
    showNotice('');
    requestAnimationFrame(function draw() {
      if (socket.readyState !== WebSocket.OPEN) return;
      const now = performance.now();
      client.update(now, readControls());
      view.draw(client, now);
      showStatus(client);
      requestAnimationFrame(draw);
    });
  };
}

addEventListener('error', ({ message }) => showNotice(message));
start().catch(reportError);
