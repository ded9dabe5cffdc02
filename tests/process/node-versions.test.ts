import vite from 'vite/package.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { isSupportedNode } from '../../bin/check-node.js';
import manifest from '../../package.json' with { type: 'json' };

test('the versions of Node that Vite refuses are refused', () => {
  expect(manifest.engines.node).toBe(vite.engines.node);
  const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});
