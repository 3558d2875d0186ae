// @ts-check
// queue.js PEER N [CONCURRENCY]: enqueue N jobs singly, N in batches, then drain the batched ones.
// Each peer syncs to disk before it acknowledges a write.
'use strict';
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { load, main, measure, postgres, until } = require('./common');

/** `work` starts the workers; `finished` counts the jobs whose completion has been stored.
 * @typedef {{add(job: object): unknown, addMany(jobs: object[]): unknown,
 *   work(handler: () => void, concurrency: number): unknown, finished(total: number): number | Promise<number>}} Peer
 * @typedef {(dir: string) => Promise<Peer>} Open */

const BATCH = 1000;
/** Exactly 100 bytes as JSON. @param {number} n */
const payload = (n) => ({ id: String(n).padStart(9, '0'), to: 'someone@example.com', template: 'welcome', tries: 3, note: 'x'.repeat(14) });

/** @type {Open} */
async function plainjob(dir) {
  const { better, defineQueue, defineWorker, JobStatus } = await import(pathToFileURL(load.resolve('plainjob')).href);
  const db = load('better-sqlite3')(path.join(dir, 'queue.db'));
  const logger = { debug() {}, info() {}, warn: console.warn, error: console.error };
  const queue = defineQueue({ connection: better(db), logger });
  db.pragma('synchronous = FULL'); // plainjob itself sets NORMAL.
  return {
    add: (job) => queue.add('single', job),
    addMany: (jobs) => queue.addMany('bulk', jobs),
    work(handler, concurrency) {
      for (let n = 0; n < concurrency; n++) defineWorker('bulk', handler, { queue, logger }).start();
    },
    finished: () => queue.countJobs({ type: 'bulk', status: JobStatus.Done }),
  };
}

/** With its optional batching of claims and completions turned on. @type {Open} */
async function graphile(dir) {
  const { Logger, makeWorkerUtils, run } = load('graphile-worker');
  const options = { connectionString: await postgres(dir), logger: new Logger(() => () => {}), noHandleSignals: true };
  const utils = await makeWorkerUtils(options);
  await utils.migrate();
  const query = (/** @type {string} */ sql) => utils.withPgClient((client) => client.query(sql));
  const preset = { worker: { localQueue: { size: 500 }, completeJobBatchDelay: 0, failJobBatchDelay: 0 } };
  return {
    add: (job) => utils.addJob('single', job),
    addMany: (jobs) => utils.addJobs(jobs.map((job) => ({ identifier: 'bulk', payload: job }))),
    async work(handler, concurrency) {
      await query('analyze'); // Autovacuum would have done this on a long-lived database.
      await run({ ...options, concurrency, preset, taskList: { bulk: handler } });
    },
    finished: async (total) =>
      total - (await query("select count(*) from graphile_worker.jobs where task_identifier = 'bulk'")).rows[0].count,
  };
}

/** Each peer with the concurrency at which it drained fastest on two cores.
 * @type {Record<string, [Open, number]>} */
const PEERS = {
  plainjob: [plainjob, 1],
  graphile: [graphile, 10],
};

main(async (dir) => {
  const [name, count] = [process.argv[2], Number(process.argv[3])];
  if (!PEERS[name] || !(count > 0)) throw `usage: queue.js ${Object.keys(PEERS).join('|')} N [CONCURRENCY]`;
  const [open, best] = PEERS[name];
  const peer = await open(dir);
  const jobs = Array.from({ length: count }, (_, n) => payload(n));
  await measure(name, 'enqueue', count, async () => {
    for (const job of jobs) await peer.add(job);
  });
  await measure(name, 'enqueue-bulk', count, async () => {
    for (let n = 0; n < count; n += BATCH) await peer.addMany(jobs.slice(n, n + BATCH));
  });
  await measure(name, 'drain', count, async () => {
    let handled = 0;
    await peer.work(() => void handled++, Number(process.argv[4] ?? best));
    await until(async () => handled >= count && (await peer.finished(count)) === count);
  });
});
