/**
 * The console's client for one session. It receives state over the websocket and sends commands over HTTP. It renders
 * nothing.
 */

import { signal } from "@preact/signals";
import type { Connection } from "../../common/connection/connection";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { openConnection } from "../../common/connection/openConnection";
import { cue } from "../../common/device/cues";
import type { Drafts } from "../../common/device/drafts";
import { formatNames } from "../../common/format";
import { type GmView, updatedView } from "../../common/game/view";
import { trn } from "../../common/i18n/translate";
import { PushClient } from "../../common/push/pushClient";
import { Toaster } from "../../common/ui/toaster";
import type { Command, CommandReply, Evening, Group, LatLng, LogLine, RosterEntry, ToConsole } from "../../common/wire";
import { Inbox } from "../chat/inbox";
import { type Tab, UiState } from "../console/uiState";
import { PendingCorrection } from "../corrections/pendingCorrection";
import { fallBackToKey, forgetToken, sessionDrafts } from "../credentials";
import { playerOf } from "../people/players";
import { AlertStore } from "../safety/alertStore";
import { pushStatusOf } from "../safety/pushStatus";
import { namesOf, RollCall } from "../safety/rollCall";
import { deleteSession, sendCommand } from "./api";
import { PlayerView } from "./playerView";

/** Past this many, the oldest lines are forgotten. */
const MAX_LOG_LINES = 2000;
/** Refusals that end the session for this console. Any other may be temporary, so the connection is retried. */
const FINAL_REFUSALS = ["unknown_session", "bad_token"];

export type KeyedLogLine = LogLine & { key: number };

export class HostSession {
  readonly view = signal<GmView | null>(null);
  /** Newest first. */
  readonly log = signal<KeyedLogLine[]>([]);
  readonly group = signal<Group | null>(null);
  readonly evening = signal<Evening | null>(null);
  /** Why this session can no longer be watched. */
  readonly exitReason = signal<string | null>(null);
  /** How many games are stored, once the server has said that it cannot load the session. */
  readonly storedGames = signal(0);
  /** The confirmation that the host is being asked for, which `ConfirmationDialog` shows. */
  readonly confirmation = signal<{ title: string; text: string; yes: string; onYes(): unknown } | null>(null);
  readonly ui: UiState;
  readonly drafts: Drafts;
  readonly alerts: AlertStore;
  readonly inbox: Inbox;
  readonly rollCall = new RollCall(this.group, this.evening, (playerId, back) =>
    this.command({ type: "roll_call", playerId, back }),
  );
  readonly playerView = new PlayerView((message) => this.connection.send(message));
  readonly push = new PushClient("host", (message) => this.connection.send(message));
  readonly pendingCorrection = new PendingCorrection();
  readonly toaster = new Toaster();
  readonly connection: Connection<ToConsole>;
  /** For a co-host, which of the group's links opened this console. */
  linkId: string | null = null;
  private nextLineKey = 0;

  constructor(
    readonly code: string,
    readonly token: string,
    firstTab: Tab,
  ) {
    this.drafts = sessionDrafts(code);
    this.ui = new UiState(firstTab);
    this.alerts = new AlertStore(code, this.group);
    this.inbox = new Inbox(code);
    this.connection = openConnection<ToConsole>(code, {
      handshake: () => ({ type: "spectate", sessionId: code, token }),
      receive: (message) => this.receive(message),
    });
  }

  close(): void {
    this.connection.close();
    this.push.stop();
  }

  /** Sends a command, and returns whether it was accepted. A refusal is shown as a toast. */
  async command(command: Command): Promise<boolean> {
    return (await this.commandWithReply(command)) !== null;
  }

  /** Sends a command, and returns its reply. A refusal is shown as a toast, and gives null. */
  commandWithReply(command: Command): Promise<CommandReply | null> {
    return this.toastOnFailure(this.send(command));
  }

  /** Sends a command, and throws a refusal as `RefusalError`. For a screen that shows the refusal itself. */
  send(command: Command): Promise<CommandReply> {
    return sendCommand(this.code, this.token, command);
  }

  /** Acknowledges an alert, and returns whether that worked. */
  acknowledge(id: string): Promise<boolean> {
    return this.answerAlert({ type: "ack_alert", id }, () => this.alerts.acknowledgeHere(id));
  }

  markSafe(id: string): Promise<boolean> {
    return this.answerAlert({ type: "mark_safe", id }, () => this.alerts.remove(id));
  }

