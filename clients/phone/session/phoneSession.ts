/**
 * The phone's client for one session. It joins, resumes, and routes each message to its handler. It renders nothing.
 */

import { batch, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Connection } from "../../common/connection/connection";
import { openConnection } from "../../common/connection/openConnection";
import { Drafts } from "../../common/device/drafts";
import { type PhoneView, takesPositions, updatedView } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { PushClient } from "../../common/push/pushClient";
import type { ErrorMessage, Evening, Goodbye, Refusal, ToPhone, ToServer } from "../../common/wire";
import { forgetDownloads } from "../offline/forgetDownloads";
import type { StoredView } from "../offline/storedView";
import { PhotoSender } from "../photos/photoSender";
import type { PositionSource } from "../position/source";
import { DeviceClock } from "../queue/deviceClock";
import { Queue } from "../queue/queue";
import { Uploader } from "../queue/uploader";
import { isTemporary } from "../queue/verdicts";
import { OfflinePlay } from "../route/offlinePlay";
import { ActionSender } from "./actionSender";
import { Chat } from "./chat";
import { clockMs } from "./clock";
import type { CredentialStore, Credentials } from "./credentials";
import { Delivery } from "./delivery";
import { newId } from "./ids";
import { Notifications } from "./notifications";
import { isSharingPosition, PositionReporter } from "./positionReporter";
import { explainJoinRefusal } from "./refusalText";
import { SeatClaim } from "./seatClaim";
import { Sos } from "./sos";
import { Tracker } from "./tracker";

/**
 * Refusals that invalidate the stored credentials. Any other refusal of a resume may be temporary, so it is retried.
 */
const FINAL_REFUSALS = ["unknown_session", "bad_token"];

/** A resume that takes longer than this shows the stored view meanwhile. A quick one never shows it. */
const RESTORE_AFTER_MS = 1000;

const seatOf = (token: string) => token.slice(0, 8);
const seatDrafts = (token = "") => new Drafts(`phone.${seatOf(token)}`);

export class PhoneSession {
  /** Null while this phone is in no session and is not trying to be. */
  readonly connection = signal<Connection<ToPhone> | null>(null);
  /** What the server last sent. */
  private readonly serverView = signal<PhoneView | null>(null);
  /** The player is waiting for the host to admit them. */
  readonly waiting = signal(false);
  /** The game that they are waiting for asks for no positions. */
  readonly waitsWithoutPositions = signal(false);
  /** Why the phone is not in a session: a refused join, or the server's `goodbye`. */
  readonly exitReason = signal<{ code: Goodbye | Refusal["code"]; message: string } | null>(null);
  readonly evening = signal<Evening | null>(null);
  /** The player's personal link: undefined until it is asked for, and null if only the host's copy exists. */
  readonly personalLink = signal<string | null | undefined>(undefined);
  readonly tracker = new Tracker();
  readonly push = new PushClient("player", (message) => this.send(message));
  readonly notifications = new Notifications();
  readonly clock = new DeviceClock();
  readonly queue = new Queue();
  private readonly delivery: Delivery = new Delivery(this, () => this.followPositionSetting());
  readonly uploader: Uploader = new Uploader(this.queue, this.clock, this.delivery);
  readonly offline: OfflinePlay = new OfflinePlay({
    serverView: this.serverView,
    caughtUp: this.uploader.caughtUp,
    queue: this.queue,
    clock: this.clock,
    toast: (text, elapsedMs) => this.notifications.routeProgress(text, elapsedMs),
  });
  /** The server's view, with what the player has done since without a signal. */
  readonly view: ReadonlySignal<PhoneView | null> = this.offline.view;
  readonly actions: ActionSender = new ActionSender(this, (action) => this.reporter.sendWithFix(action));
  readonly photos: PhotoSender = new PhotoSender(this);
  readonly chat = new Chat(this.queue, this.clock, (message) => this.send(message));
  readonly sos = new Sos(this.clock, (id, ageMs, position) =>
    this.send({ type: "sos", id, ageMs, position: this.source.fix.peek() ?? position }),
  );
  credentials: Credentials = { code: "" };
  /** The drafts of the seat that this phone holds. */
  drafts = seatDrafts();
  /** When the server last sent anything, by this phone's calendar. Without a connection, the view is that old. */
  heardAt = 0;
  private restoreTimer?: ReturnType<typeof setTimeout>;
  private readonly reporter: PositionReporter;
  private readonly seatClaim = new SeatClaim(() =>
    this.receive({ type: "goodbye", reason: "replaced", message: tr("You have opened this game somewhere else.") }),
  );
  /** The `clockMs` of the latest `join`. */
  private joinedAtMs = 0;
  private joinId = newId();
  private fallbackToken?: string;

