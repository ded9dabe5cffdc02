// Loaded into the server by --profile. One SIGUSR2 starts a CPU profile and the next one prints it.
const { Session } = require('node:inspector');
const { basename } = require('node:path');
const { isMainThread } = require('node:worker_threads');

const LINES = 30;

function summary({ nodes, startTime, endTime }) {
  const samples = new Map();
  for (const { callFrame, hitCount } of nodes) {
    const name = `${callFrame.functionName} ${basename(callFrame.url)}`;
    samples.set(name, (samples.get(name) ?? 0) + hitCount);
  }
  const total = nodes.reduce((sum, { hitCount }) => sum + hitCount, 0);
  const lines = [...samples]
    .sort(([, a], [, b]) => b - a)
    .slice(0, LINES)
    .map(([name, count]) => `${((100 * count) / total).toFixed(1).padStart(5)}% ${name}`);
  return `<profile>${isMainThread ? 'Main' : 'Worker'} thread, self time over ${Math.round((endTime - startTime) / 1000)} ms\n${lines.join('\n')}</profile>`;
}

const session = new Session();
session.connect();
session.post('Profiler.enable');
let running = false;

function toggle() {
  running = !running;
  if (running) session.post('Profiler.start');
  else session.post('Profiler.stop', (_error, { profile }) => console.log(summary(profile)));
}

// Only the main thread gets signals, so it tells the others.
const threads = new BroadcastChannel('profiler');
threads.onmessage = toggle;
threads.unref();
if (isMainThread) {
  process.on('SIGUSR2', () => {
    threads.postMessage(null);
    toggle();
  });
}
