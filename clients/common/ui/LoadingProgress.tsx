import { loadingProgress } from "../connection/connection";
import { formatPercent } from "../format";
import { tr } from "../i18n/translate";

/** How far the server has got with replaying this session. It renders nothing unless that is taking long. */
export function LoadingProgress() {
  const share = loadingProgress.value;
  if (share === null) return null;
  return (
    <label class="loading-progress">
      {tr("The server is loading the game: {percent}", { percent: formatPercent(share) })}
      <progress value={share} />
    </label>
  );
}
