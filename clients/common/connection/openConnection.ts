import { batch } from "@preact/signals";
import { language } from "../i18n/language";
import { Connection, type ConnectionOptions } from "./connection";
import { NextGameBuffer } from "./nextGameBuffer";

/** Connects to the server that served this page, and probes the socket whenever the page or the network comes back. */
export function openConnection<Incoming extends { type: string }>(
  code: string,
  options: Pick<ConnectionOptions<Incoming>, "handshake" | "ping" | "receive">,
): Connection<Incoming> {
  const url = `${location.origin.replace(/^http/, "ws")}/ws?code=${encodeURIComponent(code)}&language=${language}`;
  const buffer = new NextGameBuffer<Incoming>();
  const link = new Connection<Incoming>({
    ...options,
    receive: (message) =>
      batch(() => {
        for (const one of buffer.take(message)) options.receive(one);
      }),
    createSocket: () => new WebSocket(url, ["wage.changes.2", "wage.changes"]),
    visible: () => !document.hidden,
  });

  const listening = new AbortController();
  const probe = () => document.hidden || link.probe();
  document.addEventListener("visibilitychange", probe, { signal: listening.signal });
  for (const name of ["pageshow", "online", "offline"]) addEventListener(name, probe, { signal: listening.signal });
  link.status.subscribe((status) => status === "closed" && listening.abort());
  return link;
}
