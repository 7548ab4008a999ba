import { loadingProgress } from "../connection/connection";

/** How far the server has got with replaying this session. It renders nothing unless that is taking long. */
export function LoadingProgress() {
  const share = loadingProgress.value;
  if (share === null) return null;
  return (
    <label class="loading-progress">
      The server is loading the game: {Math.floor(share * 100)}%
      <progress value={share} />
    </label>
  );
}
