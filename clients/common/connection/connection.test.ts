import { decode, encode } from "@msgpack/msgpack";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEAD_AFTER_MS, Link, LONGEST_RETRY_MS, PING_EVERY_MS, PROBE_MS, retryDelayMs } from "./connection";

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

const GREETING = { type: "join", sessionId: "ZOOT" } as const;
let sockets: Socket[];
let heard: string[];
let visible: boolean;
let link: Link<{ type: string }>;
const newest = () => sockets.at(-1) as Socket;

function welcome(): Socket {
  newest().onopen?.();
  newest().say("welcome");
  return newest();
}

beforeEach(() => {
  vi.useFakeTimers();
  [sockets, heard, visible] = [[], [], true];
  link = new Link({
    dial: () => {
      sockets.push(new Socket());
      return newest() as unknown as WebSocket;
    },
    greeting: () => ({ ...GREETING, token: undefined }),
    receive: ({ type }) => heard.push(type),
    visible: () => visible,
  });
});

afterEach(() => link.close());

test("only the greeting is sent before the welcome", () => {
  newest().onopen?.();
  expect(link.send({ type: "leave" })).toBe(false);
  expect(newest().sent).toStrictEqual([GREETING]);
  newest().say("welcome");
  expect(link.send({ type: "leave" })).toBe(true);
});

test("a closed socket is replaced and greeted again", () => {
  welcome().onclose?.();
  expect(link.status.value).toBe("reconnecting");
  vi.advanceTimersByTime(500);
  expect(welcome().sent).toEqual([GREETING]);
  expect([sockets.length, link.status.value]).toEqual([2, "live"]);
});

test("a socket that goes silent is given up, and its last words are ignored", () => {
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
    vi.advanceTimersByTime(LONGEST_RETRY_MS);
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
  expect(socket.sent).toEqual([GREETING, { type: "ping" }]);
});

test("a closed link stays closed", () => {
  welcome();
  link.close();
  link.probe();
  link.redial();
  vi.advanceTimersByTime(60_000);
  expect([sockets.length, link.status.value]).toEqual([1, "closed"]);
});

test("waits double up to a limit, and are spread over their upper half", () => {
  expect([0, 1, 2, 10, 5000].map((failures) => retryDelayMs(failures, 1))).toEqual([500, 1000, 2000, 8000, 8000]);
  expect(retryDelayMs(10, 0)).toBe(4000);
});
