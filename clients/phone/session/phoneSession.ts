/** This phone's part in a session: joining, staying in, and passing on what it hears. It draws nothing. */

import { batch, signal } from "@preact/signals";
import type { Link } from "../../common/connection/connection";
import { openLink } from "../../common/connection/openConnection";
import { type PhoneView, updated } from "../../common/game/view";
import type { Evening, Goodbye, Refusal, ToPhone, ToServer } from "../../common/messages";
import type { PositionSource } from "../position/source";
import { Acting } from "./actionSender";
import { Chat } from "./chat";
import type { Seat, SeatKeeper } from "./credentials";
import { newId } from "./ids";
import { News } from "./notifications";
import { Reporter } from "./positionReporter";
import { Sos } from "./sos";
import { Tracker } from "./tracker";

/** Any other refusal of a resume may pass, so the seat is kept and tried again. */
const SEAT_IS_GONE = ["unknown_session", "bad_token"];

export class Phone {
  /** Null while this phone is in no session and is not trying to be. */
  readonly link = signal<Link<ToPhone> | null>(null);
  readonly view = signal<PhoneView | null>(null);
  /** The host has yet to let it in. */
  readonly waiting = signal(false);
  /** Why it is out: a join that was refused, or the server's goodbye. */
  readonly exit = signal<{ code: Goodbye | Refusal["code"]; message: string } | null>(null);
  readonly evening = signal<Evening | null>(null);
  readonly tracker = new Tracker();
  readonly news = new News();
  readonly actions = new Acting(this, (action) => {
    // Range is measured from the last fix that the server has, so give it the newest.
    this.reporter.report();
    this.send(action);
  });
  readonly chat = new Chat((message) => this.send(message));
  readonly sos = new Sos((id) => this.send({ type: "sos", id, position: this.source.fix.peek() ?? undefined }));
  seat: Seat = { code: "" };
  private readonly reporter: Reporter;
  private joinId = newId();

  constructor(
    readonly source: PositionSource,
    private readonly keeper: SeatKeeper,
  ) {
    this.reporter = new Reporter(
      source,
      () => this.view.peek(),
      (message) => this.send(message),
    );
  }

  get resuming(): boolean {
    return this.link.value !== null && this.seat.token !== undefined;
  }

  get live(): boolean {
    return this.link.value?.status.value === "live";
  }

  join(seat: Seat): void {
    this.disconnect();
    this.seat = { joinId: this.joinId, ...seat };
    this.link.value = openLink<ToPhone>(seat.code, {
      greeting: () => {
        const { code, ...credentials } = this.seat;
        return { type: "join", sessionId: code, ...credentials };
      },
      receive: (message) => batch(() => this.receive(message)),
    });
    if (seat.token) this.sos.recover(seat.token);
  }

  /** Says whether it left. Nothing is queued. */
  send(message: ToServer): boolean {
    return this.link.peek()?.send(message) ?? false;
  }

  leave(): void {
    this.send({ type: "leave" });
    this.keeper.write(null);
    this.joinId = newId();
    this.disconnect();
  }

  /** Goes back to the join form. The seat is kept, so a reload still resumes. */
  disconnect(): void {
    this.link.peek()?.close();
    this.reporter.stop();
    batch(() => {
      this.link.value = this.view.value = this.exit.value = this.evening.value = null;
      this.waiting.value = false;
      this.news.announcements.value = [];
      this.chat.clear();
      this.sos.clear();
      this.tracker.clear();
      this.clearGame();
    });
  }

  private receive(message: ToPhone): void {
    switch (message.type) {
      case "waiting":
        this.waiting.value = true;
        this.keeper.write(this.seat);
        // The wait is a good time for the browser to ask about location.
        this.reporter.start();
        break;
      case "welcome":
        this.see(message);
        this.takeSeat(message.setup.code, message.token, message.playerId);
        break;
      case "setup":
      case "roster":
      case "world":
        this.see(message);
        break;
      case "event":
        this.keep({ ...this.seat, lastEvent: message.number });
        this.news.hear(message.event, this.view.peek()?.world.elapsedMs ?? 0);
        break;
      case "chat_history":
        this.chat.messages.value = message.messages;
        break;
      case "chat":
        this.chat.hear(message.message);
        break;
      case "evening":
        this.evening.value = message.evening;
        break;
      case "sos":
        this.sos.hear(message.status, message.id);
        break;
      case "tracker":
        this.tracker.setup.value = message;
        break;
      case "tracker_status":
        this.tracker.status.value = message.status;
        break;
      case "ack":
        this.actions.outbox.settle(message.id, null);
        this.chat.settle(message.id);
        this.sos.acknowledge(message.id);
        break;
      case "error":
        if (this.view.peek() && this.live) this.refused(message);
        else this.turnedAway(message);
        break;
      case "goodbye":
        if (message.reason !== "replaced") this.keeper.write(null);
        this.joinId = newId();
        this.disconnect();
        this.exit.value = { code: message.reason, message: message.message };
        break;
    }
  }

  private takeSeat(code: string, token: string, playerId: string): void {
    this.keep({ code, token, lastEvent: this.seat.token ? this.seat.lastEvent : 0 });
    this.joinId = newId();
    if (this.waiting.peek())
      this.news.tell(this.view.peek()?.world.status === "started" ? "You're in! Tap ? for the rules." : "You're in!");
    this.waiting.value = false;
    this.reporter.start();
    this.sos.rejoin(token);
    this.actions.resend();
    this.chat.resume(code, playerId);
  }

  private keep(seat: Seat): void {
    this.seat = seat;
    this.keeper.write(seat);
  }

  private see(parts: Partial<PhoneView>): void {
    const view = this.view.peek();
    if (view && parts.setup && parts.setup.gameNumber !== view.setup.gameNumber) this.clearGame();
    this.view.value = updated(view, parts);
  }

  private refused(refusal: Refusal & { id?: string }): void {
    if (this.actions.outbox.settle(refusal.id, refusal)) return;
    const unsaid = this.chat.settle(refusal.id);
    this.news.complain(unsaid ? `“${unsaid.text}” was not sent. ${refusal.message}` : refusal.message);
  }

  private turnedAway(refusal: Refusal): void {
    const { resuming, seat } = this;
    if (refusal.code === "session_unreadable") {
      // The seat is kept, since an upgraded server may yet bring the session back.
      this.disconnect();
      this.exit.value = refusal;
      return;
    }
    if (resuming ? !SEAT_IS_GONE.includes(refusal.code) : refusal.code === "join_timeout") {
      this.link.peek()?.redial();
      return;
    }
    const kept = this.keeper.read();
    const wasKept = kept?.token === seat.token;
    // A handover link works once, and may be opened again on the phone that it seated.
    if (resuming && kept?.code === seat.code && !wasKept) {
      this.join(kept);
      return;
    }
    if (wasKept) this.keeper.write(null);
    this.disconnect();
    const message = wasKept
      ? "You are no longer in that game. Join again, or join another."
      : "That link no longer works. Ask your host for a new one.";
    this.exit.value = resuming ? { code: "seat_lost", message } : refusal;
  }

  private clearGame(): void {
    if (this.sos.status.peek() === "seen") this.sos.clear();
    this.actions.outbox.clear();
    this.news.clearGame();
  }
}
