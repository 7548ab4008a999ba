import { afterEach, expect, test, vi } from "vitest";
import type { Catalog } from "./translate";

vi.mock("virtual:catalogs", () => ({ default: { de: { gm: "/de-2.json" }, fr: { gm: "/fr-2.json" } } }));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** The modules as a new page loads them, in a browser with these languages and this localStorage. */
async function pageIn(languages: string[], storage: Record<string, unknown> = {}) {
  vi.resetModules();
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal("document", { documentElement: { lang: "en" } });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => JSON.stringify(storage[key]),
    setItem: (key: string, value: string) => Object.assign(storage, { [key]: JSON.parse(value) }),
  });
  return {
    ...(await import("./language")),
    ...(await import("./translate")),
    ...(await import("./loadCatalog")),
    ...(await import("../format")),
  };
}

const catalog = (entries: Record<string, string[]>, plural = "n != 1") =>
  ({ "": { plural_forms: `nplurals=2; plural=(${plural});` }, ...entries }) as Catalog;

test.each([
  [["de-CH", "en"], null, "de", "de-CH"],
  [["pl", "fr-CA", "de"], null, "fr", "fr-CA"],
  [["en-US", "de"], null, "en", "en-US"],
  [["pl"], null, "en", "en-GB"],
  [["en-US"], "nl", "nl", "nl"],
  [["de"], "removed", "de", "de"],
])("a browser in %j, with %s chosen, gets %s as %s", async (tags, chosen, language, locale) => {
  expect(await pageIn(tags, { "wage.language": chosen })).toMatchObject({ language, locale });
});

test("plurals follow the catalog's rule, and a missing entry follows English", async () => {
  const { setCatalog, trn } = await pageIn(["fr"]);
  setCatalog(catalog({ "{count} team": ["{count} équipe", "{count} équipes"] }, "n > 1"));
  const counted = (singular: string) => [0, 1, 2].map((count) => trn(singular, "{count} teams", count)).join(", ");
  expect(counted("{count} team")).toBe("0 équipe, 1 équipe, 2 équipes");
  expect(counted("one team")).toBe("0 teams, one team, 2 teams");
});

test("a context picks its own translation", async () => {
  const { setCatalog, tr, trc } = await pageIn(["de"]);
  setCatalog(catalog({ Close: ["Knapp"], "button\u0004Close": ["Schließen"] }));
  expect([tr("Close"), trc("button", "Close"), trc("other", "Close")]).toEqual(["Knapp", "Schließen", "Close"]);
});

test("a user's tags and placeholders stay text", async () => {
  const { tr, trRich } = await pageIn(["en"]);
  const name = "<b>{x}</b> $&";
  expect(tr("{name} has {x}", { name, x: 2 })).toBe("<b>{x}</b> $& has 2");
  const parts = trRich("{name} has <b>{x}</b>", { name, x: 2, b: (text) => ["[", text, "]"] });
  expect([parts].flat(4).join("")).toBe("<b>{x}</b> $& has [2]");
});

test("numbers, units, lists, places and dates follow the language", async () => {
  const page = await pageIn(["de-DE"]);
  page.setCatalog(catalog({ "a place in a ranking, any other ordinal\u0004{rank}th": ["{rank}."] }));
  expect([
    page.tr("{n}", { n: 1.5 }),
    page.formatValue(1234.5),
    page.formatDistance(1260),
    page.formatArea(7854),
  ]).toEqual(["1,5", "1234,5", "1,3 km", "7.854 m²"]);
  expect(page.formatNames([1, 2, 3].map(page.formatPlace))).toBe("1., 2. und 3.");
  expect(page.formatMoment("2030-06-01T18:00")).toMatch(/^Sa.*1\. Juni.*18:00$/);
});

test("a catalog is fetched once, and then needs no signal", async () => {
  const storage = {};
  const fetch = vi.fn(async () => Response.json(catalog({ Yes: ["Ja"] })));
  vi.stubGlobal("fetch", fetch);
  for (const _ of ["first load", "reload"]) {
    const { loadCatalog, tr } = await pageIn(["de"], storage);
    await loadCatalog("gm");
    expect([tr("Yes"), document.documentElement.lang]).toEqual(["Ja", "de"]);
  }
  expect(fetch.mock.calls).toEqual([["/de-2.json"]]);
});

test.each([
  ["de", "Ja"],
  ["fr", "Yes"],
])("without a signal, the last release's German catalog serves %s as %s", async (language, expected) => {
  const stored = { language: "de", address: "/de-1.json", entries: catalog({ Yes: ["Ja"] }) };
  const { loadCatalog, tr } = await pageIn([language], { "wage.catalog.gm": stored });
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
  await loadCatalog("gm");
  expect(tr("Yes")).toBe(expected);
});

test("a request that hangs does not keep the app from starting, in English", async () => {
  const { loadCatalog, tr } = await pageIn(["de"]);
  vi.useFakeTimers();
  vi.stubGlobal("fetch", () => new Promise(() => {}));
  await Promise.all([loadCatalog("gm"), vi.runAllTimersAsync()]);
  expect([tr("Yes"), document.documentElement.lang]).toEqual(["Yes", "en"]);
});
