import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { promisify } from 'node:util';
import { buildGo, launchChromium, openPage, startServer } from '../../tests/browser/browser.js';

const SECOND = 60;
const MINUTE = 60 * SECOND;
/** Each way, so a round trip takes 160 to 240 ms. */
const NETWORK = { delay: 100, jitter: 20 };

let folder;
let browser;
let lockstep;
let netplay;

before(async () => {
  folder = await mkdtemp(join(tmpdir(), 'netplay-'));
  lockstep = await buildGo('./examples/netplay/lockstep', folder);
  netplay = await buildGo('./examples/netplay', folder);
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  await rm(folder, { recursive: true });
});

async function serve(t, program, args) {
  const server = await startServer(program, args);
  t.after(server.stop);
  return server;
}

async function playInNode(script) {
  const bot = JSON.stringify(new URL('lockstep/bot.js', import.meta.url));
  const code = `import { play } from ${bot};
    process.stdout.write(JSON.stringify(await play(${JSON.stringify(script)})), () => process.exit());`;
  const flags = globalThis.WebSocket ? [] : ['--experimental-websocket'];
  const args = [...flags, '--input-type=module', '--eval', code];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 24 })).stdout);
}

async function playInChromium(script) {
  const { page, problems } = await openPage(browser, script.url);
  const log = await page.evaluate(
    async (s) => JSON.stringify(await (await import('/lockstep/bot.js')).play(s)),
    script,
  );
  await page.close();
  assert.deepEqual(problems, []);
  return JSON.parse(log);
}

/** One player in Node, from the first tick to the last. */
async function playAlone(t, script) {
  const { url } = await serve(t, lockstep, ['-clients=1', `-ticks=${script.ticks}`]);
  return playInNode({ url, visits: [[0, script.ticks]], seed: 3, ...NETWORK, ...script });
}

test('two players drive for a minute over a bad network, and never desync', async (t) => {
  const { url } = await serve(t, lockstep, ['-clients=2', `-ticks=${MINUTE}`]);
  const [joins, leaves, returns] = [15 * SECOND, 45 * SECOND, 50 * SECOND];
  const common = { url, ticks: MINUTE, ...NETWORK };
  // The first to come leaves and comes back, so the order of the cars is no longer that of the seats.
  const [first, second] = await Promise.all([
    playInChromium({
      ...common,
      seed: 1,
      visits: [
        [0, leaves],
        [returns, MINUTE],
      ],
    }),
    playInNode({ ...common, seed: 2, visits: [[joins, MINUTE]] }),
  ]);
  const visits = [first[leaves - 1], first.at(-1), second.at(-1)];
  for (const visit of visits) t.diagnostic(JSON.stringify(visit));

  for (const { desyncs, rollbacks, latency, lead } of visits) {
    assert.equal(desyncs, 0);
    assert.ok(rollbacks > 20, `only ${rollbacks} rollbacks`);
    assert.ok(latency > 190 && latency < 260, `the latency is ${latency} ms`);
    assert.ok(lead >= 12 && lead <= 22, `the lead is ${lead} ticks`);
  }
  for (const log of [first, second]) {
    assert.ok(log.at(-1).confirmed > MINUTE - 10, 'the hashes were compared to the end');
    assert.ok(
      log.some((tick) => tick?.speed > 10),
      'it drove',
    );
  }
  assert.ok(second.at(-1).corrections > 0, 'the cars met');

  const alone = first[joins];
  assert.deepEqual([alone.roster, alone.rollbacks, alone.corrections], [[0], 0, 0]);
  assert.ok(
    first.slice(0, joins).some((tick) => tick?.speed > 10),
    'it drove alone',
  );
  const rosterAfter = (tick) => second[tick + SECOND].roster;
  assert.deepEqual([joins, leaves, returns].map(rosterAfter), [[0, 1], [1], [1, 0]]);
});

test('a player who drives alone for a minute is never corrected', async (t) => {
  const log = await playAlone(t, { ticks: MINUTE });
  const { rollbacks, corrections, desyncs, confirmed } = log.at(-1);
  assert.deepEqual({ rollbacks, corrections, desyncs }, { rollbacks: 0, corrections: 0, desyncs: 0 });
  assert.ok(confirmed > MINUTE - 10);
  assert.ok(log.filter((tick) => tick?.speed > 5).length > MINUTE / 3, 'it drove');
});

test('a change outside the tick counts as one desync, and the next snapshot mends it', async (t) => {
  const log = await playAlone(t, { ticks: 6 * SECOND, tamperAt: 150 });
  assert.equal(log[150].desyncs, 0);
  assert.ok(log[200].isDesynced);
  assert.deepEqual([log.at(-1).desyncs, log.at(-1).isDesynced], [1, false]);
});

test('a page that freezes for two seconds catches up', async (t) => {
  const log = await playAlone(t, { ticks: 10 * SECOND, pause: [2 * SECOND, 4 * SECOND] });
  const [resumed, last] = [log[5 * SECOND], log.at(-1)];
  assert.equal(last.desyncs, 0);
  assert.equal(last.corrections, resumed.corrections);
  assert.ok(last.confirmed > 10 * SECOND - 10 && last.lead <= 22, JSON.stringify(last));
});

test('the page drives, shows its figures, and says when the server stops', async (t) => {
  const { url, stop } = await serve(t, netplay, ['-addr', '127.0.0.1:0']);
  assert.equal((await fetch(`${url}/play`, { headers: { origin: 'http://localhost:1' } })).status, 403);
  const { page, problems } = await openPage(browser, url, { width: 400, height: 300 });
  const waitFor = (id, hasText) => page.locator(`#${id}`, { hasText }).waitFor();
  await waitFor('players', 'You');
  await page.keyboard.down('KeyW');
  await waitFor('speed', /\d\d/);
  await waitFor('latency', /^[1-9]\d* ms$/);
  await waitFor('rollbacks', /^\d+$/);
  assert.equal(await page.textContent('#desyncs'), '0');
  assert.deepEqual(problems, []);
  assert.equal(await stop(), 0);
  await waitFor('notice', 'Disconnected');
});
