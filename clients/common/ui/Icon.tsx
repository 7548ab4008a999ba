import "./indicators.css";

/** `path` comes from @mdi/js. Without a `label` the icon is decoration, and screen readers pass over it. */
export function Icon({ path, label }: { path: string; label?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={path} />
    </svg>
  );
}
