import { expect, test } from "vitest";
import { joinLinkWarning, printWarning } from "./linkWarnings";

test.each(["http://127.0.0.1:8000", "https://localhost", "http://[::1]", "http://0.0.0.0", "http://wage.localhost"])(
  "no phone can open %s",
  (link) => expect(joinLinkWarning(new URL(link))).toContain("cannot open"),
);

test("a phone gets no GPS over plain http", () => {
  expect(joinLinkWarning(new URL("http://192.168.1.5:8000"))).toContain("no GPS");
});

test.each(["https://oak-ash.trycloudflare.com", "https://localhost.example.org"])("%s gets no warning", (link) =>
  expect(joinLinkWarning(new URL(link))).toBeNull(),
);

test("printing warns of a local or temporary address", () => {
  expect(printWarning(new URL("http://127.0.0.1:8000"))).toContain("will not work");
  expect(printWarning(new URL("https://oak-ash.trycloudflare.com"))).toContain("changes");
  expect(printWarning(new URL("https://games.example.org"))).toBeNull();
});