  /** Disconnects every client and deletes the session from the server. */
  async delete(): Promise<boolean> {
    return (await this.toastOnFailure(deleteSession(this.code, this.token))) !== null;
  }

  /** Where to look for a person: their phone's last fix, which may differ from their position in the game. */
  positionOf(playerId: string): LatLng | null {
    const view = this.view.peek();
    const player = view && playerOf(view, playerId);
    return player?.lastFix ?? player?.position ?? this.alerts.lastSosOf(playerId)?.position ?? null;
  }

  /** Opens a player's sheet and moves the map to them, or to `fallbackPosition` if their position is unknown. */
  showPlayer(playerId: string, fallbackPosition?: LatLng | null): void {
    // Someone who has left has no sheet, so the map alone must show where they were.
    if (!this.view.peek()?.roster.some(({ id }) => id === playerId)) this.ui.openTab("map");
    this.ui.select(playerId, this.positionOf(playerId) ?? fallbackPosition);
  }

  /** `ifLost` deals with an alert that the server no longer has. */
  private async answerAlert(command: Command, ifLost: () => void): Promise<boolean> {
    const asking = this.send(command).catch((failure) => {
      if (!(failure instanceof RefusalError && failure.code === "unknown_alert")) throw failure;
      ifLost();
    });
    return (await this.toastOnFailure(asking)) !== null;
  }

  private async toastOnFailure<T>(call: Promise<T>): Promise<T | null> {
    try {
      return await call;
    } catch (failure) {
      this.toaster.show(errorMessage(failure), "error");
      return null;
    }
  }

  private receive(message: ToConsole): void {
    switch (message.type) {
      case "welcome":
        this.log.value = [];
        this.linkId = message.linkId ?? null;
        this.alerts.resetAfterWelcome(message.answered);
        this.playerView.resubscribe();
        this.push.start(this.code, this.token);
        this.updateView(message);
        break;
      case "setup":
      case "roster":
      case "world":
        this.updateView(message);
        break;
      case "log":
        this.log.value = [{ ...message, key: this.nextLineKey++ }, ...this.log.peek()].slice(0, MAX_LOG_LINES);
        break;
      case "group":
        if (message.group.waiting.length > (this.group.peek()?.waiting.length ?? 0)) cue("chat");
        this.updateGroup(message.group);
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
        this.alerts.remove(message.id);
        break;
      case "push_check":
        this.push.reportOnScreen();
        break;
      case "seen_by":
        this.playerView.receive(message);
        break;
      case "error":
        if (this.connection.status.peek() === "live") this.toaster.show(message.message, "error");
        else if (message.code === "bad_token" && fallBackToKey(this.token)) this.close();
        else if (FINAL_REFUSALS.includes(message.code)) this.forgetSession(message.message);
        else if (message.code === "session_unreadable") {
          this.storedGames.value = Number(message.details.games ?? 0);
          this.stopWatching(message.message);
        } else this.connection.reconnect();
        break;
      case "goodbye":
        this.forgetSession(message.message);
        break;
    }
  }

  private updateView(parts: Partial<GmView>): void {
    const view = this.view.peek();
    if (parts.setup && parts.setup.gameNumber !== view?.setup.gameNumber) {
      this.log.value = [];
      this.pendingCorrection.close();
    }
    if (parts.roster && view) this.announceDepartures(view.roster, parts.roster);
    this.view.value = updatedView(view, parts);
  }

  private updateGroup(group: Group): void {
    const wasSubscribed = pushStatusOf(this).own !== "off";
    this.group.value = group;
    // If the push service has ended the subscription, this makes a new one. If the host has, it does not.
    if (wasSubscribed && pushStatusOf(this).own === "off") this.push.refresh();
  }

  private announceDepartures(before: RosterEntry[], now: RosterEntry[]): void {
    const ids = new Set(now.map(({ id }) => id));
    const gone = namesOf(before.filter(({ id, isBot }) => !isBot && !ids.has(id)));
    if (gone.length > 0)
      this.toaster.show(
        trn("{names} left the session.", "{names} left the session.", gone.length, { names: formatNames(gone) }),
      );
  }

  private forgetSession(reason: string): void {
    forgetToken(this.code);
    this.alerts.forget();
    this.stopWatching(reason);
  }

  /** Closes the connection but keeps the token, since an upgraded server may be able to load the session. */
  private stopWatching(reason: string): void {
    this.close();
    this.exitReason.value = reason;
  }
}
