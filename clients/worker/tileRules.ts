/** Which requests are map tiles, and how long a tile's headers allow it to be used. */

export const MAX_TILE_SECONDS = 7 * 24 * 3600;
const PLACEHOLDER = "wageplaceholder";

/** Matches the addresses that Leaflet makes from a template such as `https://{s}.example.org/{z}/{x}/{y}.png`. */
export function tilePattern(template: string, origin: string): RegExp {
  // Placeholders become a plain word first, since parsing the address would escape their braces.
  const absolute = new URL(template.replace(/\{[^}]*\}/g, PLACEHOLDER), origin).href;
  const literals = absolute.split(PLACEHOLDER).map((text) => text.replace(/[$()*+.?[\\\]^|]/g, "\\$&"));
  return new RegExp(`^${literals.join("[\\w@-]*")}$`);
}

/**
 * For how many seconds a tile may stand in for a server that cannot be reached. HTTP lets a disconnected cache use a
 * stale response unless its headers forbid that (RFC 9111, 4.2.4) or limit it (`stale-if-error`, RFC 5861).
 */
export function usableSeconds(cacheControl: string | null): number {
  const directives = cacheControl?.toLowerCase() ?? "";
  // While a `must-revalidate` tile is fresh, the browser's own cache has it.
  if (/no-store|no-cache|must-revalidate/.test(directives)) return 0;
  const seconds = (name: string) => Number(new RegExp(`${name}="?(\\d+)`).exec(directives)?.[1]);
  const stale = seconds("stale-if-error");
  return Number.isNaN(stale) ? MAX_TILE_SECONDS : Math.min(MAX_TILE_SECONDS, (seconds("max-age") || 0) + stale);
}
