// @ts-check
// nsq.js N: publish N 100-byte messages with nsqjs, then consume and finish them. Needs nsqd on PATH.
'use strict';
const { once } = require('node:events');
const { promisify } = require('node:util');
const { HOST, load, main, measure, serve } = require('./common');

const BATCH = 1000;

main(async (dir) => {
  const count = Number(process.argv[2]);
  if (!(count > 0)) throw 'usage: nsq.js N';
  const port = await serve('nsqd', (p) => [`--tcp-address=${HOST}:${p}`, `--http-address=${HOST}:0`, '--https-address=',
    `--data-path=${dir}`, `--mem-queue-size=${count}`], /TCP: listening/);
  const { Reader, Writer } = load('nsqjs');
  const writer = new Writer(HOST, port);
  writer.connect();
  await once(writer, 'ready');
  const bodies = Array.from({ length: count }, (_, n) => JSON.stringify({ id: String(n).padStart(9, '0'), note: 'x'.repeat(72) }));
  await measure('nsqjs', 'publish', count, async () => {
    for (let n = 0; n < count; n += BATCH) await promisify(writer.publish).call(writer, 'bench', bodies.slice(n, n + BATCH));
  });
  await measure('nsqjs', 'consume', count, () => new Promise((resolve) => {
    let seen = 0;
    const reader = new Reader('bench', 'peer', { nsqdTCPAddresses: `${HOST}:${port}`, maxInFlight: 2500 });
    reader.on('message', (/** @type {any} */ message) => {
      JSON.parse(message.body);
      message.finish();
      if (++seen === count) resolve(undefined);
    });
    reader.connect();
  }));
});
