export const shopPath = (handle: string) => `/shop/${encodeURIComponent(handle)}`;

/** Reports are grouped by the id of their subject, and the owner's own id names their account. */
export const SHOP_SUBJECT_PREFIX = 'shop:';
