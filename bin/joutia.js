#!/usr/bin/env node
import { checkNode } from './check-node.js';
import { ensureSqlite } from './ensure-sqlite.js';

// React picks its build by this, as it loads.
process.env.NODE_ENV ??= 'production';
checkNode();
ensureSqlite();
await import('../dist/server/main.js');
