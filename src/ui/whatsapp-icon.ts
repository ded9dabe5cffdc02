import { createLucideIcon } from 'lucide-react';

/** A handset in a speech bubble, which people know without reading the name. */
export const WhatsAppIcon = createLucideIcon('whatsapp', [
  ['path', { key: 'bubble', d: 'M2.5 21.5l1.4-4.9a9.5 9.5 0 1 1 3.5 3.5z' }],
  ['path', { key: 'handset', d: 'M10 10l-1-2-1 1c0 3.5 3.5 7 7 7l1-1-2-1' }],
]);
