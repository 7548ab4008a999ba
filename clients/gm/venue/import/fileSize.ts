import { tr } from "../../../common/i18n/translate";

const MAX_BYTES = 20 * 1024 * 1024;

/** Throws for a file that the server would refuse, to spare the upload. */
export function checkFileSize(file: File): void {
  if (file.size > MAX_BYTES)
    throw new Error(tr("The file is larger than the limit of 20 MiB. Export only the part that you need."));
}
