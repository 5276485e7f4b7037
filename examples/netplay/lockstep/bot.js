// A scripted player on the page's own netcode, for Node or a browser. Its time is the count of
// ticks on the clock in main.go.

import initJolt from 'jolt-physics/wasm-compat';
import { Game } from '../web/game.js';
import { Client } from '../web/net/client.js';
import { Link } from '../web/net/link.js';

const TICK_MS = 1000 / 60;

/**
 * @typedef {object} Script
 * @property {string} url
 * @property {number} ticks
 * @property {[number, number][]} visits The ticks at which it joins and leaves.
 * @property {number} seed For the jitter.
 * @property {number} delay @property {number} jitter
 * @property {number} [tamperAt] The tick at which it moves its car without the server.
 * @property {[number, number]} [pause] The ticks between which it draws no frame.
 */

/** Opens a socket whose messages are awaited one by one. @param {string} url */
async function connect(url) {
  const socket = new WebSocket(url.replace('http', 'ws'));
  const messages = new ReadableStream({
    start(queue) {
      socket.onmessage = ({ data }) => queue.enqueue(data);
      socket.onclose = ({ code, reason }) => queue.error(new Error(`${url} closed with ${code} ${reason}`));
    },
  }).getReader();
  await new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = () => reject(new Error(`cannot open ${url}`));
  });
  return { socket, next: async () => (await messages.read()).value };
}

/** @param {number} seed */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** Chases another car or the crates, with a weave that keeps the input changing. @param {Client} client @param {number} tick */
function drive({ session }, tick) {
  const own = session?.game.cars.find(({ seat }) => seat === session.seat)?.vehicle;
  if (!own) return {};
  const target = session?.game.cars.find(({ vehicle }) => vehicle !== own)?.vehicle.pose.position ?? { x: 0, z: 0 };
  const { position, yaw } = own.pose;
  const bearing = Math.atan2(target.x - position.x, target.z - position.z) - yaw;
  const steer = -2 * Math.atan2(Math.sin(bearing), Math.cos(bearing)) + Math.sin(tick / 9) / 4;
  const phase = tick % 600;
  const isBraking = phase > 500;
  return {
    throttle: isBraking ? 0 : 1,
    brake: isBraking ? 1 : 0,
    steer: Math.round(steer * 4) / 4,
    handbrake: phase > 400 && phase < 430,
    reset: phase === 599,
  };
}

/** @param {Client} client */
function measure({ session, corrections }) {
  if (!session) return null;
  const { game, seat, predictor, pacer } = session;
  const { confirmed, rollbacks, desyncs, isDesynced } = predictor;
  const speed = game.cars[game.roster.indexOf(seat)].vehicle.speed;
  const lead = game.world.stepCount - confirmed;
  const { roster } = game;
  return { seat, roster, confirmed, lead, latency: pacer.latency, speed, rollbacks, corrections, desyncs, isDesynced };
}

/** Plays a script, and returns what the client showed after each tick: null while it is out of the game. @param {Script} script */
export async function play(script) {
  const Jolt = await initJolt();
  const random = randomFrom(script.seed);
  const clock = await connect(`${script.url}/clock`);
  let commands = 0;
  const join = async () => {
    const { socket, next } = await connect(`${script.url}/play`);
    const link = new Link((text) => {
      commands++;
      socket.send(text);
    }, random);
    link.delay = script.delay;
    link.jitter = script.jitter;
    return { socket, next, link, client: new Client(link, (level) => new Game(Jolt, level)) };
  };

  const log = [];
  let visit = null;
  for (let tick = 0; tick < script.ticks; tick++) {
    if (script.visits.some(([from]) => from === tick)) visit = await join();
    if (script.visits.some(([, to]) => to === tick)) {
      visit?.socket.close();
      visit?.client.session?.game.world.dispose();
      visit = null;
    }
    clock.socket.send(JSON.stringify({ players: visit ? 1 : 0, commands }));
    await clock.next();
    if (visit) {
      const { link, client } = visit;
      // A client's frames fall between the server's ticks.
      link.deliver(await visit.next(), tick * TICK_MS);
      const isPaused = script.pause && tick >= script.pause[0] && tick < script.pause[1];
      if (!isPaused) client.update((tick + 0.5) * TICK_MS, drive(client, tick));
      if (tick === script.tamperAt) client.session?.game.cars[0].vehicle.flip();
    }
    log.push(visit && measure(visit.client));
  }
  return log;
}
