import { expect, test } from "vitest";
import { coordinatesAdvice, coordinatesDoubt, readCoordinates } from "./coordinates";

test.each([
  "51.5095, -0.161",
  " (51.5095; −0.161) ",
  "+51.5095 -0.161",
  "51,5095 -0,161",
  "51,5095, -0,161",
  "51.5095°, -0.161°",
  "51.5095° N, 0.161° W",
  "51,5095° N, 0,161° W",
  "0.161W 51.5095N",
  "51,5095,-0,161",
  "51,5095; –0,161",
  "\u200e51.5095, \u200e\u22120.161",
  "\u202a51.5095,\u00a0\u20110.161\u202c",
  "\u200f٥١٫٥٠٩٥، \u061c-٠٫١٦١",
  "５１．５０９５，－０．１６１",
  "Lat: 51.5095, Lon: -0.161",
  "51,5095° N, 0,161° V",
  "51,5095° с. ш., 0,161° з. д.",
  "51,5095° s. š., 0,161° z. d.",
  "北纬51.5095°, 西经0.161°",
  "51.5095 North, 0.161 West",
  "51° 30′ 34,2″ N, 0° 9′ 39,6″ Ouest",
  "\u200ehttps://www.google.com/maps/@51.5095,-0.161,17z\u200e",
  `51°30'34.2"N 0°09'39.6"W`,
  "51° 30′ 34.2″ N, 0° 9′ 39.6″ W",
  "51°30’34.2”n 0°09’39.6”w",
  `51°30'34.2" -0°09'39.6"`,
  "51 30 34.2 N 0 9 39.6 W",
  "N 51° 30.570 W 000° 09.660",
  "geo:51.5095,-0.161",
  "geo:51.5095,-0.161,25;u=30?z=17",
  "geo:0,0?q=51.5095,-0.161(The big oak)",
  "https://www.google.com/maps/@51.5095,-0.161,17z",
  "https://www.google.co.uk/maps/place/Hyde+Park/@51.4,-0.3,12z/data=!4m6!3m5!8m2!3d51.5095!4d-0.161!16z",
  "https://www.google.com/maps/place/51%C2%B030'34.2%22N+0%C2%B009'39.6%22W/@51.4,-0.3,12z",
  "https://www.google.com/maps/search/51.5095,+-0.161?entry=tts",
  "https://www.google.com/maps/search/?api=1&query=51.5095%2C-0.161",
  "maps.google.com/?q=loc:51.5095,-0.161",
  "Meet here https://maps.apple.com/?ll=51.5095,-0.161&q=Dropped%20Pin",
  "https://maps.apple.com/place?coordinate=51.5095%2C-0.161&name=Oak",
  "https://www.openstreetmap.org/#map=17/51.5095/-0.161&layers=C",
  "https://www.openstreetmap.org/?mlat=51.5095&mlon=-0.161#map=12/51.4/-0.3",
])("%s is parsed as a point in Hyde Park", (text) => {
  expect(readCoordinates(text)).toEqual({ lat: expect.closeTo(51.5095, 6), lng: expect.closeTo(-0.161, 6) });
});

test.each([
  ["52,52003° N, 13,40501° O", ["de-DE"], 13.40501],
  ["\u200e52,52003° N, 13,40501° O", ["de"], 13.40501],
  ["52,52003° N, 13,40501° O", ["en-GB"], 13.40501],
  ["52,52003° N, 13,40501° O", ["en", "fr-CA", "de"], -13.40501],
  ["52,52003° N, 13,40501° O", ["es"], -13.40501],
  ["52,52003° N, 13,40501° Ø", [], 13.40501],
  ["52,52003° N, 13,40501° L", ["pt-BR"], 13.40501],
  ["52,52003° P, 13,40501° I", ["fi"], 13.40501],
  ["52,52003° N, 13,40501° E", ["fi"], 13.40501],
  ["52,52003° K, 13,40501° D", ["tr"], 13.40501],
])("%s in a browser set to %j has the longitude %d", (text, languages, lng) => {
  expect(readCoordinates(text, languages)).toEqual({ lat: 52.52003, lng });
});

test("an O that no language of the browser explains gets a note", () => {
  expect(coordinatesDoubt("40,4° N, 3,7° O", ["en"])).toContain("read as east");
  expect(coordinatesDoubt("40,4° N, 3,7° O", ["en", "es"])).toBeNull();
  expect(coordinatesDoubt("40,4° N, 3,7° W", ["en"])).toBeNull();
});

test("south and east have their signs", () => {
  expect(readCoordinates("33°52'S 151°12'E")).toEqual({ lat: expect.closeTo(-33.8667, 3), lng: 151.2 });
});

test.each([
  "",
  "the big oak",
  "51.5095",
  "91, 0",
  "0, 0",
  "geo:0,0",
  "https://www.google.com/maps/@0,0,3z",
  "51 30 0",
  "51°61'N 0°9'W",
  "51.5N 0.16S",
  "51.5E 0.16W",
  "530000, 180000",
  "geo:0,0?q=Hyde+Park",
  "https://maps.app.goo.gl/AbCdEf",
  "https://www.google.com/maps/place/%E0%A4%A",
  "https://www.openstreetmap.org/way/372975520",
  "https://",
  "1 ".repeat(50_000),
])("%.40s has no coordinates", (text) => expect(readCoordinates(text)).toBeNull());

test("a link with no coordinates gets advice of its own", () => {
  expect(coordinatesAdvice("https://maps.app.goo.gl/AbCdEf")).toContain("Open it");
  expect(coordinatesAdvice("the big oak")).toContain("a latitude and a longitude");
});
