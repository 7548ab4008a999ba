/** The GM's hold on one session: it watches over the websocket and commands over HTTP. It draws nothing. */

import { batch, signal } from "@preact/signals";
import type { Link } from "../../common/connection/connection";
import { messageOf, Refused } from "../../common/connection/http";
import { openLink } from "../../common/connection/openConnection";
import { cue } from "../../common/device/cues";
import { formatNames } from "../../common/format";
import { type GmView, updated } from "../../common/game/view";
import type { Command, CommandReply, Evening, Group, LogLine, ToConsole } from "../../common/messages";
import { Toaster } from "../../common/ui/toaster";
import type { LatLng, RosterEntry } from "../../common/world";
import { Inbox } from "../chat/inbox";
import { DeskState, type Tab } from "../console/uiState";
import { Referee } from "../corrections/pendingCorrection";
import { playerOf } from "../people/players";
import { forgetToken } from "../route";
import { AlertBoard } from "../safety/alertStore";
import { RollCall } from "../safety/rollCall";
import { deleteSession, sendCommand } from "./api";
import { SeenBy } from "./playerView";

/** Past this many, the oldest lines are forgotten. */
const MOST_LOG_LINES = 2000;
/** Past this many, the first to have left are forgotten. */
const MOST_DEPARTED = 50;
/** Any other refusal to watch may pass, so it is tried again. */
const FINAL_REFUSALS = ["unknown_session", "bad_token"];

export type HeardLine = LogLine & { key: number };

export class Gm {
  readonly view = signal<GmView | null>(null);
  /** Newest first. */
  readonly log = signal<HeardLine[]>([]);
  readonly group = signal<Group | null>(null);
  readonly evening = signal<Evening | null>(null);
  /** The names of the people who have left the session while this console watched. */
  readonly departed = signal<string[]>([]);
  /** Why this session can no longer be watched. */
  readonly exit = signal<string | null>(null);
  /** How many games are stored, once the server has said that it cannot bring the session back. */
  readonly storedGames = signal(0);
  /** What the GM is being asked, before a step that may be a mistake. */
  readonly question = signal<{ title: string; text: string; yes: string; onYes(): unknown } | null>(null);
  readonly desk: DeskState;
  readonly alerts: AlertBoard;
  readonly inbox: Inbox;
  readonly rollCall: RollCall;
  readonly seenBy = new SeenBy((message) => this.link.send(message));
  readonly referee = new Referee();
  readonly toaster = new Toaster();
  readonly link: Link<ToConsole>;
  private linesHeard = 0;

  constructor(
    readonly code: string,
    readonly token: string,
    firstTab: Tab,
  ) {
    this.desk = new DeskState(firstTab);
    this.alerts = new AlertBoard(code);
    this.inbox = new Inbox(code);
    this.rollCall = new RollCall(code);
    this.link = openLink<ToConsole>(code, {
      greeting: () => ({ type: "spectate", sessionId: code, token }),
      receive: (message) => batch(() => this.receive(message)),
    });
  }

  /** Says whether it was accepted. A refusal is shown to the GM. */
  async command(command: Command): Promise<boolean> {
    return (await this.ask(command)) !== null;
  }

  /** For a command whose reply matters. A refusal is shown to the GM, and gives null. */
  ask(command: Command): Promise<CommandReply | null> {
    return this.attempt(this.send(command));
  }

  /** For a screen that shows a refusal itself. It is thrown, as `Refused`. */
  send(command: Command): Promise<CommandReply> {
    return sendCommand(this.code, this.token, command);
  }

  /** Says whether it is done. An alert that the server no longer has is answered on this console alone. */
  async acknowledge(id: string): Promise<boolean> {
    const asking = this.send({ type: "ack_alert", id }).catch((failure) => {
      if (!(failure instanceof Refused && failure.code === "unknown_alert")) throw failure;
      this.alerts.acknowledged(id);
    });
    return (await this.attempt(asking)) !== null;
  }

