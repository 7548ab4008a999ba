import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { describe, expect, test } from "vitest";
import { lookUp } from "./lookUp";

const wage = existsSync("../.venv/bin/wage") ? "../.venv/bin/wage" : "wage";
const schema = JSON.parse(execFileSync(wage, ["schema"], { maxBuffer: 2 ** 26 }));
const language = { schema, games: [{ label: "tag" }], bases: [] };
const bundled = (id) => readFileSync(`../rulesets/${id}/game.yaml`, "utf8");

/** It follows what each case types, so the names must be found beyond the half-typed line. */
const DECLARATIONS = `
teams: [{id: red, name: The Reds, state: {flags: 0}}, {id: blue}]
options:
  - id: lives
    label: Lives at the start
map:
  points: [{id: well}]
  zones:
  - id: field
    zones:
      - {id: north-gate, tags: [gate], state: {owner: null}}
playerJoinStates: [{it: false}]
gameState: {round: 1}
phases: [{id: hide}]
itemTypes: [{kind: flag}]
interactions: [{verb: bet, params: [{id: stake}]}]
onStart:
  - {kind: set_state, target: game, key: king, value: 1}
  - same.state.awayMs = 0
`;

/** The cursor is at the `¦`. */
function at(marked, more = {}) {
  const text = marked.replace("¦", "") + DECLARATIONS;
  const found = lookUp(text, marked.indexOf("¦"), { ...language, ...more });
  const labels = found?.options.map(({ label }) => label) ?? [];
  return { ...found, labels, typed: found && text.slice(found.from, found.to) };
}
const rule = (line) => `rules:\n  - id: r\n    ${line}`;

describe("suggestions", () => {
  test.each([
    ["¦", "name briefing extends", "teams"],
    ["name: A\nbrie¦", "briefing", "name"],
    ["extends: ¦", "tag", ""],
    ["extends: tag\nrules:\n  - id: r\n    rem¦", "remove", ""],
    ["extensions: {x: {}}\ngps:\n  ¦", "staleMs", "name"],
    [rule("¦"), "when do if once", "id name"],
    [rule("wh¦\n    do: []"), "when", "do"],
    ["rules:\n- wh¦\n  id: r", "when", "id"],
    ["rules:\n  - ¦", "id when", "name"],
    [rule("when:\n      ¦"), "kind proximity", "meters"],
    [rule("when: ¦"), "proximity same", "set_state"],
    [rule("when: {kind: pro¦"), "proximity", "set_state"],
    [rule("when: {kind: proximity, ¦"), "meters", "kind zoneId"],
    [rule("when: {¦, kind: proximity}"), "meters", "kind zoneId"],
    [
      rule("when: {kind: and, children: [\n      {kind: tick},\n      {kind: in_zone, zoneId: ¦"),
      "field north-gate",
      "red",
    ],
    [rule("when: {kind: tick\n    do:\n      - kind: ¦"), "set_state", "proximity"],
    [rule('when: "unclosed\n    do:\n      - kind: ¦'), "set_state", "proximity"],
    [rule("when: &near {kind: in_zone, zoneTag: ¦}"), "gate", "field"],
    [rule("when: {kind: interaction, verb: ¦}"), "bet", "red"],
    [rule("once: ¦"), "true player team", ""],
    [rule("phases: [¦]"), "hide", "red"],
    [rule("do: {kind: set_team, target: ¦}"), "same any byTeam", "game"],
    [rule("do: {kind: set_team, target: {byTeam: ¦}}"), "red blue", "field"],
    [rule("do: {kind: set_state, target: same, key: ¦}"), "it awayMs", "round king flags"],
    [rule("do: {kind: set_state, target: {team: red}, key: ¦}"), "flags", "it"],
    [rule("do:\n      - game.state.¦"), "round king", "it"],
    [rule("do:\n      - same.state.it = not ¦"), "other max true", "kind"],
    ['{"rules": [{"id": "r",\n"when": {"kind": "¦"}}]}', "tick", "set_state"],
    [rule("do: {kind: send_event, event: {type: ¦}}"), "toast", "same"],
    ["countdownSeconds: {option: ¦}", "lives", "red"],
    ["hud: [{value: {¦}}]", "ref formula add", ""],
    ["hud: [{value: {player: a, ¦}}]", "get", "ref add"],
    ["hud: [{value: {player: a, get: ¦}}]", "teamId", "hasHint color"],
    ["hud: [{value: {ofTeam: red, get: state.¦}}]", "flags", "it"],
    ["hud: [{value: {ref: ¦}}]", "same game options", "max player"],
    ["hud: [{value: {ref: same.team.¦}}]", "color state", "teamId"],
    ["hud: [{value: {ref: teams.¦}}]", "red blue", "field"],
    ["hud: [{value: {ref: zones.north-gate.state.¦}}]", "owner", "it"],
    ["hud: [{value: {ref: params.¦}}]", "stake", "it"],
    ["hud: [{value: {distance: [same, ¦]}}]", "other field well", "red"],
    ["objectives: [{when: {key: ¦}}]", "it teamId player game", "max"],
    ["objectives: [{when: {key: player.¦}}]", "inZone stale", "it"],
    ["objectives: [{when: {key: player.inZone, value: ¦}}]", "field gate", "red"],
    ["objectives: [{when: {key: teamId, value: ¦}}]", "red", "field"],
    ["objectives:\n  - when: other.state.it and same.¦", "stale", "max"],
    ['briefing: "Run, {¦"', "player same", "max"],
    ["briefing: |\n  # Rules: none\n\n  You have {options.¦} lives", "lives", "same"],
    ["briefing: It's {game.remainingMs:¦}", "time", "same"],
    ["briefing: It's {= max(1, game.¦)}", "elapsedMs", "same"],
    [rule("do: {kind: send_event, event: {type: toast, text: '{other.¦'}}"), "name", "same"],
    [rule("if: max(1, ¦"), "same floor null", "option"],
    [rule("if: >\n      same.stale and\n      game.¦"), "phase", "stale"],
    [rule("if: players[game.state.king].¦"), "teamId", "phase"],
    [rule("if: players[game.state.¦].name"), "king", "it"],
    [rule("if: zones['north-gate'].state.¦"), "owner", "it"],
    [rule("if: zones['¦']"), "north-gate", "gate"],
    [rule("if: \"same.name != 'a.b' and same.teamId == '¦'\""), "red", "field same"],
    [rule("if: 'game.phase == ''¦'''"), "hide", "red"],
    [rule("if: inZone(same, '¦"), "field gate", "same"],
  ])("%j", (marked, wanted, unwanted) => {
    const { labels } = at(marked);
    expect(labels).toEqual(expect.arrayContaining(wanted.split(" ")));
    expect(labels.filter((label) => unwanted.split(" ").includes(label))).toEqual([]);
  });

  test.each([
    "# rul¦",
    "name: A # rul¦",
    "briefing: Run to the same.¦",
    'briefing: "{player} is sa¦"',
    "x-notes:\n  ¦",
    "constructor: {toString: ¦}",
    rule("if: same.constructor.¦"),
    rule("if: game.elapsedMs > 10¦"),
    rule("if: game.elapsedMs > 1.¦"),
    `hud: ${"[".repeat(50_000)}¦`,
  ])("there are none in case %#", (marked) => expect(at(marked).labels).toEqual([]));

  test("a game has the names of the one that it extends", () => {
    expect(at("extends: tag\ncountdownSeconds: {option: ¦}", { bases: [bundled("tag")] }).labels).toContain(
      "roundSeconds",
    );
  });

  test.each([
    [rule("wh¦"), "when", ["when: "]],
    [rule("wh¦en: {kind: tick}"), "when", undefined],
    [rule("when: pro¦"), "proximity", ["{ kind: proximity", " }"]],
    [rule("do:\n      - set¦"), "set_state", ["kind: set_state"]],
    [rule("if: 1 < ma¦"), "max", ["max(", ")"]],
    [rule("if: zones.no¦"), "north-gate", ["['north-gate']."]],
    [rule("if: 'zones.no¦'"), "north-gate", ['["north-gate"].']],
  ])("%j is completed to valid YAML", (marked, label, insert) => {
    expect(at(marked).options.find((option) => option.label === label).insert).toEqual(insert);
  });

  test.each([
    ['briefing: "Hello {sa¦ and welcome."', "sa"],
    ['briefing: "Hello {same.na¦me}."', "name"],
    [rule("if: same.st¦ate.it and true"), "state"],
    [rule("if: ga¦ > 5"), "ga"],
    [rule("when: {kind: ti¦ck } # now"), "tick"],
    [rule("when: {kind: proximity, ¦ meters: 5}"), ""],
    [rule("when: {kind: ¦ who: any}"), ""],
  ])("%j replaces only the word at the cursor", (marked, typed) => expect(at(marked).typed).toBe(typed));
});

