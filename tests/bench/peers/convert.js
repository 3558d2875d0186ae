// @ts-check
// convert.js SOURCE TARGET: XML to CSV with saxen.
'use strict';
const fs = require('node:fs');
const { pipeline } = require('node:stream/promises');
const { load } = require('./common');

const [source, target] = process.argv.slice(2);
/** @param {string[]} row */
const line = (row) => row.map((s) => (/[",\r\n]/.test(s) ? `"${s.replaceAll('"', '""')}"` : s)).join(',') + '\n';

async function* xml() {
  let [out, text, depth, first] = ['', '', 0, true];
  /** @type {string[][]} */
  let [names, row] = [[], []];
  const open = () => void (depth++, (text = ''));
  const close = (/** @type {string} */ name) => {
    if (depth === 3) {
      row.push(text);
      if (first) names.push(name);
    } else if (depth === 2) {
      out += (first ? line(names) : '') + line(row);
      [row, first] = [[], false];
    }
    depth--;
  };
  const parser = new (load('saxen').Parser)(); // Checks far less of XML's well-formedness than Quayside does.
  parser.on('openTag', open);
  parser.on('text', (data, decode) => void (text += decode(data)));
  parser.on('closeTag', close);
  for await (const chunk of fs.createReadStream(source, 'utf8')) {
    parser.write(chunk);
    yield out;
    out = '';
  }
  parser.end();
}

pipeline(xml, fs.createWriteStream(target));
