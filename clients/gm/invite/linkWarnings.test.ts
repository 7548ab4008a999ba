import { expect, test } from "vitest";
import { cautionOnPrinting, obstacleTo } from "./linkWarnings";

test.each(["http://127.0.0.1:8000", "https://localhost", "http://[::1]", "http://0.0.0.0", "http://wage.localhost"])(
  "no phone can open %s",
  (link) => expect(obstacleTo(new URL(link))).toContain("cannot open"),
);

test("a phone gets no GPS over plain http", () => {
  expect(obstacleTo(new URL("http://192.168.1.5:8000"))).toContain("no GPS");
});

test.each(["https://oak-ash.trycloudflare.com", "https://localhost.example.org"])("%s will do", (link) =>
  expect(obstacleTo(new URL(link))).toBeNull(),
);

test("only an address that will last is fit to print", () => {
  expect(cautionOnPrinting(new URL("http://127.0.0.1:8000"))).toContain("will not work");
  expect(cautionOnPrinting(new URL("https://oak-ash.trycloudflare.com"))).toContain("changes");
  expect(cautionOnPrinting(new URL("https://games.example.org"))).toBeNull();
});
