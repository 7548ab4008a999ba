import { expect, test } from "vitest";
import { catalogFor } from "./catalogs";

const PO_FILE = Buffer.from(`
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

#: gm/home/Home.tsx common/ui/Dialog.tsx
msgctxt "button"
msgid "Close"
msgstr "Fermer"

#: phone/App.tsx
msgid "{count} team"
msgid_plural "{count} teams"
msgstr[0] "{count} équipe"
msgstr[1] "{count} équipes"

#: board/BoardPage.tsx
msgid "Live"
msgstr "En direct"

#: common/format.ts
#, fuzzy
msgid "Yes"
msgstr "Non"

#: common/format.ts
msgid "{count} other"
msgid_plural "{count} others"
msgstr[0] "{count} autre"
msgstr[1] ""
`);
const SHARED = { "": { plural_forms: "nplurals=2; plural=(n > 1);" }, "button\u0004Close": ["Fermer"] };

test("an app's catalog has its own entries and the shared ones, but none that is fuzzy or unfinished", () => {
  expect(catalogFor("phone", PO_FILE)).toEqual({ ...SHARED, "{count} team": ["{count} équipe", "{count} équipes"] });
  expect(catalogFor("gm", PO_FILE)).toEqual({ ...SHARED, Live: ["En direct"] });
});
