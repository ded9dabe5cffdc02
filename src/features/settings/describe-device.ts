// In order: most browsers also claim to be the ones further down.
const BROWSERS = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OPR\/|Opera/,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** `name` is empty for a program that we do not know. */
export function describeDevice(userAgent: string) {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, sign]) => sign.test(userAgent))?.[0] ?? [],
  );
  return { name: names.join(' · '), isHandheld: /Mobile|Android/.test(userAgent) };
}
