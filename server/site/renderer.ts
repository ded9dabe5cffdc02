/** React loads with the first page, so that commands and API-only nodes never pay for it. */
export function loadRenderer() {
  // React picks its slow development build unless told otherwise.
  process.env.NODE_ENV ??= 'production';
  return import('#src/app/render-page.tsx');
}
