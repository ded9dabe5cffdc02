import type { ChangeEvent } from 'react';
import { splitAtSpacedNumbers } from './spaced-numbers.ts';

const NO_BREAK_SPACE = '\u00a0';

/** A field cannot hold markup. No-break spaces keep a number's groups in order there instead. */
export function shownInField(typed: string): string {
  return splitAtSpacedNumbers(typed)
    .map((part, at) => (at % 2 ? part.replaceAll(' ', NO_BREAK_SPACE) : part))
    .join('');
}

/** The reverse of `shownInField`: what is stored has the spaces that were typed. */
export function typedInField(shown: string): string {
  return shown.replace(/[\d٠-٩\u00a0]*[\d٠-٩][\d٠-٩\u00a0]*/g, (number) =>
    number.replaceAll(NO_BREAK_SPACE, ' '),
  );
}

export interface TypedTextProps {
  value?: string | number;
  onChange?(change: { target: { value: string } }): void;
}

/** The `value` and `onChange` of an input or a textarea in which '4 500' stays '4 500' after Arabic. */
export function typedText({ value, onChange }: TypedTextProps) {
  return {
    value: typeof value === 'string' ? shownInField(value) : value,
    onChange({ target: field }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      // Passwords and addresses are never touched.
      if (!['text', 'search', 'textarea'].includes(field.type) || isPassword(field)) {
        return onChange?.({ target: field });
      }
      const typed = typedInField(field.value);
      const { value: before, selectionStart, selectionEnd } = field;
      const shown = shownInField(typed);
      if (shown !== before) {
        field.value = shown;
        field.setSelectionRange(selectionStart, selectionEnd);
      }
      onChange?.({ target: { value: typed } });
    },
  };
}

/** A password that is being shown has the type 'text'. */
export function isPassword(field: { autocomplete: string }): boolean {
  return field.autocomplete.endsWith('password');
}
