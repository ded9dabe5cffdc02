export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const REFRESH_BEFORE_EXPIRY_MS = 5 * MINUTE_MS;
export const REFRESH_CHECK_INTERVAL_MS = 5 * MINUTE_MS;
export const REFRESH_TIMEOUT_MS = 10 * SECOND_MS;
export const REFRESH_TOKEN_LIFETIME_MS = 30 * DAY_MS;
export const AUTH_READY_TIMEOUT_MS = 10 * SECOND_MS;
export const AUTH_READY_POLL_MS = 25;
export const PAUSE_AFTER_LOGIN_MS = 500;

export const RATE_LIMIT_WAIT_MS = 2 * SECOND_MS;
export const RATE_LIMIT_RETRIES = 5;
/** A call or a send with no answer by then is treated as if the network were down. */
export const ANSWER_TIMEOUT_MS = 10 * SECOND_MS;

export const SOCKET_RECONNECT_ATTEMPTS = 5;
export const SOCKET_RECONNECT_DELAY_MS = SECOND_MS;
export const SOCKET_RECONNECT_DELAY_MAX_MS = 5 * SECOND_MS;
export const SOCKET_CONNECT_TIMEOUT_MS = 20 * SECOND_MS;
export const SOCKET_PING_INTERVAL_MS = 25 * SECOND_MS;
export const SOCKET_PING_TIMEOUT_MS = 60 * SECOND_MS;
export const SERVER_DISCONNECT_RETRY_MS = SECOND_MS;
export const MESSAGES_RETRY_DELAY_MS = 5 * SECOND_MS;
export const MESSAGES_RETRY_DELAY_MAX_MS = 30 * SECOND_MS;
export const MESSAGES_RETRY_ATTEMPTS = 10;

export const TYPING_REPEAT_MS = 3 * SECOND_MS;
export const TYPING_SHOWN_MS = 5 * SECOND_MS;

export const NOTIFICATION_REFRESH_MS = 30 * SECOND_MS;
export const RECENT_NOTIFICATIONS_SHOWN = 10;
export const DESKTOP_NOTIFICATION_LIFE_MS = 10 * SECOND_MS;

export const TOAST_LIFE_MS = 3 * SECOND_MS;
export const LANGUAGE_COOKIE_DAYS = 365;
export const CHUNK_RELOAD_GUARD_MS = 10 * SECOND_MS;
export const MAX_ROUTE_PRELOADS = 4;

/** Within this time, the same words with other filters or in another order count as one search. */
export const SAME_SEARCH_MS = 10 * MINUTE_MS;
