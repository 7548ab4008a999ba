const ROUTE = "M70 150C60 90 130 50 200 70S340 70 330 130S240 170 190 180S78 200 70 150Z";
const RUNNERS = [
  { role: "it", lead: 0 },
  { role: "free", lead: 1.7 },
  { role: "free", lead: 5 },
  { role: "free", lead: 8.2 },
];

/** Decoration: a game of tag seen from above. */
export function HeroAnimation() {
  return (
    <svg class="hero-animation" viewBox="0 0 400 240" aria-hidden="true">
      <rect class="hero-animation-field" x="14" y="14" width="372" height="212" rx="28" />
      <path class="hero-animation-route" d={ROUTE} />
      {RUNNERS.map(({ role, lead }) => (
        <g
          key={lead}
          class="hero-animation-runner"
          data-role={role}
          style={{ offsetPath: `path("${ROUTE}")`, animationDelay: `${-lead}s`, offsetDistance: `${lead * 8}%` }}
        >
          {role === "it" && <circle class="hero-animation-reach" r="36" />}
          <circle r="11" />
        </g>
      ))}
    </svg>
  );
}
