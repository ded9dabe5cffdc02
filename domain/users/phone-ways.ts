/** What a seller lets buyers do with their number. */
export interface PhoneWays {
  call: boolean;
  whatsApp: boolean;
  /** Visitors who are not logged in may too. */
  guests: boolean;
}

/** What `showPhone` means by itself. */
export function waysOfShowPhone(shown: boolean): PhoneWays {
  return { call: shown, whatsApp: shown, guests: false };
}

/** Null when the number is not offered at all. */
export function offeredWays(user: {
  phone: string | null;
  showPhone: boolean;
  phoneChoices?: PhoneWays | null;
}): PhoneWays | null {
  return user.phone && user.showPhone ? (user.phoneChoices ?? waysOfShowPhone(true)) : null;
}
