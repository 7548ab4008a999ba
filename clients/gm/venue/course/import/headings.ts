import { trc } from "../../../../common/i18n/translate";

/** The name of a course sheet's column. A translation must be a heading that `wage/courses/sheets/words.toml` lists. */
export function headingOf(field: string): string {
  const headings: Record<string, string> = {
    name: trc("spreadsheet heading", "name"),
    place: trc("spreadsheet heading", "coordinates"),
    lat: trc("spreadsheet heading", "latitude"),
    lng: trc("spreadsheet heading", "longitude"),
    clue: trc("spreadsheet heading", "clue"),
    question: trc("spreadsheet heading", "question"),
    answers: trc("spreadsheet heading", "answers"),
    choices: trc("spreadsheet heading", "choices"),
    tolerance: trc("spreadsheet heading", "tolerance"),
    hint: trc("spreadsheet heading", "hint"),
    points: trc("spreadsheet heading", "points"),
    radius: trc("spreadsheet heading", "radius"),
    attempts: trc("spreadsheet heading", "attempts"),
    photo: trc("spreadsheet heading", "photo"),
    qr: trc("spreadsheet heading", "QR code"),
    code: trc("spreadsheet heading", "printed code"),
    role: trc("spreadsheet heading", "role"),
    picture: trc("spreadsheet heading", "picture"),
  };
  return headings[field] ?? field;
}
