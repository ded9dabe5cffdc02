import { createStore } from '#src/ui/store.ts';

/** Rises with each change of password or number on this page, since that ends the other sessions. */
export const loginChanges = createStore(0);
