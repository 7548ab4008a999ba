/** The language of a game's own text, which the host picks. The server plays a game that lacks it as it is written. */

import { preference } from "../../common/device/storage";
import { formatList } from "../../common/format";
import { language, languageName } from "../../common/i18n/language";
import { tr } from "../../common/i18n/translate";
import type { RulesetCard } from "../../common/wire";

/** The language in which this console hosts new games. Until one is picked, it is the console's own. */
export const gameLanguage = preference("game-language", language);

/** Such as "English only", for a game that cannot be played in `wanted`. */
export function missingLanguageNote({ languages, origin }: RulesetCard, wanted: string): string | null {
  // A host's own game counts as English unless it says otherwise, whatever it is written in.
  if (languages.includes(wanted) || (origin !== "bundled" && languages.length === 1)) return null;
  return tr("{languages} only", { languages: formatList(languages.map((one) => languageName(one, language))) });
}
