// The runner for JavaScript and TypeScript: one JSON request a line, one JSON reply a line.
'use strict';
const { readSync, writeSync } = require('node:fs');
const { construct, finish, invokeMember, report, start } = require('./calls.cjs');
const { FakeClock, shiftableDate } = require('./clock.cjs');
const { loadTarget } = require('./loading.cjs');
const meter = require('./meter.cjs');
const { identityOf, objectsIn, watched } = require('./purity.cjs');
const { runScenario } = require('./scenario.cjs');
const { Cannot, decode, describeError, encode } = require('./values.cjs');

const { parse, stringify } = JSON;
const state = {};

function retrying(action) {
  for (;;) {
    try {
      return action();
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
    }
  }
}

// Reading synchronously leaves the event loop to the target, so a promise that can never
// settle shows as an empty loop instead of as a wait.
function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let rest = '';
  for (let size; (size = retrying(() => readSync(0, chunk))) > 0; ) {
    const lines = chunk.latin1Slice(0, size).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop();
    yield* lines.map((line) => parse(line));
  }
}

function send(reply) {
  const data = Buffer.from(`\n${stringify(reply)}\n`);
  for (let sent = 0; sent < data.length; ) sent += retrying(() => writeSync(1, data, sent));
}

function silence() {
  const { Writable } = require('node:stream');
  const sink = new Writable({ write: (chunk, encoding, done) => done() });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: sink });
  process.on('unhandledRejection', () => {});
}

/** Math.random from a seeded SHAKE stream: repeatable, and too good to fail a test itself. */
function seedRandom(seed) {
  let words = new Uint32Array(0);
  let used = 0;
  let block = 0;
  Math.random = () => {
    if (used === words.length) {
      const hash = require('node:crypto').createHash('shake128', { outputLength: 4096 });
      words = new Uint32Array(Uint8Array.from(hash.update(`${seed}/${block++}`).digest()).buffer);
      used = 0;
    }
    return ((words[used++] >>> 5) * 2 ** 26 + (words[used++] >>> 6)) / 2 ** 53;
  };
}

const operations = {
  async load(request) {
    if (request.mode === 'metered') meter.install();
    else seedRandom(request.seed);
    if (request.mode === 'scenario') state.clock = new FakeClock().install();
    else state.shift = shiftableDate();
    const loading = await finish(start(async () => void (state.target = await loadTarget(request))));
    if (loading.value instanceof Cannot) throw loading.value;
    return report(loading);
  },

  async call(request) {
    state.shift.ms = request.later_ms ?? 0;
    const writes = [];
    const args = decode(request.args).map((arg, index) => (request.trap ? watched(arg, `argument ${index + 1}`, writes) : arg));
    const before = request.watch && objectsIn(args);
    const given = request.watch && encode(args);
    const call = await finish(start(() => state.target.invoke(args)));
    const reply = { ...report(call), args: encode(args) };
    if (request.trap) return { ...reply, writes };
    return request.watch ? { ...reply, given, ...identityOf(call.state === 'returned' ? call.value : null, before) } : reply;
  },

  async methods(request) {
    const script = async () => {
      const subject = construct(state.target.value, decode(request.create));
      const results = [];
      for (const [name, args] of request.calls) {
        if (typeof subject[name] !== 'function') throw new Cannot(`it has no method ${name}`);
        const result = await invokeMember(subject, name, decode(args));
        results.push(result === subject ? null : result);
      }
      return results;
    };
    const call = await finish(start(script));
    if (call.value instanceof Cannot) throw call.value;
    return report(call);
  },

  scenario: (request) => runScenario(request, state.target.value, state.clock),
  measure: (request) => meter.measure(request, state.target.invoke),
};

async function serve() {
  silence();
  for (const request of requests()) {
    let reply;
    try {
      reply = await operations[request.op](request);
    } catch (error) {
      reply = { cannot: error instanceof Cannot ? error.message : `the runner failed: ${describeError(error).message}` };
    }
    send({ id: request.id, ...reply });
  }
  process.exit(0);
}

serve();
