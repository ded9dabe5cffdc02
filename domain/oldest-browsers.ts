/** The oldest releases that run the app. The build is made for them, and a test holds it to them. */
export const OLDEST_BROWSERS = { ios: 15.4, chrome: 100 };

export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(([name, first]) => name + first);
