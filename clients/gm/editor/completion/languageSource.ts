/** Fetches what completion needs from the server: the schema, the library's games and the texts of extended ones. */

import { requestJson } from "../../../common/connection/http";
import type { RulesetCard } from "../../../common/wire";
import { readRuleset } from "../../library/rulesets";
import type { Language } from "./lookUp";
import type { RulesetSchema } from "./schema";

const RETRY_MS = 5000;
const EXTENDS = /^[\s{]?[ \t]*["']?extends["']? *: *["']?([\w-]+)/m;

export class LanguageSource {
  private readonly fetched = new Map<string, Promise<unknown>>();

  constructor(private readonly hostKey: string) {}

  /** Null while the server cannot be reached. */
  async languageOf(text: string): Promise<Language | null> {
    const [schema, cards] = await Promise.all([
      this.once("/api/schema", (path) => requestJson<RulesetSchema>(path)),
      this.once("/api/rulesets", (path) => requestJson<RulesetCard[]>(path, { token: this.hostKey })),
    ]);
    if (!schema || !cards) return null;
    const bases = new Map<string, string>();
    let id = EXTENDS.exec(text)?.[1];
    while (id && !bases.has(id) && cards.some((card) => card.id === id)) {
      const source = (await this.once(id, (id) => readRuleset(this.hostKey, id)))?.source ?? "";
      bases.set(id, source);
      id = EXTENDS.exec(source)?.[1];
    }
    const games = cards.map((card) => ({ label: card.id, detail: card.name, description: card.abstract }));
    return { schema, games, bases: [...bases.values()] };
  }

  private once<T>(name: string, fetch: (name: string) => Promise<T>): Promise<T | null> {
    const forgetSoon = () => {
      setTimeout(() => this.fetched.delete(name), RETRY_MS);
      return null;
    };
    if (!this.fetched.has(name)) this.fetched.set(name, fetch(name).catch(forgetSoon));
    return this.fetched.get(name) as Promise<T | null>;
  }
}
