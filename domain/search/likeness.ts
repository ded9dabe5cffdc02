import { all, any, type Expression } from './expression.ts';
import { titleMentions } from './mentions.ts';
import { readTitle } from './read-text.ts';
import { codeTerm, conceptTerm, subjectTerm, titleTerm } from './terms.ts';

export interface Likeness {
  /** The same thing, brand, model and generation. Undefined when the title names none we know. */
  same: Expression | undefined;
  /** Any of these, or any of the title's other words. */
  related: Expression;
}

/** What other ads must hold to be about the same thing as this title. */
export function likenessOf(title: string, category?: string): Likeness {
  const mentions = titleMentions(readTitle(title), category);
  const subjects = mentions.flatMap(({ isSubject, concepts }) => (isSubject && concepts[0]) || []);
  const words = mentions.flatMap((mention) => mention.phrase.words);
  const codes = words.flatMap(({ code }) => (code ? codeTerm(code) : []));
  const rare = words.filter(({ known, stem }) => !known && stem.length > 3);
  const named = subjects.map(({ id }) => subjectTerm(id));
  return {
    same: named.length > 0 ? all([...named, ...codes.slice(0, 1)]) : undefined,
    related: any([
      ...subjects.map(({ id }) => titleTerm(conceptTerm(id))),
      ...rare.map(({ stem }) => titleTerm(stem)),
    ]),
  };
}
