import { mdiDeleteOutline, mdiImagePlusOutline } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import { errorMessage, requestJson } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { PickPictureButton } from "../../common/pictures/PickPictureButton";
import { StoredPicture } from "../../common/pictures/StoredPicture";
import { shrink } from "../../common/pictures/shrink";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { PictureStored } from "../../common/wire";
import type { ConsoleProps } from "../props";

interface Props extends Pick<ConsoleProps, "host"> {
  /** A stored picture's name, as in `challenge.picture`. */
  value: string | null | undefined;
  onChange(picture: string | null): void;
  /** Called when an upload begins and ends, so that a form can hold back its Save button. */
  onBusy?(busy: boolean): void;
}

/** A form's field for a question's picture. It uploads at once, and the form saves the name that it is given. */
export function PictureField(props: Props) {
  const { host, value, onChange } = props;
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string | null>(null);
  // The host may go on typing during the upload, and an earlier `onChange` would undo that.
  const latest = useRef(props);
  latest.current = props;

  const setBusy = (busy: boolean) => {
    setSending(busy);
    latest.current.onBusy?.(busy);
  };
  const upload = async (file: File) => {
    setError(null);
    setBusy(true);
    try {
      const options = { token: host.token, body: await shrink(file) };
      const { picture } = await requestJson<PictureStored>(`/api/sessions/${host.code}/pictures`, options);
      latest.current.onChange(picture);
    } catch (failure) {
      setError(errorMessage(failure));
    }
    setBusy(false);
  };
  return (
    <>
      <div class="row">
        {value && <StoredPicture access={host} path={`pictures/${value}`} label={tr("The picture")} thumbnail />}
        <PickPictureButton icon={mdiImagePlusOutline} disabled={sending} onPick={upload}>
          {sending ? tr("Uploading…") : value ? tr("Change the picture") : tr("Add a picture")}
        </PickPictureButton>
        {value && (
          <Button
            look="quiet"
            icon={mdiDeleteOutline}
            label={tr("Remove the picture")}
            onClick={() => onChange(null)}
          />
        )}
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
    </>
  );
}
