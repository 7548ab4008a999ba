import { Notice } from "../../common/ui/Notice";
import { obstacleTo } from "./linkWarnings";

/** Goes above a QR code, so that it is read before thirty people scan it. */
export function LinkWarning({ url }: { url: URL }) {
  const obstacle = obstacleTo(url);
  if (!obstacle) return null;
  return (
    <Notice tone="warning">
      <p class="link-warning">
        <strong>{obstacle}</strong> Stop the server and run <code>wage serve --tunnel</code>, or give it an https://{" "}
        <code>--public-url</code>.
      </p>
    </Notice>
  );
}
