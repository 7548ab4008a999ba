import { trRich } from "../../common/i18n/translate";
import { Notice } from "../../common/ui/Notice";
import { joinLinkWarning } from "./linkWarnings";

/** Warns that phones cannot use the join link. It goes above the QR code, to be read before thirty people scan it. */
export function LinkWarning({ url }: { url: URL }) {
  const warning = joinLinkWarning(url);
  if (!warning) return null;
  return (
    <Notice tone="warning">
      <p class="link-warning">
        <strong>{warning}</strong>{" "}
        {trRich(
          "Stop the server and run {command}, or give it an https:// {flag}. If a tunnel is already opening, wait: this link will change.",
          { command: <code>wage serve --tunnel</code>, flag: <code>--public-url</code> },
        )}
      </p>
    </Notice>
  );
}
