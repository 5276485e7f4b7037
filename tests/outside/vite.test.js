import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { build, preview } from 'vite';
import { launchChromium, openPage, ROOT } from '../browser/browser.js';

test("the three files, copied into a Vite project, build and drive the README's example", async (t) => {
  const [, example, speed] = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/```js\n(.*?\/\/ ([\d.]+)\n)```/s);
  const root = mkdtempSync(join(tmpdir(), 'joltgen-vite-'));
  t.after(() => rmSync(root, { recursive: true }));
  cpSync(join(ROOT, 'out/js'), root, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  writeFileSync(
    join(root, 'index.html'),
    '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>',
  );
  const towing = "import { TowHitch } from './jolt-towing.js';\nconst tow = new TowHitch(world, car);";
  writeFileSync(join(root, 'main.js'), `${example}${towing}\nwindow.result = [car.speedKmh, tow.x !== 0];`);

  await build({ root, logLevel: 'error' });
  const server = await preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  const browser = await launchChromium();
  t.after(() => browser.close());
  const { page, problems } = await openPage(browser, server.resolvedUrls.local[0]);
  const result = await page.waitForFunction(() => window.result);
  assert.deepEqual(await result.jsonValue(), [Number(speed), true]);
  assert.deepEqual(problems, []);
});
