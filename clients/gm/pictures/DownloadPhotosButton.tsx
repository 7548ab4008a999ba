import { mdiDownload } from "@mdi/js";
import { errorMessage, request } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { download } from "../download";
import type { ConsoleProps } from "../props";

/** Saves every game's photos, and the questions' pictures, as a zip. */
export function DownloadPhotosButton({ host }: Pick<ConsoleProps, "host">) {
  const save = async () => {
    try {
      const response = await request(`/api/sessions/${host.code}/photos`, { token: host.token, slow: true });
      download(`${host.code}-photos.zip`, await response.blob());
    } catch (failure) {
      host.toaster.show(errorMessage(failure), "error");
    }
  };
  return (
    <Button icon={mdiDownload} onClick={save}>
      {tr("Download photos")}
    </Button>
  );
}
