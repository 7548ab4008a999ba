import { expect, test } from "vitest";
import { withDurationsInWords, withUnitsInWords } from "./spokenText";

test.each([
  ["de", "Bob ist 43 m entfernt, Ann 1,5 km.", "Bob ist 43 Meter entfernt, Ann 1,5 Kilometer."],
  ["es", "Listo en 1 s, a 30 m", "Listo en 1 segundo, a 30 metros"],
  ["en", "Wait 2 min, then go 1 ft", "Wait 2 minutes, then go 1 foot"],
  ["fr", "L'équipe 2 s'approche à 3 m/s, avec 4 mères", "L'équipe 2 s'approche à 3 m/s, avec 4 mères"],
  ["en", "Run 1,500 m by 17:30", "Run 1,500 m by 17:30"],
])("in %s, %j is said as %j", (language, text, said) => {
  expect(withUnitsInWords(text, language)).toBe(said);
});

test.each([
  ["en", "at 4:05.", "at 4 minutes 5 seconds."],
  ["de", "1:00:01", "1 Stunde 1 Sekunde"],
  ["nl", "0:00", "0 seconden"],
])("in %s, the duration in %j is said as %j", (language, text, said) => {
  expect(withDurationsInWords(text, language)).toBe(said);
});
