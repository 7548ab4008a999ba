import type { Card, Hand } from "../wire";

export function countCards(cards: Card[]): number {
  return cards.reduce((sum, { count }) => sum + count, 0);
}

export function countHeld(hands: Hand[] = []): number {
  return countCards(hands.flatMap(({ cards }) => cards));
}

/** "Taxi", or "Taxi × 2". */
export function cardLabel({ name, count }: Card): string {
  return count > 1 ? `${name} × ${count}` : name;
}