describe("explanations", () => {
  test.each([
    [rule("cool¦downMs: 5"), "The least time between two runs for one `same`. By default `0`."],
    [rule("do: {kind: set_¦state}"), "Write a value."],
    [rule("if: 1 < flo¦or(2)"), "Rounded down"],
    [rule("if: game.remainingMs¦ < 5s"), "The game time that is left"],
    [rule("if: options.li¦ves"), "Lives at the start"],
    [rule("if: same.state.i¦t"), "`playerJoinStates` sets it to `false`."],
    [rule("do: {kind: set_team, teamId: r¦ed}"), "The Reds"],
  ])("%j", (marked, description) => expect(at(marked).word.description).toContain(description));

  test("a number is explained by its key", () => {
    expect(at(rule("cooldownMs: 5¦")).field.label).toBe("cooldownMs");
  });
});

/** The keys that CodeMirror's own parser finds, other than those that the author makes up. */
function keysIn(text) {
  const keys = [];
  const isFreeForm = /^(x-.*|<<|\w*[sS]tate(s|Limits)?|set|event|cases|params|extensions|data)$/;
  yamlLanguage.parser.parse(text).iterate({
    enter({ name, node }) {
      const key = name === "Pair" && node.getChild("Key");
      if (!key) return true;
      if (isFreeForm.test(text.slice(key.from, key.to))) return false;
      keys.push(key);
    },
  });
  return keys;
}

test.each(readdirSync("../rulesets").filter((id) => existsSync(`../rulesets/${id}/game.yaml`)))(
  "the keys of %s are explained, and are suggested when the rest of their line is not typed yet",
  (id) => {
    const text = bundled(id);
    const keys = keysIn(text);
    const missed = keys
      .filter((_, index) => index % Math.ceil(keys.length / 80) === 0)
      .filter(({ from, to }) => {
        const halfTyped = text.slice(0, from + 1) + text.slice(text.indexOf("\n", to));
        const options = lookUp(halfTyped, from + 1, language)?.options ?? [];
        return !lookUp(text, to, language)?.word || !options.some(({ label }) => label === text.slice(from, to));
      });
    expect(keys.length).toBeGreaterThan(5);
    expect(missed.map(({ from }) => text.slice(from, text.indexOf("\n", from)))).toEqual([]);
  },
  60_000,
);
