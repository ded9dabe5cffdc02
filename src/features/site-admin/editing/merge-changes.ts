export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The fields in which `edited` differs from `base`. */
export function changesOf<Value extends object>(base: Value, edited: Value): Partial<Value> {
  const entries = Object.entries(edited).filter(
    ([key, value]) => !isSame(base[key as keyof Value], value),
  );
  return Object.fromEntries(entries) as Partial<Value>;
}

/** Puts my changes on top of another admin's. A field that we changed in different ways clashes. */
export function mergeChanges<Value extends object>(base: Value, mine: Value, theirs: Value) {
  const myChanges = changesOf(base, mine);
  const clashing = Object.entries(changesOf(base, theirs)).filter(
    ([key, value]) => key in myChanges && !isSame(mine[key as keyof Value], value),
  );
  return {
    merged: { ...theirs, ...myChanges },
    clashes: clashing.length > 0 ? (Object.fromEntries(clashing) as Partial<Value>) : undefined,
  };
}
