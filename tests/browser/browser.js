// What the browser tests share: Chromium, a page that records its errors, and a Go server to visit.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Only a failing test waits this long, so it allows for software rendering on a busy machine. */
const PATIENCE_MS = 120_000;

function findChromium() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : ['chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => (basename(name) === name ? folders.map((dir) => join(dir, name)) : name));
  const found = paths.find(existsSync);
  if (!found) throw new Error(`cannot find ${names.join(' or ')}; install Chromium, or set CHROMIUM to its path`);
  return resolve(found);
}

/** Starts headless Chromium with WebGL in software. The caller closes it. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
    timeout: PATIENCE_MS,
  });
}

/**
 * Opens a page. `problems` collects its exceptions, console errors and requests to other origins.
 * @param {import('playwright-core').Browser} browser @param {string} url
 */
export async function openPage(browser, url, viewport = { width: 640, height: 400 }) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== 'data:' && origin !== new URL(url).origin) problems.push(`requested ${request.url()}`);
  });
  await page.goto(url);
  return { page, problems };
}

/** Builds a Go program of this module into a folder, and returns its path. @param {string} pkg @param {string} dir */
export async function buildGo(pkg, dir) {
  const program = join(dir, basename(pkg));
  await promisify(execFile)('go', ['build', '-buildvcs=false', '-o', program, pkg], { cwd: ROOT });
  return program;
}

/**
 * Starts a server and waits until it prints its URL. `stop` interrupts it and gives its exit code.
 * @param {string} program @param {string[]} args
 */
export async function startServer(program, args, cwd = ROOT) {
  const child = spawn(program, args, { cwd });
  const closed = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const stop = async () => {
    child.kill('SIGINT');
    return (await closed)[0];
  };
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\/\/\S+/)?.[0];
    if (!url) continue;
    child.stdout.resume();
    return { url, stop, signal: (/** @type {NodeJS.Signals} */ name) => child.kill(name) };
  }
  await closed;
  throw new Error(`${program} ended before it served:\n${stderr}`);
}
