const MB = 1024 * 1024;

export const USERNAME_LENGTH = { min: 3, max: 30 };
export const NAME_MAX_LENGTH = 60;
export const EMAIL_MAX_LENGTH = 254;
export const PASSWORD_LENGTH = { min: 8, max: 256 };
export const SMS_CODE_DIGITS = 6;
export const SMS_CODE_MINUTES = 10;

export const TITLE_LENGTH = { min: 3, max: 120 };
export const REFERENCE_MAX_LENGTH = 100;
export const DESCRIPTION_MAX_LENGTH = 8000;
export const LOCALITY_MAX_LENGTH = 80;
export const MAX_PRICE = 9_999_999_999;
export const LISTING_LIFETIME_DAYS = 60;
/** How long an ad is featured, and how long the results of a bump are counted. */
export const PROMOTION_DAYS = 7;
export const FEATURED_PLACES = 2;

export const MAX_PHOTOS_PER_LISTING = 12;
export const MAX_PHOTO_BYTES = 25 * MB;
export const MAX_PHOTO_PIXELS = 110_000_000;

export const MESSAGE_MAX_LENGTH = 4000;
export const MAX_VOICE_SECONDS = 120;
export const MAX_VOICE_BYTES = MB;
export const WAVEFORM = { bars: 32, highest: 99 };
export const ADDRESS_MAX_LENGTH = 200;
export const MEETING_MAX_DAYS_AHEAD = 365;
/** A moderator's reason, a report's details, a review and its reply. */
export const NOTE_MAX_LENGTH = 1000;
export const QUERY_MAX_LENGTH = 200;
export const MAX_SAVED_SEARCHES = 50;

export const MAX_JSON_BYTES = 256 * 1024;
export const MAX_PLACES_FILE_BYTES = 5 * MB;
export const MAX_SITE_FILE_BYTES = 50 * MB;
export const MAX_CSV_COMMAND_BYTES = 200 * MB;
export const MAX_CSV_UPLOAD_BYTES = 20 * MB;
export const MAX_TABLE_COLUMNS = 500;
export const MAX_TABLE_ROW_BYTES = 1 * MB;
export const MAX_WORKBOOK_UNPACKED_BYTES = 100 * MB;
export const MAX_ODS_CELLS = 2_000_000;
export const MAX_WORKBOOK_EXPORT_ADS = 50_000;
export const MAX_ARCHIVE_ENTRIES = 20_000;
export const MAX_PHOTO_ARCHIVE_BYTES = 500 * MB;
export const MAX_PHOTO_ARCHIVE_UNPACKED_BYTES = 1000 * MB;

export const LISTINGS_PER_PAGE = 24;
export const MESSAGES_PER_PAGE = 50;
export const MAX_PAGE_SIZE = 100;
export const MAX_NOTIFICATIONS_KEPT = 500;
