import { useDeviceQuery } from '#src/data/use-device-query.ts';

/** The inbox as it opens: a little more than a screenful. */
export const FIRST_VIEW = { filter: 'all', limit: 12 } as const;

export const useFirstView = () => useDeviceQuery('inboxView', FIRST_VIEW);

/** Keeps that view read on every page, so that a tap on Messages waits for no database. */
export function KeptInbox() {
  useFirstView();
  return null;
}
