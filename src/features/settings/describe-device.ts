import Bowser from 'bowser';

/** `name` is empty for a program that is not a known browser. */
export function describeDevice(userAgent: string) {
  // Bowser throws on an empty string, which a client that sends no such header leaves.
  const { browser, os, platform } = Bowser.parse(userAgent || 'unknown');
  return {
    name: os.name ? [browser.name, os.name].filter(Boolean).join(' · ') : '',
    isHandheld: platform.type === 'mobile' || platform.type === 'tablet',
  };
}
