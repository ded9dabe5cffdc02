/** 'A12-1', 'A12_2', 'A12 (3)' and 'A12.4' are photos of A12. */
const NUMBERED = /^(.+?)(?:[-_. ]\d{1,2}| ?\(\d{1,2}\))$/;

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Windows and macOS ignore case, and macOS writes an accent as a character of its own. */
const keyOf = (name: string) => name.normalize().toLowerCase().replaceAll('\\', '/');
const withoutExtension = (name: string) => name.replace(/\.\w+$/, '');
/** A file's name cannot hold these signs of a reference such as '2024/17'. */
const referenceKey = (reference: string) => keyOf(reference).replace(/[/:*?"<>|_]/g, '-');
const sortKey = (name: string) => referenceKey(withoutExtension(name));

function add(index: Map<string, string[]>, keys: (string | undefined)[], name: string): void {
  for (const key of new Set(keys)) {
    if (key && !index.get(key)?.push(name)) index.set(key, [name]);
  }
}

/** Finds a row's photos among the files of a ZIP or a folder. */
export function photoNames(names: string[]) {
  const byEnding = new Map<string, string[]>();
  const byReference = new Map<string, string[]>();
  const sorted = [...names].sort((a, b) => inOrder(sortKey(a), sortKey(b)));
  for (const name of sorted) {
    const steps = keyOf(name).split('/');
    const stem = withoutExtension(steps.at(-1) ?? '');
    add(byEnding, [stem, ...steps.map((_, at) => steps.slice(at).join('/'))], name);
    const references = [stem, NUMBERED.exec(stem)?.[1], steps.at(-2)];
    add(
      byReference,
      references.map((reference) => reference && referenceKey(reference)),
      name,
    );
  }

  /** The files that a cell may mean: those whose path ends most like it. */
  function named(typed: string): string[] {
    const steps = keyOf(typed).split('/');
    const endings = steps.map((_, at) => steps.slice(at).join('/'));
    const found = endings.map((ending) => byEnding.get(ending)).find(Boolean) ?? [];
    const exact = found.filter((name) => keyOf(name) === keyOf(typed));
    return exact.length > 0 ? exact : found;
  }

  const ofReference = (reference: string) => byReference.get(referenceKey(reference)) ?? [];
  return { named, ofReference };
}