  constructor(
    readonly source: PositionSource,
    private readonly store: CredentialStore,
    /** Null for a practice phone, which keeps nothing on the device. */
    private readonly storedView: StoredView | null = null,
  ) {
    this.reporter = new PositionReporter(
      source,
      () => this.view.peek(),
      (message) => this.delivery.sendInOrder(message),
      () => this.credentials.located || this.saveCredentials({ ...this.credentials, located: true }),
    );
    effect(() => void (this.live || untracked(() => this.delivery.stop())));
  }

  get resuming(): boolean {
    return this.connection.value !== null && this.credentials.token !== undefined;
  }

  get live(): boolean {
    return this.connection.value?.status.value === "live";
  }

  /**
   * The game has a position from this phone, and the GPS has stopped bringing it up to date. A phone that never had a
   * fix misleads nobody, and plays on by printed codes or wherever the host puts it.
   */
  get gpsStopped(): boolean {
    const view = this.view.value;
    return this.source.stopped.value && view !== null && isSharingPosition(view) && Boolean(this.credentials.located);
  }

  /** `fallbackToken` is a link's, and is used if the credentials no longer work. */
  join(credentials: Credentials, fallbackToken?: string): void {
    this.disconnect();
    this.fallbackToken = fallbackToken;
    this.credentials = { joinId: this.joinId, ...credentials };
    this.connection.value = openConnection<ToPhone>(credentials.code, {
      handshake: () => {
        const { code, located: _, linkToken: __, ...identity } = this.credentials;
        this.joinedAtMs = clockMs();
        return { type: "join", sessionId: code, ...identity, clockMs: this.joinedAtMs };
      },
      ping: () => {
        if (this.live) this.uploader.pinged();
        const backlog = this.view.peek()?.setup.latePlay && !this.uploader.caughtUp.peek();
        return {
          type: "ping",
          clockMs: clockMs(),
          gpsStopped: this.gpsStopped || undefined,
          backlog: backlog || undefined,
        };
      },
      receive: (message) => {
        this.receive(message);
        this.storeView();
      },
    });
    if (credentials.token) {
      this.sos.recover(credentials.token);
      this.openQueue(credentials.token);
    }
    this.restoreTimer = setTimeout(() => this.restoreView(), RESTORE_AFTER_MS);
  }

  /** Returns whether the message was sent. Nothing is queued. */
  send(message: ToServer): boolean {
    return this.connection.peek()?.send(message) ?? false;
  }

  leave(): void {
    this.send({ type: "leave" });
    this.forgetSeat();
    this.joinId = newId();
    this.disconnect();
  }

  /** Goes back to the join form. The stored credentials are kept, so a reload still resumes. */
  disconnect(): void {
    this.actions.outbox.clear();
    this.connection.peek()?.close();
    this.seatClaim.release();
    this.reporter.stop();
    clearTimeout(this.restoreTimer);
    batch(() => {
      this.connection.value = this.serverView.value = this.exitReason.value = this.evening.value = null;
      this.waiting.value = false;
      this.notifications.announcements.value = [];
      this.queue.close();
      this.offline.close();
      this.chat.clear();
      this.sos.clear();
      this.tracker.clear();
      this.personalLink.value = undefined;
      this.push.stop();
      this.clearGame();
    });
  }

