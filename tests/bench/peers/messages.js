// @ts-check
// messages.js N: give each of N users two Markdown messages in MongoDB and mark them as welcomed.
// A peer whose name ends in -fsync waits for the journal on every write; the default does not.
'use strict';
const assert = require('node:assert');
const { HOST, load, main, measure, serve } = require('./common');

const BATCH = 1000;
const PENDING = { 'meta.sentWelcome': { $exists: false } };
const SENT = { $set: { 'meta.sentWelcome': true } };
const BODY = 'If you have a question, or if something does not work, please [tell us](https://app.example/contact). '.repeat(5);
/** About 600 bytes each. @type {((name: string) => {subject: string, message: string})[]} */
const TEMPLATES = [
  (name) => ({ subject: 'Welcome!', message: `Hello${name ? ` ${name},` : '!'}\n\n## Thank you for signing up!\n\n${BODY}\n\n### From everyone in the team` }),
  (name) => ({ subject: 'Getting started', message: `Hi${name ? ` ${name},` : '!'}\n\n## First steps\n\n- Add a **photo**\n- Invite a *friend*\n\n${BODY}\n\n### Enjoy` }),
];

/** @param {{_id: unknown, name: string}} user */
const render = (user) => TEMPLATES.map((template) => ({
  user: user._id, ...template(user.name.split(' ')[0]), created: new Date(), processed: false, read: false, archived: false,
}));

/** @param {any} users @param {any} messages */
async function welcome(users, messages) {
  const pending = await users.find(PENDING, { projection: { name: 1 } }).toArray();
  for (let n = 0; n < pending.length; n += BATCH) {
    const batch = pending.slice(n, n + BATCH);
    await messages.insertMany(batch.flatMap(render), { ordered: false });
    await users.updateMany({ _id: { $in: batch.map((user) => user._id) } }, SENT);
  }
}

main(async (dir) => {
  const count = Number(process.argv[2]);
  if (!(count > 0)) throw 'usage: messages.js N';
  const port = await serve('mongod', (p) => ['--bind_ip', HOST, '--port', p, '--dbpath', dir, '--nounixsocket'],
    /Waiting for connections/i);
  const client = await load('mongodb').MongoClient.connect(`mongodb://${HOST}:${port}`);
  for (const peer of ['mongodb', 'mongodb-fsync']) {
    const db = client.db('app', { writeConcern: { w: 1, journal: peer.endsWith('-fsync') } });
    const [users, messages] = [await db.createCollection('users'), await db.createCollection('messages')];
    await users.insertMany(Array.from({ length: count }, (_, n) => ({ name: `User${n} Example`, email: `user${n}@example.com`, meta: {} })));
    await measure(peer, 'messages', 2 * count, () => welcome(users, messages));
    assert.deepEqual([await users.countDocuments(PENDING), await messages.countDocuments()], [0, 2 * count]);
    await db.dropDatabase();
  }
});
