import { lazyPart } from '#src/ui/lazy-part.tsx';

/** Open while it is rendered. It brings its own texts, so any page can show it. */
export const ReportDialog = lazyPart(
  () => import('./report-form.tsx').then((module) => module.ReportForm),
  ['reports'],
);
