// The `joutia` command of a checkout: installs and builds what is missing or stale, then runs it.
import { ensureBuilt } from './ensure-ready.js';

ensureBuilt();
await import('../bin/joutia.js');
