import type { PastedName } from "../../common/wire";

export function ListedNames({ label, names }: { label: string; names: PastedName[] }) {
  if (names.length === 0) return null;
  return (
    <ul class="class-list" aria-label={label}>
      {names.map(({ name, team }) => (
        <li key={name}>
          {name} {team && <span class="hint">{team}</span>}
        </li>
      ))}
    </ul>
  );
}
