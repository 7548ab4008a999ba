import { tr, trc, trn } from "../../common/i18n/translate";
import { Field } from "../../common/ui/Field";
import type { ReplayProps } from "./replayState";

const trails = () => [
  { ms: 0, label: trc("trails", "None") },
  ...[10, 30].map((count) => ({ ms: count * 1000, label: trn("{count} second", "{count} seconds", count) })),
  ...[2, 10].map((count) => ({ ms: count * 60_000, label: trn("{count} minute", "{count} minutes", count) })),
  { ms: Infinity, label: tr("Whole game") },
];

/** Chooses the selected player and the length of the trails. */
export function TrailOptions({ replayState: { replay, selectedId, trailMs } }: ReplayProps) {
  const cast = [...replay.cast].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <div class="trail-options">
      <Field label={tr("Pick out")}>
        <select
          value={selectedId.value ?? ""}
          onChange={(event) => {
            selectedId.value = event.currentTarget.value || null;
          }}
        >
          <option value="">{tr("Everyone")}</option>
          {cast.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      {!replay.results.noPositions && (
        <Field label={trc("lines behind players", "Trails")}>
          <select
            value={trailMs.value}
            onChange={(event) => {
              trailMs.value = Number(event.currentTarget.value);
            }}
          >
            {trails().map(({ ms, label }) => (
              <option key={ms} value={ms}>
                {label}
              </option>
            ))}
          </select>
        </Field>
      )}
    </div>
  );
}
