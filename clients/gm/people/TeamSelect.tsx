import { tr } from "../../common/i18n/translate";
import type { Team } from "../../common/wire";

/** With more teams than this, a button for each would fill the screen. */
export const MAX_TEAM_BUTTONS = 5;

interface Props {
  label: string;
  teams: Team[];
  /** Empty for none. */
  value: string;
  chip?: boolean;
  onChange(teamId: string): unknown;
}

export function TeamSelect({ label, teams, value, chip, onChange }: Props) {
  return (
    <select
      class={chip ? "chip" : undefined}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {!value && (
        <option value="" disabled>
          {tr("A team…")}
        </option>
      )}
      {teams.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
