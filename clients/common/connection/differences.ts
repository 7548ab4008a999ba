/** How a list of whole numbers has changed, as zigzag varints. A 0 is followed by how many are unchanged. */

export function addDifferences(old: number[], packed: Iterable<number>): number[] {
  const differences: number[] = [];
  const numbers = varints(packed);
  for (const number of numbers) {
    if (number) differences.push(number % 2 ? -(number + 1) / 2 : number / 2);
    else for (let left = numbers.next().value ?? 0; left > 0; left--) differences.push(0);
  }
  return differences.map((by, at) => (old[at] ?? 0) + by);
}

/** Multiplies where it might shift, since JavaScript shifts only 32 bits. */
function* varints(packed: Iterable<number>): Generator<number, undefined> {
  let [number, weight] = [0, 1];
  for (const byte of packed) {
    number += (byte % 128) * weight;
    weight *= 128;
    if (byte < 128) {
      yield number;
      [number, weight] = [0, 1];
    }
  }
}
