/** An error as plain data, so that it can be stored or cross from a worker to a page. */
export interface Failure {
  message: string;
  code: string;
  /** The HTTP status, or 0 when no answer came. */
  status: number;
  fields?: Record<string, string>;
}

/** What the device itself can say went wrong. Each is worded as `error.<code>`. */
export const DEVICE_ERROR_CODES = [
  'network',
  'refresh_network',
  'session_expired',
  'invalid_auth_response',
  'request_failed',
  'storage_full',
  'storage_unavailable',
  'already_sending',
  'message_too_long',
  'photo_too_heavy',
  'photo_format',
  'photo_is_pdf',
  'photo_damaged',
] as const;
export type DeviceErrorCode = (typeof DEVICE_ERROR_CODES)[number];

export class SyncError extends Error implements Failure {
  readonly code: string;
  readonly status: number;
  readonly fields?: Record<string, string>;

  constructor({ message, code, status, fields }: Failure, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.status = status;
    this.fields = fields;
  }
}

/** Its message is the code until a page words it: workers hold no catalogue. */
export function deviceError(code: DeviceErrorCode, cause?: unknown): SyncError {
  const status = code === 'session_expired' ? 401 : 0;
  return new SyncError({ message: code, code, status }, { cause });
}

export function failureOf(error: unknown): Failure {
  const { message, code, status, fields } =
    error instanceof SyncError ? error : deviceError('request_failed');
  return { message, code, status, fields };
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof SyncError && ['network', 'refresh_network'].includes(error.code);
}
