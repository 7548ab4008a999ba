import { afterEach, expect, test, vi } from "vitest";
import { Drafts } from "./drafts";

afterEach(() => {
  new Drafts("one").clear();
  vi.useRealTimers();
});

test("a draft outlasts the page, in its own scope alone, until it is back at its initial value", () => {
  new Drafts("one").field("name", "Oak")[1]("");
  expect(new Drafts("two").field("name", "Oak")[0]).toBe("Oak");
  const [name, setName] = new Drafts("one").field("name", "Oak");
  expect(name).toBe("");
  setName("Oak");
  expect(new Drafts("one").read("name")).toBeNull();
});

test("two tabs keep each other's drafts", () => {
  const [first, second] = [new Drafts("one"), new Drafts("one")];
  first.write("chat all", "Hello");
  second.write("recall", "Tea");
  second.write("form a", 1);
  first.clear("form ");
  const later = new Drafts("one");
  expect(["chat all", "recall", "form a"].map((name) => later.read(name))).toEqual(["Hello", "Tea", null]);
});

test("the drafts of a session that was never reopened expire", () => {
  new Drafts("one").write("recall", "Tea");
  vi.setSystemTime(Date.now() + 15 * 24 * 3600 * 1000);
  expect(new Drafts("one").read("recall")).toBeNull();
});
