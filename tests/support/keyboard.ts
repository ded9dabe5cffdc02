import { expect, type Locator } from '@playwright/test';

const MOST_TAB_STOPS = 120;

/** Reaches a control with the Tab key alone. */
async function tabTo(control: Locator): Promise<void> {
  await control.waitFor();
  const handle = await control.elementHandle();
  const isFocused = () => handle.evaluate((element) => element === document.activeElement);
  for (let stop = 0; stop < MOST_TAB_STOPS && !(await isFocused()); stop++) {
    await control.page().keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}

export async function byKeyboard(control: Locator, key = 'Enter'): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

export async function typeByKeyboard(field: Locator, text: string): Promise<void> {
  await tabTo(field);
  await field.page().keyboard.type(text);
}
