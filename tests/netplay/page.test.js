// The starter's page and server, as a player meets them.

import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { buildGo, launchChromium, openPage, startServer } from '../browser/browser.js';
import { autopilot } from './lockstep/players.js';

const dir = await mkdtemp(join(tmpdir(), 'joltgen-starter-'));
const [program, browser] = await Promise.all([buildGo('./templates/starter', dir), launchChromium()]);
after(() => Promise.all([browser.close(), rm(dir, { recursive: true, force: true })]));

async function serve(t, addr = '127.0.0.1:0') {
  const server = await startServer(program, ['-addr', addr, '-web', 'templates/starter/web']);
  t.after(() => {
    server.signal('SIGCONT');
    return server.stop();
  });
  return server;
}

/** Waits until the player has a car. */
async function play(page) {
  await page.evaluate(async () => {
    globalThis.client = (await import('./main.js')).client;
  });
  await page.waitForFunction(() => client.status === 'playing' && client.match.car(client.seat));
}

const noticeSays = (page, text) => page.locator('#notice', { hasText: text }).waitFor();

test('the page drives, and follows its server through a pause and a restart', async (t) => {
  const server = await serve(t);
  const { page, problems } = await openPage(browser, server.url, { width: 320, height: 200 });
  t.after(() => page.close());
  await play(page);
  assert.match(await page.textContent('#help'), /press it again to reverse/);
  await page.keyboard.down('KeyW');
  await page.waitForFunction(() => client.match.car(0).speed > 6);
  await page.keyboard.up('KeyW');

  // Both events come within one frame. Only the reset can put the car back on the grid, at rest.
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyR', bubbles: true }));
  });
  await page.waitForFunction(() => client.match.car(0).speed < 0.2 && client.match.car(0).pose.position.z < 1);

  server.signal('SIGSTOP');
  await noticeSays(page, 'Waiting for the server');
  assert.equal(await page.textContent('#network'), '');
  server.signal('SIGCONT');
  await page.waitForFunction(() => client.status === 'playing');
  assert.deepEqual(problems, []);

  assert.equal(await server.stop(), 0);
  await noticeSays(page, 'The server has stopped. Trying again');
  await serve(t, new URL(server.url).host);
  await play(page);
  assert.equal(await page.evaluate(() => client.stats.desyncs), 0);
});

test('a phone has touch controls, and nothing over the car', async (t) => {
  const server = await serve(t);
  const page = await browser.newPage({ viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true });
  t.after(() => page.close());
  page.setDefaultTimeout(120_000);
  await page.goto(server.url);
  await play(page);
  const boxes = await page.evaluate(() =>
    [...document.querySelectorAll('.panel:not(#notice), button')].map((element) =>
      element.getBoundingClientRect().toJSON(),
    ),
  );
  for (const { top, bottom, left, right, width } of boxes) {
    const isClear = bottom < 0.25 * 480 || top > 0.75 * 480;
    assert.ok(width === 0 || (isClear && left >= 0 && right <= 320), `a panel spans ${[left, top, right, bottom]}`);
  }
  const go = await page.locator('#throttle').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: go.x + 20, y: go.y + 20 }] });
  await page.waitForFunction(() => client.match.car(0).speed > 3);
});

test('a time trial uploads its lap, and starts again beside its ghost', async (t) => {
  const server = await serve(t);
  const { page, problems } = await openPage(browser, `${server.url}/?trial`, { width: 320, height: 200 });
  t.after(() => page.close());
  await noticeSays(page, 'There is no record yet');
  await page.evaluate(`globalThis.autopilot = ${autopilot}`);
  const seconds = await page.evaluate(async () => {
    const { client } = await import('./main.js');
    Object.assign(globalThis, { client, gateSpot: (await import('joltgen/rules')).gateSpot });
    let now = performance.now();
    performance.now = () => now;
    globalThis.frame = (input) => {
      client.setInput(input);
      now += 1000 / 60;
      client.update();
    };
    while (!client.match.state.racers[0].bestLap && client.match.tick < 3600) frame(autopilot(client.match, 0));
    return client.match.state.racers[0].bestLap.toFixed(2);
  });
  await noticeSays(page, `Lap in ${seconds} s. The record is ${seconds} s`);
  const [waitedAt, gap] = await page.evaluate(() => {
    for (let i = 0; i < 200; i++) frame({});
    const { tick } = client.match;
    for (let i = 0; i < 150; i++) frame({ handbrake: true });
    return [tick, client.ghost.car(0).pose.position.distanceTo(client.match.car(0).pose.position)];
  });
  assert.equal(waitedAt, 60);
  assert.ok(gap > 5, `the ghost is ${gap} m away`);
  assert.deepEqual(problems, []);

  const lap = new Uint8Array(await (await fetch(`${server.url}/lap`)).arrayBuffer());
  lap[lap.length - 1] ^= 1;
  const answer = await fetch(`${server.url}/lap`, { method: 'POST', body: lap });
  assert.match(`${answer.status} ${await answer.text()}`, /^400 .*do not give its hash/);
});
