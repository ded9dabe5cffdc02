import type { Feature } from './feature.ts';

/** Every folder with a feature.ts is part of the server. */
export const FEATURES = Object.values(
  import.meta.glob<Feature>('./*/feature.ts', { eager: true, import: 'feature' }),
);
