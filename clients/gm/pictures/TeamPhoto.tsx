import { mdiDeleteOutline } from "@mdi/js";
import { useState } from "preact/hooks";
import { errorMessage, request } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { StoredPicture } from "../../common/pictures/StoredPicture";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { ConsoleProps } from "../props";

interface Props extends Pick<ConsoleProps, "host"> {
  photoId: string;
  label: string;
  thumbnail?: boolean;
}

/** A photo that a player sent. Once it is enlarged, the host can delete it. */
export function TeamPhoto({ host, photoId, ...shown }: Props) {
  const [deletedId, setDeletedId] = useState<string | null>(null);
  const remove = () =>
    request(`/api/sessions/${host.code}/photos/${photoId}`, { token: host.token, method: "DELETE" }).then(
      () => setDeletedId(photoId),
      (failure) => host.toaster.show(errorMessage(failure), "error"),
    );
  return (
    <StoredPicture key={`${photoId} ${deletedId}`} access={host} path={`photos/${photoId}`} {...shown}>
      <ConfirmButton
        look="quiet"
        icon={mdiDeleteOutline}
        question={tr("Delete this photo?")}
        consequence={tr("Nobody can see or download it again. That changes no verdict and no score.")}
        answer={tr("Delete it")}
        onConfirm={remove}
      >
        {tr("Delete the photo")}
      </ConfirmButton>
    </StoredPicture>
  );
}
