/** Letters added, dropped, changed or swapped with a neighbour; `most + 1` for anything further. */
export function editDistance(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return most + 1;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start += 1;
  const [left, right] = [a.slice(start), b.slice(start)];
  if (!left || !right) return left.length + right.length;
  if (most === 0) return 1;

  const after = (skipLeft: number, skipRight: number) =>
    1 + editDistance(left.slice(skipLeft), right.slice(skipRight), most - 1);
  const swapped = left[0] === right[1] && left[1] === right[0];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : most + 1);
}
