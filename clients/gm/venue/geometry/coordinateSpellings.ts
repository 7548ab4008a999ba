/** Rewrites coordinates as map apps copy them in other languages into plain digits, signs and N, S, E and W. */

/** Direction marks, zero-width spaces and the like, which apps put around numbers. */
const INVISIBLE = /\p{Cf}/gu;
/** The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

export function plainText(pasted: string): string {
  return pasted
    .replace(INVISIBLE, "")
    .replace(/[º˚]/g, "°")
    .replace(/[″”“]/g, '"')
    .replace(/[′’‘´]/g, "'")
    .normalize("NFKC")
    .replaceAll("''", '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[،、]/g, ", ")
    .replaceAll("؛", ";")
    .replaceAll("٫", ".")
    .replace(/\p{Nd}/gu, (digit) => {
      const code = digit.charCodeAt(0);
      const zero = ZEROS.find((one) => code >= one && code < one + 10);
      return zero ? String(code - zero) : digit;
    })
    .trim();
}

/** What is written for north, south, east and west, without dots. Alternatives are parted by `|`. */
type Compass = readonly [string, string, string, string];

const ENGLISH: Compass = ["N|NORTH", "S|SOUTH", "E|EAST", "W|WEST"];
const GERMAN: Compass = ["N|NORD", "S|SÜD", "O|OST", "W|WEST"];
const ROMANCE: Compass = ["N|NORD|NORTE", "S|SUD|SUR|SUL", "E|L|EST|ESTE|LESTE", "O|OUEST|OESTE|OVEST"];
const NORDIC: Compass = ["N", "S", "Ø|Ö|O|E", "V"];
const CZECH: Compass = ["S|SŠ", "J|JŠ", "V|VD", "Z|ZD"];
const FINNISH: Compass = ["P", "E", "I", "L"];
const HUNGARIAN: Compass = ["É", "D", "K", "NY"];
const TURKISH: Compass = ["K", "G", "D", "B"];

/** In the order in which they are tried, when none of the browser's languages fits. */
const COMPASSES: [languages: string, compass: Compass][] = [
  ["", ENGLISH],
  ["de", GERMAN],
  ["nl", ["N|NB", "Z|ZB", "O|OL", "W|WL"]],
  ["fr es it pt ca gl", ROMANCE],
  ["sv da nb nn no", NORDIC],
  ["cs sk sl", CZECH],
  ["fi", FINNISH],
  ["hu", HUNGARIAN],
  ["tr", TURKISH],
  ["ru bg", ["С|СШ", "Ю|ЮШ", "В|ВД|И", "З|ЗД"]],
  ["uk", ["ПН|ПНШ", "ПД|ПДШ", "СХ|СХД", "ЗХ|ЗХД"]],
  ["el", ["Β", "Ν", "Α", "Δ"]],
  ["zh ja", ["北|北纬|北緯", "南|南纬|南緯", "东|東|东经|東経|東經", "西|西经|西経|西經"]],
  ["ko", ["북|북위", "남|남위", "동|동경", "서|서경"]],
  ["ar", ["شمال|شمالا", "جنوب|جنوبا", "شرق|شرقا", "غرب|غربا"]],
  ["he", ["צפון", "דרום", "מזרח", "מערב"]],
];

/** A word, or an abbreviation with dots and spaces such as `с. ш.` */
const WORD = /\p{L}[\p{L}\p{M}]*(?:\. ?\p{L}+)?\.?/gu;
const LABEL = /\b(?:LAT(?:ITUDE)?|LNG|LON(?:G(?:ITUDE)?)?)\b ?[:=]?/g;

/**
 * The text with its two points of the compass as English letters. English comes first, then the browser's languages,
 * then any language that has both words.
 */
export function inEnglish(plain: string, languages: readonly string[]): string {
  const upper = plain.toUpperCase();
  const text = upper.startsWith("LAT") ? upper.replace(LABEL, " ") : upper;
  const own = languages.flatMap((language) =>
    COMPASSES.filter(([codes]) => codes.split(" ").includes(language.split("-")[0] ?? "")).map(([, one]) => one),
  );
  const words = text.match(WORD) ?? [];
  for (const compass of [ENGLISH, ...own, ...COMPASSES.map(([, one]) => one)]) {
    const letterOf = (word: string) =>
      "NSEW"[compass.findIndex((spellings) => spellings.split("|").includes(word.replace(/[. \p{M}]/gu, "")))] ?? "?";
    if (/^(?:[NS][EW]|[EW][NS])$/.test(words.map(letterOf).join(""))) return text.replace(WORD, letterOf);
  }
  return text;
}
