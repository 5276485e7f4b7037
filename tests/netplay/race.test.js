// JS clients against the Go server. SOAK=1 runs them at full length, and in Firefox too.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { Match, Playback, Recorder, syncTest } from '../../out/js/jolt-net.js';
import { game } from '../../out/js/rules.js';
import { buildGo, launchChromium, openPage, startServer } from '../browser/browser.js';
import { autopilot, race } from './lockstep/players.js';

const IS_SOAK = !!process.env.SOAK;
const dir = await mkdtemp(join(tmpdir(), 'joltgen-netplay-'));
after(() => rm(dir, { recursive: true, force: true }));
const lockstep = await buildGo('./tests/netplay/lockstep', dir);
const Jolt = await initJolt();

async function serve(t, hosts) {
  const server = await startServer(lockstep, ['-hosts', String(hosts)]);
  t.after(server.stop);
  return server.url;
}

const pageOf = (url, options) => `${url}/tests/netplay/lockstep/#${encodeURIComponent(JSON.stringify(options))}`;

/** Waits for the end, and checks what the server and each player saw. */
async function checkRace(t, url, seconds) {
  const server = await (await fetch(`${url}/report`)).json();
  const players = server.Players.flat();
  const key = (event) => JSON.stringify(Object.values(event));
  const happened = (server.Events ?? []).map(key);
  t.diagnostic(`${happened.length} events; ${JSON.stringify(players.map(({ events, ...rest }) => rest))}`);
  assert.equal(server.Desyncs, 0);
  for (const player of players) {
    assert.deepEqual([player.desyncs, player.reports], [0, []]);
    assert.ok(player.connections >= 2 && player.seats.length === 1, 'a player who is cut off gets the seat back');
    assert.ok(player.rollbacks > 5 && player.played > 0.6 * seconds, JSON.stringify(player));
    assert.ok(player.glides > 0, 'corrections are smoothed');
    const heard = player.events.map(key);
    assert.deepEqual(
      heard,
      happened.filter((event) => heard.includes(event)),
      'events come once, and in order',
    );
    assert.ok(seconds < 60 || heard.length > 0, 'laps were driven');
  }
  assert.equal(new Set(players.map(({ seats }) => seats[0])).size, players.length);
}

test('players in Chromium and Node race through delay, stalls and reconnects with no desync', async (t) => {
  const options = IS_SOAK ? { players: 4, seconds: 300 } : { players: 2, seconds: 12 };
  const url = await serve(t, 2);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const { page, problems } = await openPage(browser, pageOf(url, { host: 0, ...options }));
  const failed = once(page, 'pageerror').then(([error]) => Promise.reject(error));
  await Promise.race([race(url, { host: 1, ...options }), failed]);
  await checkRace(t, url, options.seconds);
  assert.deepEqual(problems, []);
});

const firefox = IS_SOAK && ['firefox', 'firefox-esr'].find((name) => !spawnSync(name, ['--version']).error);

test('so do players in Firefox', { skip: !firefox && 'it needs SOAK=1 and Firefox' }, async (t) => {
  const options = { players: 2, seconds: 60 };
  const url = await serve(t, 2);
  const profile = await mkdtemp(join(dir, 'firefox-'));
  // With no names to resolve, Firefox reaches only the test's own server.
  await writeFile(join(profile, 'user.js'), 'user_pref("network.dns.disabled", true);');
  const args = ['--headless', '--no-remote', '--profile', profile, pageOf(url, { host: 0, ...options })];
  const browser = spawn(firefox, args, { stdio: 'ignore' });
  t.after(() => browser.kill() && once(browser, 'close'));
  await race(url, { host: 1, ...options });
  await checkRace(t, url, options.seconds);
});

test('a lap that JS records is verified by Go, plays as a ghost, and is refused once tampered with', async (t) => {
  const match = new Match(Jolt, game, 7);
  t.after(() => match.dispose());
  const recorder = new Recorder(match);
  const hashes = [match.stateHash()];
  while (!match.state.racers[0].bestLap && match.tick < 3600) {
    recorder.step([autopilot(match, 0)]);
    hashes.push(match.stateHash());
  }
  assert.deepEqual(
    match.events.map(({ kind }) => kind),
    ['lap'],
  );
  const replay = recorder.replay();
  const url = await serve(t, 1);
  const upload = async (body) => (await fetch(`${url}/verify`, { method: 'POST', body })).text();
  assert.equal(Number(await upload(replay)), match.state.racers[0].bestLap);

  const ghost = new Playback(Jolt, game, replay);
  t.after(() => ghost.dispose());
  for (const tick of [700, 10, 0, 650, 301]) {
    ghost.seek(tick);
    assert.equal(ghost.match.stateHash(), hashes[tick]);
  }
  assert.ok(ghost.match.car(0).speed > 5);

  // After the header come the first frame's seats, and then the first seat's presence and throttle.
  replay[22 + 2] = 64;
  assert.match(await upload(replay), /do not give its hash at tick 0/);
  assert.throws(() => new Playback(Jolt, game, replay.subarray(0, 99)), /cut short/);
});

test('what Start emits comes again with the first tick, after a restore and after a seek', (t) => {
  const make = (host) => {
    const rules = game.rules.make(host);
    const start = rules.start.bind(rules);
    rules.start = () => {
      start();
      host.emit('start', -1, 7);
    };
    return rules;
  };
  const announcing = { ...game, rules: { ...game.rules, make } };
  const heard = (match) => match.events.map(({ tick, kind, value }) => [tick, kind, value]);
  const match = new Match(Jolt, announcing, 1);
  t.after(() => match.dispose());
  const [start, recorder] = [match.snapshot(), new Recorder(match)];
  while (match.tick < 3) recorder.step([{}]);
  const ghost = new Playback(Jolt, announcing, recorder.replay());
  t.after(() => ghost.dispose());
  match.restore(start);
  match.step([{}]);
  assert.deepEqual(heard(match), [[0, 'start', 7]]);
  ghost.seek(3);
  assert.deepEqual(heard(ghost.match), []);
  ghost.seek(1);
  assert.deepEqual(heard(ghost.match), [[0, 'start', 7]]);
});

test('the sync test names state that a snapshot misses', () => {
  const script = (match) => [autopilot(match, 0), null, autopilot(match, 2)];
  assert.ok(syncTest(Jolt, game, 1, 60, script).length > 60);
  const make = (host) => {
    const rules = game.rules.make(host);
    const update = rules.update.bind(rules);
    let calls = 0;
    rules.update = () => {
      update();
      calls++;
      if (host.tick() === 20) rules.state().racers[2].wins = calls;
    };
    return rules;
  };
  const faulty = { ...game, rules: { ...game.rules, make } };
  assert.throws(() => syncTest(Jolt, faulty, 1, 60, script), { tick: 20, field: 'rules.Racers[2].Wins' });
  assert.throws(() => syncTest(Jolt, game, 1, 1, () => [{ trottle: 1 }]), /no field "trottle"; it has throttle/);
});
