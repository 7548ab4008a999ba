/** A random id, since a counter would restart after a reload. `crypto.randomUUID` is missing over plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36).padStart(7, "0")).join("");
}
