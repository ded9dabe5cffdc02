#!/usr/bin/env node
// React picks its build by this, as it loads.
process.env.NODE_ENV ??= 'production';
await import('../dist/server/main.js');
