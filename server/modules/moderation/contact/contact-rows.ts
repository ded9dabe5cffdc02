import type { ContactMessage } from '#domain/contact/contact-message.ts';

export interface ContactRow extends Omit<ContactMessage, 'userId' | 'createdAt' | 'handled'> {
  user_id: string | null;
  created_at: string;
  handled_at: string | null;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    contact_messages: ContactRow;
  }
}

export function contactMessageOf(row: ContactRow): ContactMessage {
  const { id, name, email, phone, topic, message, locale } = row;
  return {
    ...{ id, name, email, phone, topic, message, locale },
    userId: row.user_id,
    createdAt: row.created_at,
    handled: row.handled_at !== null,
  };
}
