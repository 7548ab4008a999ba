/** A number beside a label. `of` says what is counted, for screen readers. Nothing is drawn for none. */
export function Count({ count, of, urgent }: { count: number; of: string; urgent?: boolean }) {
  if (count === 0) return null;
  return (
    <span class="count" role="img" aria-label={`${count} ${of}`} data-urgent={urgent}>
      {count > 99 ? "99+" : count}
    </span>
  );
}
