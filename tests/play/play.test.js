// Drives joltgen play in headless Chromium. The page's clock is stopped, so a slow machine gives the same results.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { promisify } from 'node:util';
import { buildGo, launchChromium, openPage, startServer } from '../browser/browser.js';

const OVERLAY = 'vehicle: {comDrop: 0.5}\n';

describe('joltgen play', () => {
  let dir, joltgen, overlay, server, browser, page, problems;

  const until = (condition, arg) => page.waitForFunction(condition, arg, { polling: 20 });
  const option = (name, value) => until(([name, value]) => play.game.car.options[name] === value, [name, value]);
  const button = (name) => page.getByRole('button', { name, exact: true }).click();
  const text = (id) => page.locator(`#${id}`).textContent();
  const terrain = () => until(() => window.play?.terrain.isComplete);

  /** Holds keys down for some steps, and returns the state after them. */
  async function drive(steps, ...keys) {
    for (const key of keys) await page.keyboard.down(key);
    const state = await page.evaluate((steps) => {
      for (let i = 0; i < steps; i++) play.advance(1 / 60);
      const { car, trailer } = play.game;
      const { position, yaw } = car.pose;
      const { attached, hitchAngle } = trailer;
      return { ...position, yaw, kmh: car.speedKmh, attached, hitchAngle, trailerZ: trailer.z, inWater: car.inWater };
    }, steps);
    for (const key of keys) await page.keyboard.up(key);
    return state;
  }

  async function type(name, value) {
    await page.locator('#search').fill(name.split('.')[1]);
    const input = page.locator(`input[type=text][name="${name}"]`);
    await input.selectText();
    await input.pressSequentially(value);
    await input.press('Enter');
  }

  async function restart() {
    await page.keyboard.press('h');
    await drive(0);
    await terrain();
    return drive(90);
  }

  before(async () => {
    dir = await mkdtemp(join(tmpdir(), 'joltgen-play-'));
    overlay = join(dir, 'my.yaml');
    await writeFile(overlay, OVERLAY);
    joltgen = await buildGo('./cmd/joltgen', dir);
    server = await startServer(joltgen, ['play', '-addr', '127.0.0.1:0', '-spec', overlay]);
    browser = await launchChromium();
    ({ page, problems } = await openPage(browser, `${server.url}?plain&manual`));
    await page.locator('#panel > summary').click();
  });

  after(async () => {
    await browser?.close();
    await server?.stop();
    await rm(dir, { recursive: true });
  });

  beforeEach(async () => {
    await page.evaluate(() => {
      document.getElementById('revert').click();
      document.querySelector('#tabs button').click();
      document.activeElement.blur();
    });
    await until(() => document.getElementById('source').textContent.endsWith('my.yaml'));
    // The page applies a tuning a moment after it shows it.
    await until(() => window.play?.game.car.options.engineTorque === 900);
    await restart();
  });

  afterEach(() => assert.deepEqual(problems.splice(0), []));

  it('drives and steers by the keys, and shows it on the gauges', async () => {
    const straight = await drive(120, 'w');
    assert.ok(straight.z > 5 && straight.kmh > 25, JSON.stringify(straight));
    assert.equal(await text('speed'), straight.kmh.toFixed(0));
    assert.deepEqual(await page.locator('#wheels b').allTextContents(), Array(4).fill('asphalt'));
    const turned = await drive(90, 'ArrowUp', 'd');
    assert.ok(turned.yaw < -0.5 && turned.x < straight.x - 5, JSON.stringify(turned));
    assert.ok((await page.locator('#wheels b').allTextContents()).some((surface) => surface !== 'asphalt'));
    assert.ok((await drive(150, 'Space')).kmh < 1);
    assert.ok((await page.evaluate(() => play.view.skidMarks.count)) > 20);
  });

  it('drives and hitches by a gamepad', async () => {
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, i) => ({ value: i === 7 || i === 2 ? 1 : 0 }));
      navigator.getGamepads = () => [null, { mapping: 'standard', axes: [-0.4, 0], buttons }];
    });
    const state = await drive(90);
    await page.evaluate(() => delete navigator.getGamepads);
    assert.ok(state.attached && state.kmh > 15 && state.yaw > 0.1, JSON.stringify(state));
  });

  it('tows the trailer over the bridge, onto ground that streams in', async () => {
    assert.match(await text('advice'), /hitch/);
    await page.keyboard.press('e');
    let state = await drive(0);
    for (let leg = 0; leg < 12 && state.z < 190; leg++) {
      state = await drive(90, 'w');
      assert.ok(state.attached && !state.inWater && state.y > 3.5, JSON.stringify(state));
      await terrain();
    }
    assert.ok(state.trailerZ > 180, JSON.stringify(state));
    await page.keyboard.press('r');
    state = await drive(90);
    assert.ok(state.attached && state.kmh < 2, JSON.stringify(state));
    await page.keyboard.press('e');
    assert.equal((await drive(1)).attached, false);
  });

  it('launches more slowly when the torque slider is lowered', async () => {
    const strong = await drive(120, 'w');
    await page.locator('#search').fill('engineTorque');
    await page.locator('input[type=range][name="vehicle.engineTorque"]').fill('80');
    await until(() => play.game.car.options.engineTorque < 300);
    await restart();
    const weak = await drive(120, 'w');
    assert.ok(weak.kmh > 1 && weak.kmh < 0.6 * strong.kmh, `${weak.kmh} against ${strong.kmh} km/h`);
  });

  for (const [name, value, isApplied] of [
    ['vehicle.mass', '2100', () => play.game.car.options.mass === 2100],
    ['world.groundFriction', '0.9', () => play.game.world.options.groundFriction === 0.9],
  ]) {
    it(`keeps the pose, speed and trailer when ${name} changes in a bend`, async () => {
      await page.keyboard.press('e');
      await drive(120, 'w');
      const before = await drive(30, 'a');
      assert.ok(before.kmh > 20 && Math.abs(before.hitchAngle) > 0.05, JSON.stringify(before));
      await type(name, value);
      await until(isApplied);
      const now = await drive(0);
      for (const key of ['x', 'y', 'z', 'yaw', 'kmh', 'hitchAngle', 'trailerZ']) {
        assert.ok(Math.abs(now[key] - before[key]) < 0.02, `${key} went from ${before[key]} to ${now[key]}`);
      }
      const later = await drive(20);
      assert.ok(later.attached && Math.abs(later.kmh - before.kmh) < 4, JSON.stringify({ before, later }));
    });
  }

  it('refuses a value out of range, and keeps the last one', async () => {
    await type('vehicle.minRPM', '9000');
    await until(() => document.getElementById('problem').textContent.includes('maxRPM'));
    assert.equal(await page.locator('input[type=text][name="vehicle.minRPM"]').inputValue(), '800');
    assert.ok((await drive(60, 'w')).kmh > 5);
  });

  /** Types into a box, and leaves the cursor there. */
  async function startTyping(name, value) {
    await page.locator('#search').fill(name.replace('.', ' '));
    const input = page.locator(`input[type=text][name="${name}"]`);
    await input.selectText();
    await input.pressSequentially(value);
    return input;
  }

  it('exports a value that was typed without Enter', async () => {
    await startTyping('vehicle.mass', '1234');
    await button('Export');
    await page.locator('#exported[open]').waitFor();
    assert.match(await text('overlay'), /mass: 1234/);
    await button('Close');
  });

  it('keeps the old value after Escape, and after text that is no number', async () => {
    const input = await startTyping('vehicle.mass', '150');
    await input.press('Escape');
    assert.equal(await input.inputValue(), '2000');
    for (const [typed, wanted] of [
      ['abc', 'a finite decimal number'],
      ['1,5', 'a number; write 1.5, with a decimal point'],
      ['[1]', 'a finite decimal number'],
      ['0x500', 'a finite decimal number'],
      ['1.400 kg', 'a number; write 1400, or 1.4000 if the point is a decimal one'],
    ]) {
      await type('vehicle.mass', typed);
      await until((typed) => document.getElementById('problem').textContent.includes(`"${typed}"`), typed);
      assert.equal(await text('problem'), `vehicle.mass is "${typed}", want ${wanted}`);
      assert.equal(await input.inputValue(), '2000');
    }
    assert.equal(await text('source'), 'my.yaml');
    await button('Close the message');
    assert.equal(await page.locator('#banner').isVisible(), false);
  });

  it("reads an overlay's units, and shows the number in the constant's own", async () => {
    await type('vehicle.mass', '1.4t');
    await option('mass', 1400);
    assert.equal(await page.locator('input[type=text][name="vehicle.mass"]').inputValue(), '1400');
    await type('vehicle.mass', '2,000 kg');
    await option('mass', 2000);
    assert.equal(await text('source'), 'my.yaml');
  });

  it('finds the constants that have all of the words, in any order', async () => {
    await page.locator('#search').fill('torque  engine');
    const names = await page.locator('#groups input').evaluateAll((inputs) => inputs.map(({ name }) => name));
    assert.ok(names.includes('vehicle.engineTorque') && !names.includes('vehicle.mass'), String(names));
  });

  it('shifts a real car with Q and Z', async () => {
    await writeFile(overlay, 'vehicle: {preset: roadster, gearbox: manual}\n');
    await option('gearbox', 'manual');
    await drive(90, 'w');
    for (const [key, gear] of Object.entries({ q: '2', z: '1' })) {
      await page.keyboard.press(key);
      await drive(30);
      assert.equal(await text('gear'), gear);
    }
    await writeFile(overlay, OVERLAY);
    await option('comDrop', 0.5);
  });

  it('says why E does nothing, and shows reverse', async () => {
    const adviceAfterE = async () => {
      await page.keyboard.press('e');
      await drive(1);
      return text('advice');
    };
    await drive(90, 'w');
    assert.match(await adviceAfterE(), /^Slow to under 5.4 km\/h to hitch/);
    await drive(150, 's');
    assert.notEqual(await text('gear'), 'R');
    assert.match(await adviceAfterE(), /too far/);
    await drive(30, 's');
    assert.equal(await text('gear'), 'R');
    await restart();
    assert.equal(await adviceAfterE(), '');
    await drive(90, 'w');
    assert.match(await adviceAfterE(), /^Slow to under 10.8 km\/h to unhitch/);
  });

  it('puts the car back on the road clear of a parked trailer', async () => {
    const start = await drive(0);
    await page.evaluate(({ x, z }) => {
      play.game.car.reset({ x: x + 5, z }, 0);
      play.game.trailer.place(x, z, 0, play.game.env.heightAt);
    }, start);
    await drive(60);
    await page.keyboard.press('r');
    const { x, y, z } = await drive(90);
    assert.ok(Math.abs(x - start.x) < 0.1 && Math.abs(y - start.y) < 0.02, JSON.stringify({ x, y, start }));
    assert.ok(Math.abs(z - start.z) > 3 && Math.abs(z - start.z) < 7, `it moved from ${start.z} to ${z}`);
  });

  it('keeps every card whole and apart, in any window', async () => {
    await type('vehicle.mass', 'a text that is long enough to wrap in the banner');
    await page.locator('#banner').waitFor();
    await page.evaluate(() => document.getElementById('help').toggleAttribute('open', true));
    const usual = page.viewportSize();
    for (const [width, height] of [
      [1280, 720],
      [910, 400],
      [630, 360],
      [360, 640],
      [320, 480],
    ]) {
      await page.setViewportSize({ width, height });
      const ids = ['help', 'panel', 'hud', 'banner', 'advice'];
      const boxes = await Promise.all(ids.map((id) => page.locator(`#${id}`).boundingBox()));
      if (height >= 640) assert.ok(boxes[1].height > 100, `the help leaves the panel no room at ${width}`);
      for (const [i, a] of boxes.entries()) {
        assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height, `${ids[i]} at ${width}`);
        for (const [j, b] of boxes.slice(0, i).entries()) {
          const overlaps = a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
          assert.ok(!overlaps, `${ids[i]} covers ${ids[j]} at ${width} by ${height}`);
        }
      }
    }
    await page.evaluate(() => document.getElementById('help').toggleAttribute('open', false));
    await page.setViewportSize(usual);
  });

  it('exports the smallest overlay, which generates the same tuning', async () => {
    await button('truck');
    await option('mass', 8000);
    await type('vehicle.maxSteer', '41.3');
    await type('ice.lat', '0.2');
    await until(() => play.game.car.options.surfaces.ice.lat === 0.2);
    await button('Export');
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('#download').click()]);
    await button('Close');
    const exported = join(dir, download.suggestedFilename());
    await download.saveAs(exported);
    assert.equal(
      await readFile(exported, 'utf8'),
      'vehicle:\n  preset: truck\n  maxSteer: 41.3\nsurfaces:\n  ice: {lat: 0.2}\n',
    );

    await promisify(execFile)(joltgen, ['-spec', exported, '-target', 'js', '-out', dir]);
    const source = await readFile(join(dir, 'js/jolt-vehicle.js'), 'utf8');
    const linked = source.replace("from 'three'", `from '${import.meta.resolve('three')}'`);
    const { VEHICLE_DEFAULTS } = await import(`data:text/javascript,${encodeURIComponent(linked)}`);
    const tuning = ({ spawn: _spawn, heightAt: _heightAt, ...rest }) => JSON.parse(JSON.stringify(rest));
    const live = JSON.parse(await page.evaluate(() => JSON.stringify(play.game.car.options)));
    assert.deepEqual(tuning(VEHICLE_DEFAULTS), tuning(live));
  });

  it('follows the overlay on disk, and outlives a bad save', async () => {
    await type('vehicle.mass', '1700');
    await type('vehicle.antiRoll', '500');
    await option('antiRoll', 500);
    await writeFile(overlay, 'vehicle: {mass: 1500}\n');
    await option('mass', 1500);
    await writeFile(overlay, 'vehicle: {mas: 1600}\n');
    await until(() => /my\.yaml:1:11: unknown.*"mass"/.test(document.getElementById('problem').textContent));
    const { mass, antiRoll } = await page.evaluate(() => play.game.car.options);
    assert.deepEqual({ mass, antiRoll }, { mass: 1500, antiRoll: 500 });
    await writeFile(overlay, OVERLAY);
    await option('mass', 2000);
    assert.equal(await text('problem'), '');
  });

  it('drops only the edit that a save makes illegal', async () => {
    await type('vehicle.minRPM', '2900');
    await type('vehicle.mass', '1700 kg');
    await option('mass', 1700);
    await writeFile(overlay, 'vehicle: {maxRPM: 2500}\n');
    await option('maxRPM', 2500);
    await until(() => document.getElementById('problem').textContent.includes('minRPM'));
    const { mass, minRPM } = await page.evaluate(() => play.game.car.options);
    assert.deepEqual({ mass, minRPM }, { mass: 1700, minRPM: 800 });
    assert.equal(await text('source'), 'my.yaml + 1 edit');
    await writeFile(overlay, OVERLAY);
    await option('maxRPM', 6000);
  });

  it('says so when a search finds nothing, and when a change cannot reach the server', async () => {
    await page.locator('#search').fill('turbo');
    assert.equal(await text('groups'), 'No constant matches.');
    await page.evaluate(() => {
      const { fetch } = window;
      window.fetch = () => {
        window.fetch = fetch;
        return Promise.reject(new TypeError('Failed to fetch'));
      };
    });
    await type('vehicle.mass', '1700');
    await until(() => document.getElementById('problem').textContent.includes('needs joltgen play'));
    assert.equal(await page.locator('input[type=text][name="vehicle.mass"]').inputValue(), '2000');
  });

  it('refuses a foreign Host or Origin', async () => {
    const status = (headers) =>
      new Promise((resolve, reject) => {
        get(server.url, { headers }, (response) => resolve(response.resume().statusCode)).on('error', reject);
      });
    const cases = [{}, { host: 'other.example' }, { origin: 'http://other.example' }];
    assert.deepEqual(await Promise.all(cases.map(status)), [200, 403, 403]);
  });

  it('fills the road with light cars that drive, and turn full near the player', async () => {
    await page.goto(`${server.url}?plain&manual&traffic=12`);
    await terrain();
    const cars = await page.evaluate(() => {
      for (let i = 0; i < 240; i++) play.advance(1 / 60);
      play.view.render();
      const player = play.game.car.pose.position;
      return play.game.traffic.members.map(({ car }) => [car.pose.position.distanceTo(player), car.detail, car.speed]);
    });
    assert.equal(cars.length, 12);
    assert.deepEqual(
      new Set(cars.filter(([distance]) => distance < 45).map(([, detail]) => detail)),
      new Set(['full']),
    );
    const far = cars.filter(([distance]) => distance > 75);
    assert.ok(far.length > 0 && far.every(([, detail, speed]) => detail === 'light' && speed > 5), JSON.stringify(far));
  });

  it('runs by itself at full quality with no error, and stops on an interrupt', async () => {
    await page.close();
    ({ page, problems } = await openPage(browser, server.url, { width: 160, height: 100 }));
    await until(() => window.play?.game.env.groundContact && play.game.world.stepCount > 0);
    assert.deepEqual(problems, []);
    assert.equal(await page.locator('#help[open], #panel[open]').count(), 0, 'a small window starts with them folded');
    assert.equal(await server.stop(), 0);
    await page.close();
    problems = [];
  });
});
