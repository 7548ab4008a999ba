/** Decodes a websocket frame from MessagePack. Map keys may be any text that a ruleset or the host chose. */

import { Decoder } from "@msgpack/msgpack";

// The decoder throws on this key, which would lose the whole message. So it gets an invisible suffix, a word joiner.
const FORBIDDEN = "__proto__";
const ESCAPED_KEY = `${FORBIDDEN}\u2060`;

const text = new TextDecoder();
const decoder = new Decoder({
  keyDecoder: {
    canBeCached: (length) => length === FORBIDDEN.length,
    decode: (bytes, start, length) => escapeKey(text.decode(bytes.subarray(start, start + length))),
  },
});

export function decodeMessage(data: ArrayBuffer | Uint8Array): unknown {
  return decoder.decode(data);
}

/** Escapes a key as the decoder does, for a key that arrived as a value in a list of changes. */
export function escapeKey(name: string): string {
  return name === FORBIDDEN ? ESCAPED_KEY : name;
}
