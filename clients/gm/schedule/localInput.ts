/** The text of a `datetime-local` input, which is in this device's time zone, to and from ISO 8601. */

export function toLocalInput(moment: string | number | null | undefined): string {
  if (!moment) return "";
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function fromLocalInput(text: string): string | null {
  return text ? new Date(text).toISOString() : null;
}
