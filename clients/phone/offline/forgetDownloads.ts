import { tellWorker } from "../../common/device/serviceWorker";
import { forgetPictures } from "./coursePictures";

/** Deletes the pictures and map tiles that this device has kept of a session. */
export function forgetDownloads(): void {
  forgetPictures();
  navigator.serviceWorker?.ready.then(({ active }) => tellWorker(active, "forget_tiles"));
}
