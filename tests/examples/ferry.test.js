import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import initJolt from 'jolt-physics/wasm-compat';
import { createServer } from 'vite';
import { Game, GOAL_COUNT } from '../../examples/ferry/game.js';
import { SLIPWAY } from '../../examples/ferry/level.js';
import { launchChromium, openPage, ROOT } from '../browser/browser.js';
import { loadCrates, playThrough, wait, walkTo } from './ferry-player.js';

const Jolt = await initJolt();

function start(t) {
  const game = new Game(Jolt);
  t.after(() => game.world.dispose());
  return game;
}

function play(game, inputs, afterStep) {
  for (const input of inputs) {
    assert.ok(game.world.stepCount < 9000, `stuck at "${game.goal.text}"`);
    game.world.stepOnce((dt) => game.update(dt, input));
    afterStep?.(input);
  }
}

test('the game can be won, and a save from the middle of the winching ends the same in another world', (t) => {
  const [game, other] = [start(t), start(t)];
  const stages = new Set();
  let rest;
  play(game, playThrough(game), (input) => {
    stages.add(game.stage);
    rest?.push(input);
    if (rest || !(game.joint('rope')?.position < 11)) return;
    other.load(game.save());
    rest = [];
  });
  assert.equal(stages.size, GOAL_COUNT + 1);
  assert.match(game.goal.text, /3 of 3 crates/);
  assert.equal(game.cargo.length, 3);

  assert.equal(other.stage, 4);
  play(other, rest);
  assert.deepEqual([other.stage, other.world.stateHash()], [GOAL_COUNT, game.world.stateHash()]);
});

test('what falls into the sea comes back, and a restart undoes everything', (t) => {
  const game = start(t);
  const { world, player, pickup, car } = game;
  const hash = world.stateHash();
  play(game, loadCrates(game));

  pickup.reset({ x: 7, z: 12 });
  for (const [i, crate] of game.crates.entries()) world.teleportBody(crate, { position: [7, 1.3, 11.2 - 0.65 * i] });
  play(game, wait(30));
  play(game, wait(150, { throttle: 1 }));
  play(game, wait(120));
  assert.ok(Math.abs(pickup.pose.position.x) < 0.5 && !pickup.inWater, 'the pickup is on the road');
  assert.ok(player.vehicle === pickup && game.cargo.length === 3, 'with its driver and its cargo');

  // The pickup stands where a swimmer would be put.
  pickup.reset({ x: 4.5, z: 8 });
  play(game, [{}, { press: 'door' }]);
  player.place({ x: 10, y: 0, z: 22 });
  world.teleportBody(game.crates[0], { position: [10, 0, 30] });
  car.reset({ x: 20, y: -2, z: 140 });
  play(game, wait(90));
  assert.ok(player.grounded && Math.abs(player.pose.position.y) < 0.01 && player.pose.position.z < 5);
  assert.ok(game.where(game.crates[0]).z < 0 && Math.abs(car.pose.position.z - SLIPWAY.z) < 7);

  const { x, z } = game.where(game.crates[0]);
  play(game, walkTo(game, x, z, 1.2));
  play(game, [{ press: 'use' }]);
  assert.ok(game.joint('grip'));
  game.restart();
  assert.deepEqual([game.stage, world.stateHash()], [0, hash]);
});

test('the page draws the game, and its keys play it', async (t) => {
  const cacheDir = mkdtempSync(join(tmpdir(), 'joltgen-example-'));
  const root = join(ROOT, 'examples/ferry');
  const server = await createServer({ root, cacheDir, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close().then(() => rmSync(cacheDir, { recursive: true })));
  await server.listen();
  const browser = await launchChromium();
  t.after(() => browser.close());
  const { page, problems } = await openPage(browser, server.resolvedUrls.local[0], { width: 160, height: 100 });
  await page.waitForFunction(() => window.example?.view.renderer.info.render.triangles > 1000);
  await page.evaluate(() => example.view.renderer.setAnimationLoop(null));

  const goalAfter = async (key, steps) => {
    await page.keyboard.down(key);
    await page.evaluate((steps) => {
      for (let i = 0; i < steps; i++) example.advance(1 / 60);
    }, steps);
    await page.keyboard.up(key);
    return page.locator('#goal').textContent();
  };
  assert.match(await goalAfter('w', 200), /^Pick up a crate/);
  assert.equal(await goalAfter('h', 1), 'Walk to the pickup');
  assert.deepEqual(problems, []);
});
