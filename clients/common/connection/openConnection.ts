import { Link, type LinkOptions } from "./connection";

/** A link to the server that served this page, probed whenever the page or the network comes back. */
export function openLink<Incoming extends { type: string }>(
  code: string,
  options: Pick<LinkOptions<Incoming>, "greeting" | "receive">,
): Link<Incoming> {
  const url = `${location.origin.replace(/^http/, "ws")}/ws?code=${encodeURIComponent(code)}`;
  const link = new Link({
    ...options,
    dial: () => new WebSocket(url, "wage.changes"),
    visible: () => !document.hidden,
  });

  const listening = new AbortController();
  const probe = () => document.hidden || link.probe();
  document.addEventListener("visibilitychange", probe, { signal: listening.signal });
  for (const name of ["pageshow", "online", "offline"]) addEventListener(name, probe, { signal: listening.signal });
  link.status.subscribe((status) => status === "closed" && listening.abort());
  return link;
}
