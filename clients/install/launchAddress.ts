import { Stored } from "../common/device/storage";

/** A player's first launch may have had no signal, so the token is tried for this long, until the app has a seat. */
const RETRY_MS = 60 * 60_000;

/** Where the home-screen app goes. Its link never changes, so later launches go by what the app has stored since. */
export function launchAddress(link: URLSearchParams): string {
  const [code, token] = [link.get("code") ?? "", link.get("token") ?? ""];
  const stored = new Stored<number>("device", `first-launch.${code}.${token.slice(0, 8)}`);
  const firstLaunch = stored.read();
  stored.write(firstLaunch ?? Date.now());
  const isRecent = firstLaunch === null || Date.now() - firstLaunch < RETRY_MS;

  if (link.get("role") === "host") {
    const newest = new Stored<{ code: string }[]>("device", "gm-tokens").read()?.at(-1);
    if (firstLaunch === null || (isRecent && !newest)) return `/gm#${new URLSearchParams({ code, token })}`;
    return newest ? `/gm#${new URLSearchParams({ code: newest.code })}` : "/gm";
  }
  const needsSeat = firstLaunch === null || (isRecent && !new Stored("device", "seat").read());
  return needsSeat ? `/j/${encodeURIComponent(code)}#${new URLSearchParams({ token })}` : "/";
}
