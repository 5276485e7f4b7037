// Scripted players on a bad network, for Node and for browsers.

import initJolt from 'jolt-physics/wasm-compat';
import { Object3D } from 'three';
import { NetClient } from '../../../out/js/jolt-net.js';
import { game, gateSpot } from '../../../out/js/rules.js';

const ROUND_MS = 50;
/** Each way. */
const DELAY_MS = 100;
const JITTER_MS = 20;
const STALL_MS = 700;

/** Drives at the next gate with keys, as a person does. */
export function autopilot(match, seat) {
  const car = match?.car(seat);
  if (!car) return {};
  const gate = gateSpot(match.state.racers[seat].nextGate);
  const { x, z } = car.pose.position;
  const turn = Math.atan2(car.velocity.x, car.velocity.z) - Math.atan2(gate.x - x, gate.z - z);
  const off = car.speed > 1 ? Math.atan2(Math.sin(turn), Math.cos(turn)) : 0;
  const isStuck = car.speed < 1 && match.tick % 300 > 290;
  return { throttle: Number(car.speed < 18), steer: Math.abs(off) > 0.1 ? Math.sign(off) / 2 : 0, reset: isStuck };
}

/** Whether a car is drawn farther from its pose than blending between two ticks explains. */
function isGliding(client) {
  const model = new Object3D();
  return client.match?.cars.some((number) => {
    const { pose, velocity, speed } = client.match.car(number);
    client.poseCar(number, model);
    return speed > 1 && model.position.distanceTo(pose.position) > velocity.length() / 60 + 0.05;
  });
}

/** One direction of a connection, which keeps its order. */
class Line {
  #queue = [];

  push(data, now, stalledUntil) {
    const at = Math.max(now, stalledUntil) + DELAY_MS + JITTER_MS * (2 * Math.random() - 1);
    this.#queue.push({ data, at });
  }

  *take(now) {
    while (this.#queue[0]?.at <= now) yield this.#queue.shift().data;
  }
}

/** Runs `players` clients for `seconds` of the game's time, and posts what they saw. */
export async function race(url, { host, players, seconds }) {
  const Jolt = await initJolt();
  const post = (path, body) => fetch(`${url}/${path}`, { method: 'POST', body: JSON.stringify(body) });
  const links = new Map();
  let now = 0;
  const bots = Array.from({ length: players }, (_, i) => ({
    joinsAt: 600 * (2 * i + host),
    stalledUntil: 0,
    seen: { connections: 0, seats: [], events: [], reports: [], played: 0, glides: 0 },
  }));
  const join = (bot) => {
    const transport = (on) => {
      const link = { on, bot, up: new Line(), down: new Line() };
      links.set(`${host} ${bots.indexOf(bot)} ${bot.seen.connections++}`, link);
      bot.link = link;
      on.open();
      const send = (data) => link.up.push(data && btoa(String.fromCharCode(...data)), now, bot.stalledUntil);
      return { send, close: () => send(null) };
    };
    return new NetClient(Jolt, game, transport, {
      now: () => now,
      inputDelay: 2 * (bots.indexOf(bot) % 2),
      onEvent: (event) => bot.seen.events.push(event),
      onDesync: (report) => bot.seen.reports.push(report.message),
    });
  };
  for (; now < seconds * 1000; now += ROUND_MS) {
    for (const bot of bots.filter(({ joinsAt }) => now >= joinsAt)) {
      bot.client ??= join(bot);
      const { client, seen } = bot;
      if ((now - bot.joinsAt) % 11_000 === 3000) bot.stalledUntil = now + STALL_MS;
      if ((now - bot.joinsAt) % 47_000 === 6000) bot.link.on.close();
      client.setInput(autopilot(client.match, client.seat));
      client.update();
      if (isGliding(client)) seen.glides++;
      if (client.status === 'playing') seen.played += ROUND_MS / 1000;
      if (client.seat >= 0 && !seen.seats.includes(client.seat)) seen.seats.push(client.seat);
    }
    const sent = [...links].flatMap(([conn, { up }]) => [...up.take(now)].map((data) => ({ conn, data })));
    for (const { conn, data } of (await (await post('round', { host, sent })).json()) ?? []) {
      const { down, bot } = links.get(conn);
      down.push(data && Uint8Array.from(atob(data), (c) => c.charCodeAt(0)), now, bot.stalledUntil);
    }
    for (const { down, on } of links.values()) for (const data of down.take(now)) data ? on.message(data) : on.close();
  }
  const results = bots.map(({ client, seen }) => ({ ...seen, ...client.stats, status: client.status }));
  await post('done', results);
}
