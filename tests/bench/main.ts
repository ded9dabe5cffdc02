import { keptMariaDb } from './stores/mariadb.ts';
import { keptStore } from './stores/stores.ts';

for (const a of process.argv.slice(2)) {
  const [d, n] = a.split(':');
  const c = process.cpuUsage();
  await (d === 'mariadb' ? keptMariaDb(+n) : keptStore(d, +n));
  console.log(a, process.cpuUsage(c), process.uptime());
}
