import { createStore } from '#src/ui/store.ts';

/** Rises with each change of password on this page, since that ends the other sessions. */
export const passwordChanges = createStore(0);