  /** Sends everyone home and removes the session from the server. */
  async delete(): Promise<boolean> {
    return (await this.attempt(deleteSession(this.code, this.token))) !== null;
  }

  /** Where to look for the person. That is where their phone is, which may not be where the game has them. */
  whereIs(playerId: string): LatLng | null {
    const view = this.view.peek();
    const player = view && playerOf(view, playerId);
    return player?.lastFix ?? player?.position ?? this.alerts.lastCallOf(playerId)?.position ?? null;
  }

  /** Opens a player's sheet with the map on them, or failing that on where they `lastWere`. */
  lookAt(playerId: string, lastWere?: LatLng | null): void {
    // Someone who has left has no sheet, so the map alone must show where they were.
    if (!this.view.peek()?.roster.some(({ id }) => id === playerId)) this.desk.open("map");
    this.desk.select(playerId, this.whereIs(playerId) ?? lastWere);
  }

  private async attempt<T>(call: Promise<T>): Promise<T | null> {
    try {
      return await call;
    } catch (failure) {
      this.toaster.say(messageOf(failure), "problem");
      return null;
    }
  }

  private receive(message: ToConsole): void {
    switch (message.type) {
      case "welcome":
        this.log.value = [];
        this.alerts.startOver(message.answered);
        this.seenBy.askAgain();
        this.rollCall.noteGap();
        this.see(message);
        break;
      case "setup":
      case "roster":
      case "world":
        this.see(message);
        break;
      case "log":
        this.log.value = [{ ...message, key: this.linesHeard++ }, ...this.log.peek()].slice(0, MOST_LOG_LINES);
        break;
      case "group":
        if (message.group.waiting.length > (this.group.peek()?.waiting.length ?? 0)) cue("chat");
        this.group.value = message.group;
        break;
      case "evening":
        this.evening.value = message.evening;
        break;
      case "chat_history":
        this.inbox.messages.value = message.messages;
        break;
      case "chat":
        if (message.message.channel === "gm" && message.message.from !== "gm") cue("chat");
        this.inbox.add(message.message);
        break;
      case "alert":
        this.alerts.raise(message);
        break;
      case "alert_acked":
        this.alerts.acknowledged(message.id);
        break;
      case "seen_by":
        this.seenBy.receive(message);
        break;
      case "error":
        if (this.link.status.peek() === "live") this.toaster.say(message.message, "problem");
        else if (FINAL_REFUSALS.includes(message.code)) this.shutOut(message.message);
        else if (message.code === "session_unreadable") {
          this.storedGames.value = Number(message.details.games ?? 0);
          this.stopWatching(message.message);
        } else this.link.redial();
        break;
      case "goodbye":
        this.shutOut(message.message);
        break;
    }
  }

  private see(parts: Partial<GmView>): void {
    const view = this.view.peek();
    if (parts.setup && parts.setup.gameNumber !== view?.setup.gameNumber) {
      this.log.value = [];
      this.referee.drop();
    }
    if (parts.roster && view) this.noteDepartures(view.roster, parts.roster);
    const next = updated(view, parts);
    if (next) this.rollCall.observe(next);
    this.view.value = next;
  }

  private noteDepartures(before: RosterEntry[], now: RosterEntry[]): void {
    const [ids, names] = [new Set(now.map(({ id }) => id)), new Set(now.map(({ name }) => name))];
    const gone = before.filter(({ id, isBot }) => !isBot && !ids.has(id));
    const people = gone.flatMap(({ name, companions = [] }) => [name, ...companions]);
    if (people.length > 0) this.toaster.say(`${formatNames(people)} left the session.`);
    this.departed.value = [...this.departed.peek(), ...people].filter((name) => !names.has(name)).slice(-MOST_DEPARTED);
  }

  private shutOut(reason: string): void {
    forgetToken(this.code);
    this.alerts.forget();
    this.stopWatching(reason);
  }

  /** The token is kept, since an upgraded server may yet bring the session back. */
  private stopWatching(reason: string): void {
    this.link.close();
    this.exit.value = reason;
  }
}
