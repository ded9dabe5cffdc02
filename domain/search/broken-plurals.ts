/** Arabic plurals change a word's inside. Each row is a plural's mould, then its singulars'. */
const MOULDS: [plural: RegExp, singulars: string[]][] = [
  [/^(..)ا(..)$/, ['$1$2']], // متاجر, مكانس
  [/^(..)اي(.)$/, ['$1ا$2', '$1ي$2']], // قلائد, قمايج
  [/^(.)وا(..)$/, ['$1ا$2']], // شواحن
  [/^(..)ا(.)ي(.)$/, ['$1$2ا$3', '$1$2و$3', '$1$2ي$3']], // مفاتيح, صناديق
  [/^(.)(.)ا\2ي(.)$/, ['$1$2ا$3', '$1$2ي$3']], // دكاكين
  [/^(.)وا(.)ي(.)$/, ['$1ا$2و$3']], // طواويس
  [/^ا(..)ا(.)$/, ['$1$2']], // أفران
  [/^ا(..)(.)ه$/, ['$1ا$2', '$1ي$2']], // أفرشة, أقمصة
  [/^(..)[او](.)$/, ['$1$2']], // نعاج, عقود
  [/^(...)$/, ['$1']], // شنط
];

/** What a folded stem may be the plural of, masculine or feminine. Most are no words at all. */
export function possibleSingulars(stem: string): string[] {
  return MOULDS.filter(([plural]) => plural.test(stem))
    .flatMap(([plural, singulars]) => singulars.map((mould) => stem.replace(plural, mould)))
    .flatMap((singular) => [singular, `${singular}ه`]);
}
