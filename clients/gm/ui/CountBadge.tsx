/** A count beside a label, hidden at zero. `of` says what is counted, for screen readers. */
export function CountBadge({ count, of, urgent }: { count: number; of: string; urgent?: boolean }) {
  if (count === 0) return null;
  return (
    <span class="count" role="img" aria-label={`${count} ${of}`} data-urgent={urgent}>
      {count > 99 ? "99+" : count}
    </span>
  );
}
