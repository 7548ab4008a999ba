import { tr } from "../../common/i18n/translate";

const LOOPBACK_HOST = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Why phones could not play through this link, or null if they can. */
export function joinLinkWarning({ hostname, protocol }: URL): string | null {
  if (LOOPBACK_HOST.test(hostname)) return tr("Phones cannot open this link.");
  return protocol === "http:" ? tr("Phones get no GPS from an http:// link.") : null;
}

/** Why QR codes printed now would not work on the day. */
export function printWarning(url: URL): string | null {
  if (joinLinkWarning(url))
    return tr("Printed QR codes will not work on phones. First give the server a public https:// address.");
  return url.hostname.endsWith(".trycloudflare.com")
    ? tr("Printed QR codes hold this tunnel's address, which changes when the server restarts.")
    : null;
}

/** Why a host's link would not work for them, or not for long. */
export function hostLinkWarning({ hostname }: URL): string | null {
  if (LOOPBACK_HOST.test(hostname)) return tr("This link works only on this computer. Give the server a --public-url.");
  return hostname.endsWith(".trycloudflare.com")
    ? tr("This link holds the tunnel's address, which changes when the server restarts.")
    : null;
}
