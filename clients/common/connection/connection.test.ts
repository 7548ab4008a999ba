import { decode, encode } from "@msgpack/msgpack";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection, DEAD_AFTER_MS, MAX_RETRY_MS, PING_EVERY_MS, PROBE_MS, retryDelayMs } from "./connection";

class Socket {
  sent: unknown[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: Uint8Array }) => void;
  send = (bytes: Uint8Array) => this.sent.push(decode(bytes));
  close = () => {
    this.closed = true;
  };
  say = (type: string) => this.onmessage?.({ data: encode({ type }) });
}

const HANDSHAKE = { type: "join", sessionId: "ZOOT" } as const;
let sockets: Socket[];
let heard: string[];
let visible: boolean;
let link: Connection<{ type: string }>;
const newest = () => sockets.at(-1) as Socket;

function welcome(): Socket {
  newest().onopen?.();
  newest().say("welcome");
  return newest();
}

beforeEach(() => {
  vi.useFakeTimers();
  [sockets, heard, visible] = [[], [], true];
  link = new Connection({
    createSocket: () => {
      sockets.push(new Socket());
      return newest() as unknown as WebSocket;
    },
    handshake: () => ({ ...HANDSHAKE, token: undefined }),
    receive: ({ type }) => heard.push(type),
    visible: () => visible,
  });
});

afterEach(() => link.close());

test("only the handshake is sent before the welcome", () => {
  newest().onopen?.();
  expect(link.send({ type: "leave" })).toBe(false);
  expect(newest().sent).toStrictEqual([HANDSHAKE]);
  newest().say("welcome");
  expect(link.send({ type: "leave" })).toBe(true);
});

test("a closed socket is replaced, and the handshake is sent again", () => {
  welcome().onclose?.();
  expect(link.status.value).toBe("reconnecting");
  vi.advanceTimersByTime(500);
  expect(welcome().sent).toEqual([HANDSHAKE]);
  expect([sockets.length, link.status.value]).toEqual([2, "live"]);
});

test("a silent socket is replaced, and its late messages are ignored", () => {
  const first = welcome();
  vi.advanceTimersByTime(DEAD_AFTER_MS - 1);
  first.say("world");
  vi.advanceTimersByTime(DEAD_AFTER_MS - 1);
  expect(first.closed).toBe(false);
  vi.advanceTimersByTime(501);
  expect(first.closed).toBe(true);

  welcome();
  first.say("late");
  first.onclose?.();
  expect(heard).toEqual(["welcome", "world", "welcome"]);
  expect(link.status.value).toBe("live");
});

test("a socket that never opens is given up", () => {
  vi.advanceTimersByTime(DEAD_AFTER_MS + 500);
  expect(sockets.map((socket) => socket.closed)).toEqual([true, false]);
});

test("a probe keeps a socket that answers and drops one that does not", () => {
  const socket = welcome();
  link.probe();
  expect(socket.sent.at(-1)).toEqual({ type: "ping" });
  socket.say("pong");
  vi.advanceTimersByTime(PROBE_MS);
  expect(socket.closed).toBe(false);
  link.probe();
  vi.advanceTimersByTime(PROBE_MS);
  expect(socket.closed).toBe(true);
});

test("a probe cuts a long wait short", () => {
  for (let failure = 0; failure < 6; failure++) {
    newest().onclose?.();
    vi.advanceTimersByTime(MAX_RETRY_MS);
  }
  newest().onclose?.();
  vi.advanceTimersByTime(500);
  expect(sockets).toHaveLength(7);
  link.probe();
  vi.advanceTimersByTime(500);
  expect(sockets).toHaveLength(8);
});

test("only a visible page pings", () => {
  const socket = welcome();
  vi.advanceTimersByTime(PING_EVERY_MS);
  visible = false;
  vi.advanceTimersByTime(PING_EVERY_MS);
  expect(socket.sent).toEqual([HANDSHAKE, { type: "ping" }]);
});

test("a closed connection does not reconnect", () => {
  welcome();
  link.close();
  link.probe();
  link.reconnect();
  vi.advanceTimersByTime(60_000);
  expect([sockets.length, link.status.value]).toEqual([1, "closed"]);
});

test("retry delays double up to a limit, with jitter over their upper half", () => {
  expect([0, 1, 2, 10, 5000].map((failures) => retryDelayMs(failures, 1))).toEqual([500, 1000, 2000, 8000, 8000]);
  expect(retryDelayMs(10, 0)).toBe(4000);
});
