import type { diceOf } from '../../simulation/dice.ts';

export type Dice = ReturnType<typeof diceOf>;

/** Zipf's law, nearly: the nth of `count` ranks comes about n times less often than the first. */
export function skewedRank(dice: Dice, count: number): number {
  return Math.floor((count + 1) ** dice.next()) - 1;
}

export function skewedPick<Item>(dice: Dice, items: Item[]): Item {
  return items[skewedRank(dice, items.length)];
}