  private receive(message: ToPhone): void {
    switch (message.type) {
      case "waiting":
        this.waiting.value = true;
        this.store.write(this.credentials);
        this.waitsWithoutPositions.value = Boolean(message.noPositions);
        // The wait is a good time for the browser to ask about location.
        if (!message.noPositions) this.reporter.start();
        break;
      case "welcome":
        this.clock.sync(message.serverMs, clockMs() - this.joinedAtMs);
        this.updateView(message);
        this.handleWelcome(message.setup.code, message.token, message.playerId);
        this.offline.receive(message.world);
        this.delivery.start(message.setup);
        // A practice phone is a frame, and shares the console's browser.
        if (window.parent === window) this.push.start(message.setup.code, message.token);
        break;
      case "setup":
        if (this.updateView(message)) {
          this.offline.resume(this.drafts, message.setup.gameNumber);
          this.delivery.start(message.setup);
          this.followPositionSetting();
        }
        break;
      case "roster":
        this.updateView(message);
        break;
      case "world":
        this.offline.receive(message.world, this.serverView.peek()?.world);
        this.updateView(message);
        break;
      case "pong":
        if (message.serverMs) this.clock.sync(message.serverMs);
        this.uploader.ponged();
        break;
      case "late_ack":
        this.uploader.receive(message.id, message);
        break;
      case "event":
        this.saveCredentials({ ...this.credentials, lastEvent: message.number });
        this.notifications.receive(message, this.view.peek()?.world.elapsedMs ?? 0);
        break;
      case "chat_history":
        this.chat.messages.value = message.messages;
        break;
      case "chat":
        this.chat.receive(message.message);
        break;
      case "evening":
        this.evening.value = message.evening;
        break;
      case "sos":
        this.sos.receive(message.status, message.id);
        break;
      case "sos_over":
        if (this.sos.end(message.id)) this.notifications.toaster.show(tr("Your host has marked you as safe."));
        break;
      case "push_check":
        this.push.reportOnScreen();
        break;
      case "tracker":
        this.tracker.setup.value = message;
        break;
      case "personal_link":
        this.saveCredentials({ ...this.credentials, linkToken: message.url?.split("#token=")[1] });
        this.personalLink.value = message.url;
        break;
      case "tracker_status":
        this.tracker.status.value = message.status;
        break;
      case "ack":
        this.uploader.answered(message.id);
        this.actions.outbox.settle(message.id, "accepted");
        this.chat.settle(message.id);
        this.sos.acknowledge(message.id);
        break;
      case "error":
        if (this.view.peek() && this.live) this.handleRefusal(message);
        else this.handleJoinRefusal(message);
        break;
      case "goodbye":
        if (message.reason !== "replaced") this.forgetSeat();
        this.joinId = newId();
        this.disconnect();
        this.exitReason.value = { code: message.reason, message: message.message };
        break;
    }
  }

  private handleWelcome(code: string, token: string, playerId: string): void {
    const { lastEvent, located, token: sent } = this.credentials;
    const linkToken = sent && sent !== token ? sent : this.credentials.linkToken;
    this.saveCredentials({ code, token, lastEvent: sent ? lastEvent : 0, located, linkToken });
    this.fallbackToken = undefined;
    this.joinId = newId();
    if (this.waiting.peek())
      this.notifications.info(
        this.view.peek()?.world.status === "started" ? tr("You're in! Tap ? for the rules.") : tr("You're in!"),
      );
    this.waiting.value = false;
    this.sos.rejoin(token);
    this.openSeat(code, token, playerId);
  }

  private storeView(): void {
    const [view, { token }] = [this.serverView.peek(), this.credentials];
    if (!view || !token || !this.live) return;
    this.heardAt = Date.now();
    this.storedView?.write(token, { view, heardAt: this.heardAt });
  }

