#!/usr/bin/env node
import { ensureSqlite } from './ensure-sqlite.js';

// React picks its build by this, as it loads.
process.env.NODE_ENV ??= 'production';
ensureSqlite();
await import('../dist/server/main.js');
