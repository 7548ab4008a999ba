/** The requests that read and write course files. */

import { request, requestJson } from "../../../../common/connection/http";
import type { Course, CourseFile } from "../../../../common/wire";
import { download } from "../../../download";
import { uploadOverlay } from "../../../pictures/overlay";
import { sendCommand } from "../../../session/api";
import type { HostSession } from "../../../session/hostSession";
import { checkFileSize } from "../../import/fileSize";
import { newStep } from "../../undoSteps";

export const templateUrl = (format: "xlsx" | "csv") => `/api/courses/template?format=${format}`;

export async function downloadTemplate(format: "xlsx" | "csv"): Promise<void> {
  const sheet = await request(templateUrl(format));
  download(`course-template.${format}`, await sheet.blob());
}

/** `base` is a session's path with its GM token, or `/api` with the host key. Pasted rows are a file with no name. */
export async function readCourseFile(base: string, token: string, file: File): Promise<CourseFile> {
  checkFileSize(file);
  return requestJson(`${base}/courses/read?${new URLSearchParams({ filename: file.name })}`, { token, body: file });
}

/** Sets a session's course and, from `kmz`, its own map, as one step to undo. Throws a `RefusalError`. */
export async function applyCourse(
  session: Pick<HostSession, "code" | "token">,
  { checkpoints, kind }: Course,
  kmz: File | null,
): Promise<void> {
  const { code, token } = session;
  // The picture goes first, so that nothing has changed if it is refused.
  const [overlay, step] = [kmz && (await uploadOverlay(session, kmz)), newStep()];
  await sendCommand(code, token, { type: "set_course", checkpoints, kind, step });
  if (overlay) await sendCommand(code, token, { type: "set_overlay", overlay, step });
}

export async function downloadCourse({ code, token }: HostSession, format: "xlsx" | "csv"): Promise<void> {
  const sheet = await request(`/api/sessions/${code}/course?format=${format}`, { token });
  download(`course-${code}.${format}`, await sheet.blob());
}
