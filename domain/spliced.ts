/** `Array.prototype.toSpliced`, which came only with iOS 16 and Chrome 110. */
export function spliced<Item>(list: readonly Item[], at: number, count: number, ...added: Item[]) {
  return [...list.slice(0, at), ...added, ...list.slice(at + count)];
}
