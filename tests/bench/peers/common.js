// @ts-check
// What the Node workloads share: loading peers, timing, and throw-away loopback servers.
'use strict';
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const { createRequire } = require('node:module');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');

const HOST = '127.0.0.1';
const LIMIT_MS = 300_000;
const HOME = path.resolve(__dirname, '../../../build/peers');
const load = createRequire(path.join(HOME, 'package.json'));
/** @type {import('node:child_process').ChildProcess[]} */
const servers = [];

/** @param {() => unknown} condition */
async function until(condition) {
  while (!(await condition())) await sleep(5);
}

/** Times `action` and prints one result line.
 * @param {string} peer @param {string} work @param {number} count @param {() => Promise<unknown>} action */
async function measure(peer, work, count, action) {
  const start = performance.now();
  await action();
  const seconds = (performance.now() - start) / 1000;
  console.log(JSON.stringify({ peer, work, count, seconds: +seconds.toFixed(4), per_second: Math.round(count / seconds) }));
}

/** Starts a server on a free port and returns the port once it has logged `ready`.
 * @param {string} program @param {(port: string) => string[]} args @param {RegExp} ready
 * @param {import('node:child_process').SpawnOptions} [options] @returns {Promise<number>} */
async function serve(program, args, ready, options) {
  const probe = net.createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  const child = spawn(program, args(String(port)), options ?? {});
  if (child.pid) servers.push(child);
  return new Promise((resolve, reject) => {
    let log = '';
    const watch = (/** @type {Buffer} */ data) => {
      log = log.slice(-2000) + data;
      if (ready.test(log)) resolve(port);
    };
    child.stdout?.on('data', watch);
    child.stderr?.on('data', watch);
    child.on('error', reject).on('exit', () => reject(new Error(`${program} exited:\n${log}`)));
  });
}

/** Starts PostgreSQL and returns its URL. @param {string} dir */
async function postgres(dir) {
  const ask = (/** @type {string} */ program, /** @type {string[]} */ ...args) => execFileSync(program, args).toString().trim();
  const bin = ask('pg_config', '--bindir');
  // PostgreSQL does not run as root.
  const user = process.getuid?.() === 0 ? { uid: +ask('id', '-u', 'nobody'), gid: +ask('id', '-g', 'nobody') } : undefined;
  if (user) fs.chownSync(dir, user.uid, user.gid);
  const options = { cwd: dir, ...user };
  execFileSync(path.join(bin, 'initdb'), ['-D', 'data', '-U', 'peer', '-A', 'trust', '--no-sync', '--no-locale', '-E', 'UTF8'], options);
  const port = await serve(path.join(bin, 'postgres'), (p) => ['-D', 'data', '-h', HOST, '-p', p, '-k', dir], /ready to accept/, options);
  return `postgres://peer@${HOST}:${port}/postgres`;
}

/** Runs `workload` with a scratch folder under TMPDIR; stops its servers and exits however it ends.
 * @param {(dir: string) => Promise<void>} workload */
async function main(workload) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'peer-'));
  const stopped = new Promise((_, reject) => {
    for (const event of ['SIGINT', 'SIGTERM', 'uncaughtException']) process.on(event, reject);
    setTimeout(reject, LIMIT_MS, 'time limit reached');
  });
  const code = await Promise.race([workload(dir), stopped]).then(() => 0, (error) => (console.error(error), 1));
  console.error = () => {}; // Clients complain when their server goes away.
  for (const child of servers) if (child.kill('SIGINT')) await once(child, 'exit');
  fs.rmSync(dir, { recursive: true, force: true });
  process.exit(code);
}

module.exports = { HOST, load, main, measure, postgres, serve, until };
