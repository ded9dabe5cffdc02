import { askedMeanings, type Demand } from './demands.ts';
import { all, any, EVERYTHING, type Expression, mapTerms } from './expression.ts';
import type { Concept } from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';
import { titleMentions } from './mentions.ts';
import type { Phrase } from './read-text.ts';
import {
  filterTerm,
  isFilterTerm,
  isMotifTerm,
  leadTerm,
  subjectTerm,
  titleTerm,
} from './terms.ts';
import { isUnlistedNoun } from './title/phrase-kinds.ts';

/** For 's21' or 'c220', what bears that name comes before what fits it. */
const SOLD_BY_MODEL = ['phones', 'computers', 'tablets', 'cars', 'motorcycles'];

const inTitle = (expression: Expression) =>
  mapTerms(expression, (term) =>
    isFilterTerm(term) || isMotifTerm(term) ? term : titleTerm(term),
  );

/** What the query is after: the case of 'coque iphone', in any of its meanings. */
function soughtIn(phrases: Phrase[]): { concepts: Concept[]; word: string | undefined } {
  const names = (kind: Concept['kind']) => (phrase: Phrase) =>
    askedMeanings(phrase).some((concept) => concept.kind === kind);
  const subjects = titleMentions(phrases).flatMap(({ phrase, isSubject }) =>
    isSubject ? phrase : [],
  );
  const sought =
    subjects.find(names('thing')) ??
    phrases.find(({ forms }) =>
      forms.some(({ concept, weak }) => concept.kind === 'thing' && !weak),
    ) ??
    subjects.at(-1) ??
    phrases.find(names('thing')) ??
    phrases.find(names('brand'));
  const noun = phrases.find((phrase) => phrase === sought || isUnlistedNoun(phrase));
  return {
    concepts: sought ? askedMeanings(sought) : [],
    word: noun === sought ? undefined : noun?.words[0]?.stem,
  };
}

/** An ad for the thing comes before one for what goes with it, whichever language either is in. */
export function ranksOf(demands: Demand[], phrases: Phrase[]): Expression[] {
  const typed = all(demands.map((demand) => demand.typed));
  const titles = [inTitle(typed), inTitle(all(demands.map((demand) => demand.loose)))];
  const { concepts, word } = soughtIn(phrases);
  const leads = any([...concepts.map(({ id }) => id), ...(word ? [word] : [])].map(leadTerm));
  const isSubject = any(concepts.map(({ id }) => subjectTerm(id)));
  const branches = concepts.flatMap(({ category }) => branchOf(category) ?? []);
  const isModelAlone =
    concepts.length === 0 && phrases.some(({ words }) => words.some(({ code }) => code));
  const kin = isModelAlone ? SOLD_BY_MODEL : branches;
  const goesWithIt = any([
    ...kin.map((category) => filterTerm('category', category)),
    ...demands.flatMap(({ categories }) => categories ?? []),
  ]);
  return [
    ...[leads, isSubject].flatMap((role) => titles.map((title) => all([title, role]))),
    isSubject,
    ...[goesWithIt, EVERYTHING].flatMap((kin) => titles.map((title) => all([title, kin]))),
    typed,
  ];
}
