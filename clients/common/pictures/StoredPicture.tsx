import { mdiImageOffOutline, mdiImageOutline } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr } from "../i18n/translate";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { type PictureAccess, useStoredPicture } from "./useStoredPicture";
import "./pictures.css";

interface Props {
  access: PictureAccess;
  /** `pictures/NAME` or `photos/ID`. */
  path: string;
  label: string;
  thumbnail?: boolean;
  /** Shown under the enlarged picture. */
  children?: ComponentChildren;
}

/** One of a session's pictures. Its frame has a fixed size, so nothing moves when it arrives. A tap enlarges it. */
export function StoredPicture({ access, path, label, thumbnail, children }: Props) {
  const { url, missing } = useStoredPicture(access, path);
  const [enlarged, setEnlarged] = useState(false);
  if (!url) {
    const text = missing ? tr("This picture is no longer there") : tr("Loading the picture…");
    return (
      <div class="picture-frame" data-thumbnail={thumbnail} role="img" aria-label={text}>
        <Icon path={missing ? mdiImageOffOutline : mdiImageOutline} />
        {!thumbnail && <span class="hint">{text}</span>}
      </div>
    );
  }
  return (
    <>
      <button type="button" class="picture-frame" data-thumbnail={thumbnail} onClick={() => setEnlarged(true)}>
        <img src={url} alt={label} />
      </button>
      {enlarged && (
        <Dialog title={label} onClose={() => setEnlarged(false)}>
          <img class="picture-enlarged" src={url} alt={label} />
          {children}
        </Dialog>
      )}
    </>
  );
}
