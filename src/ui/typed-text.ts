import type { ChangeEvent } from 'react';
import { splitAtSpacedNumbers } from './spaced-numbers.ts';

const NO_BREAK_SPACE = '\u00a0';
const [LEFT_TO_RIGHT_OVERRIDE, END_OF_OVERRIDE] = ['\u202d', '\u202c'];
/** Ours, and those that a phone puts round a number that is copied from its contacts. */
const DIRECTION_CONTROLS = /[\u202a-\u202e]/g;

/** No-break spaces keep digits in order, but nothing visible does so for a hyphen or a plus sign. */
function heldInOrder(number: string): string {
  const joined = number.replaceAll(' ', NO_BREAK_SPACE);
  return /[+-]/.test(number) ? LEFT_TO_RIGHT_OVERRIDE + joined + END_OF_OVERRIDE : joined;
}

/** A field cannot hold markup, so characters keep a number's groups in order there instead. */
export function shownInField(typed: string): string {
  return splitAtSpacedNumbers(typed)
    .map((part, at) => (at % 2 ? heldInOrder(part) : part))
    .join('');
}

/** The reverse of `shownInField`: what is stored is what was typed. */
export function typedInField(shown: string): string {
  return shown
    .replace(DIRECTION_CONTROLS, '')
    .replace(/[\d٠-٩\u00a0]*[\d٠-٩][\d٠-٩\u00a0]*/g, (number) =>
      number.replaceAll(NO_BREAK_SPACE, ' '),
    );
}

/** The caret's place in `shown`: just after the text that it followed, or just before the rest. */
function caretIn(shown: string, textBefore: string, deletesForward: boolean): number {
  let left = typedInField(textBefore).length;
  let caret = 0;
  for (; caret < shown.length && (left > 0 || deletesForward); caret++) {
    if (typedInField(shown.charAt(caret)) && left-- === 0) break;
  }
  return caret;
}

export interface TypedTextProps {
  value?: string | number;
  onChange?(change: { target: { value: string } }): void;
}

/** The `value` and `onChange` of an input or a textarea in which '4 500' stays '4 500' after Arabic. */
export function typedText({ value, onChange }: TypedTextProps) {
  return {
    value: typeof value === 'string' ? shownInField(value) : value,
    onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      const { target: field, nativeEvent } = event;
      // Passwords and addresses are never touched.
      if (!['text', 'search', 'textarea'].includes(field.type) || isPassword(field)) {
        return onChange?.({ target: field });
      }
      const typed = typedInField(field.value);
      const { value: before, selectionEnd } = field;
      const shown = shownInField(typed);
      if (shown !== before) {
        const deletesForward = (nativeEvent as InputEvent).inputType === 'deleteContentForward';
        const caret = caretIn(shown, before.slice(0, selectionEnd ?? undefined), deletesForward);
        field.value = shown;
        field.setSelectionRange(caret, caret);
      }
      onChange?.({ target: { value: typed } });
    },
  };
}

/** A password that is being shown has the type 'text'. */
export function isPassword(field: { autocomplete: string }): boolean {
  return field.autocomplete.endsWith('password');
}
