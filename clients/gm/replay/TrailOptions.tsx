import { Field } from "../../common/ui/Field";
import type { ReplayProps } from "./replayState";

const TRAILS = [
  { ms: 0, label: "None" },
  { ms: 10_000, label: "10 seconds" },
  { ms: 30_000, label: "30 seconds" },
  { ms: 120_000, label: "2 minutes" },
  { ms: 600_000, label: "10 minutes" },
  { ms: Infinity, label: "Whole game" },
];

/** Chooses the selected player and the length of the trails. */
export function TrailOptions({ replayState: { replay, selectedId, trailMs } }: ReplayProps) {
  const cast = [...replay.cast].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <div class="trail-options">
      <Field label="Pick out">
        <select
          value={selectedId.value ?? ""}
          onChange={(event) => {
            selectedId.value = event.currentTarget.value || null;
          }}
        >
          <option value="">Everyone</option>
          {cast.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Trails">
        <select
          value={trailMs.value}
          onChange={(event) => {
            trailMs.value = Number(event.currentTarget.value);
          }}
        >
          {TRAILS.map(({ ms, label }) => (
            <option key={ms} value={ms}>
              {label}
            </option>
          ))}
        </select>
      </Field>
    </div>
  );
}
