#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

// React picks its build by this, as it loads.
process.env.NODE_ENV ??= 'production';
// On a large machine V8 lets the heap grow fourfold between collections, as when a crowd connects.
setFlagsFromString('--heap-growing-percent=50');
// See server/heap.ts.
setFlagsFromString('--semi-space-growth-factor=1');
await import('../dist/server/main.js');
