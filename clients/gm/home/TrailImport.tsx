import { useState } from "preact/hooks";
import { Drafts } from "../../common/device/drafts";
import { tr } from "../../common/i18n/translate";
import { Field } from "../../common/ui/Field";
import type { Course, RulesetCard } from "../../common/wire";
import { storeToken } from "../credentials";
import { goTo } from "../route";
import { createSession, deleteSession } from "../session/api";
import { CourseImport } from "../venue/course/import/CourseImport";
import { adviceFor } from "../venue/course/import/courseAdvice";
import { applyCourse, readCourseFile } from "../venue/course/import/courseFiles";

/** Whether a file that was dropped on the page is a course, and so not a journal. */
export const isCourseFile = ({ name }: File) => /\.(csv|tsv|xlsx?|ods|km[lz]|gpx|xml)$/i.test(name);

interface Props {
  hostKey: string;
  /** Those that take a course. */
  games: RulesetCard[];
  file?: File;
  onClose(): void;
}

/** Imports a course, and only then opens a session with it. */
export function TrailImport({ hostKey, games, file, onClose }: Props) {
  const [drafts] = useState(() => new Drafts("home"));
  const [chosenId, setChosenId] = useState<string | null>(null);
  const gameFor = ({ kind, checkpoints }: Course) => {
    const usual = kind || checkpoints.some(({ role }) => role === "start") ? "orienteering" : "quiz_trail";
    return (games.find(({ id }) => id === (chosenId ?? usual)) ?? games[0])?.id;
  };
  const host = async (course: Course, kmz: File | null) => {
    const { code, gmToken } = await createSession(hostKey, { ruleset: gameFor(course) });
    try {
      await applyCourse({ code, token: gmToken }, course, kmz);
    } catch (refusal) {
      // An empty session that cannot be deleted closes by itself.
      await deleteSession(code, gmToken).catch(() => null);
      throw refusal;
    }
    storeToken(code, gmToken);
    goTo(code);
  };
  return (
    <CourseImport
      file={file}
      pasted={drafts.field("course rows", "")}
      read={(chosen) => readCourseFile("/api", hostKey, chosen)}
      onUse={host}
      onClose={onClose}
    >
      {(course) => (
        <>
          <Field label={tr("Play it as")}>
            <select value={gameFor(course)} onChange={(event) => setChosenId(event.currentTarget.value)}>
              {games.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
          <p class="hint" role="status">
            {adviceFor(gameFor(course), course).join(" ")}
          </p>
        </>
      )}
    </CourseImport>
  );
}
