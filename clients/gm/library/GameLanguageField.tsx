import { languageName } from "../../common/i18n/language";
import { tr } from "../../common/i18n/translate";
import { Field } from "../../common/ui/Field";

interface Props {
  /** A language may be in it many times. */
  offered: string[];
  value: string;
  onChange(language: string): void;
}

/** Picks the language of a game's own text. It renders nothing when there is no choice. */
export function GameLanguageField({ offered, value, onChange }: Props) {
  if (new Set(offered).size < 2) return null;
  return (
    <Field label={tr("Language of the game")}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set([...offered, value])].map((one) => (
          <option key={one} value={one} lang={one}>
            {languageName(one)}
          </option>
        ))}
      </select>
    </Field>
  );
}