  /** Shows the last known game while a resume has not got through. */
  private restoreView(): void {
    const { token } = this.credentials;
    const last = token && !this.live && !this.serverView.peek() ? this.storedView?.read(token) : null;
    if (!token || !last) return;
    this.heardAt = last.heardAt;
    batch(() => {
      this.serverView.value = last.view;
      this.openSeat(last.view.setup.code, token, last.view.world.you.id);
    });
  }

  /** Starts the GPS and loads what this device has stored for the seat, with or without a connection. */
  private openSeat(code: string, token: string, playerId: string): void {
    this.drafts = seatDrafts(token);
    this.openQueue(token);
    this.offline.resume(this.drafts, this.serverView.peek()?.setup.gameNumber ?? 0);
    this.followPositionSetting();
    this.notifications.resume(this.drafts);
    this.chat.resume(code, playerId);
  }

  /** Runs the GPS unless the game asks for no positions, so that such a game brings no permission prompt. */
  private followPositionSetting(): void {
    const view = this.serverView.peek();
    if (view && takesPositions(view)) this.reporter.start();
    else if (view) this.reporter.stop();
  }

  private openQueue(token: string): void {
    this.seatClaim.claim(seatOf(token));
    this.queue.open(seatOf(token));
  }

  private forgetSeat(): void {
    this.store.write(null);
    this.queue.clear();
    if (this.storedView?.forget(this.credentials.token ?? "")) forgetDownloads();
    seatDrafts(this.credentials.token).clear();
  }

  private saveCredentials(credentials: Credentials): void {
    this.credentials = credentials;
    this.store.write(credentials);
  }

  /** Returns whether the next game has begun. */
  private updateView(parts: Partial<PhoneView>): boolean {
    const view = this.serverView.peek();
    const isNextGame = Boolean(view && parts.setup && parts.setup.gameNumber !== view.setup.gameNumber);
    if (isNextGame) this.clearGame();
    this.serverView.value = updatedView(view, parts);
    return isNextGame;
  }

  private handleRefusal(refusal: ErrorMessage): void {
    if (this.uploader.receive(refusal.id, refusal)) return;
    this.uploader.answered(refusal.id);
    if (this.actions.outbox.settle(refusal.id, refusal)) return;
    const unsent = this.chat.settle(refusal.id, refusal);
    if (unsent && isTemporary(refusal)) return;
    this.notifications.error(
      unsent
        ? tr("“{message}” was not sent. {reason}", { message: unsent.text, reason: refusal.message })
        : refusal.message,
    );
  }

  private handleJoinRefusal(refusal: Refusal): void {
    const { resuming, credentials } = this;
    if (refusal.code === "session_unreadable") {
      // The credentials are kept, since an upgraded server may be able to load the session.
      this.disconnect();
      this.exitReason.value = refusal;
      return;
    }
    if (resuming ? !FINAL_REFUSALS.includes(refusal.code) : refusal.code === "join_timeout") {
      this.connection.peek()?.reconnect();
      return;
    }
    const stored = this.store.read();
    const wasStored = stored?.token === credentials.token;
    // A handover link works once. If it is opened again on the phone that used it, resume with the stored credentials.
    if (resuming && stored?.code === credentials.code && !wasStored) {
      this.join(stored);
      return;
    }
    if (wasStored) this.forgetSeat();
    if (this.fallbackToken) {
      this.join({ code: credentials.code, token: this.fallbackToken });
      return;
    }
    this.disconnect();
    const message = wasStored
      ? credentials.linkToken
        ? tr("This browser is no longer in that game. If you have a personal link, open it to get back in.")
        : tr("You are no longer in that game. Join again, or join another.")
      : tr("That link no longer works. Ask your host for a new one.");
    this.exitReason.value = resuming
      ? { code: "seat_lost", message }
      : { ...refusal, message: explainJoinRefusal(refusal) };
  }

  private clearGame(): void {
    this.actions.outbox.clear();
    this.photos.clear();
    this.notifications.clearGame();
  }
}
