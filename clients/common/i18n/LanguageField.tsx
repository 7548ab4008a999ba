import { mdiTranslate } from "@mdi/js";
import { Field } from "../ui/Field";
import { chooseLanguage, chosenLanguage, languageName, languages } from "./language";
import { tr } from "./translate";

/** Chooses the apps' language. The icon and each language's own name are for someone who cannot read the present one. */
export function LanguageField() {
  return (
    <Field label={tr("Language")} icon={mdiTranslate}>
      <select
        value={languages.find((one) => one === chosenLanguage) ?? ""}
        onChange={(event) => chooseLanguage(event.currentTarget.value || null)}
      >
        <option value="">{tr("As the browser")}</option>
        {languages.map((one) => (
          <option key={one} value={one} lang={one}>
            {languageName(one)}
          </option>
        ))}
      </select>
    </Field>
  );
}
