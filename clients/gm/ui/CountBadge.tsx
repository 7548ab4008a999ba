interface Props {
  count: number;
  /** The count in words, for screen readers. */
  label(count: number): string;
  urgent?: boolean;
}

/** A count beside a label, hidden at zero. */
export function CountBadge({ count, label, urgent }: Props) {
  if (count === 0) return null;
  return (
    <span class="count" role="img" aria-label={label(count)} data-urgent={urgent}>
      {count > 99 ? "99+" : count}
    </span>
  );
}
