/**
 * This browser's subscription to one session's notifications, as a player or as a host.
 *
 * compat-ignore api.Notification: `isSupported` is checked first
 * compat-ignore api.PushManager api.PushSubscription api.PushSubscriptionOptions: as above
 * compat-ignore api.ServiceWorkerRegistration: as above
 */

import { signal } from "@preact/signals";
import { errorMessage, request, requestJson } from "../connection/http";
import { workerRegistration } from "../device/serviceWorker";
import { Stored } from "../device/storage";
import { tr } from "../i18n/translate";
import type { PushSetup, PushSubscribed, ToServer } from "../wire";
import { needsHomeScreen } from "./homeScreen";

export type PushState =
  /** The server or the service worker has not answered yet. */
  "unknown" | "server_off" | "unsupported" | "needs_home_screen" | "blocked" | "off" | "on";

/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_TIMEOUT_MS = 15_000;

const isSupported = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export class PushClient {
  readonly state = signal<PushState>("unknown");
  /** The server's id for the subscription. */
  readonly id = signal<string | null>(null);
  /** Why the last try to turn notifications on or off failed. */
  readonly problem = signal<string | null>(null);
  /** Present once the person has turned notifications on, which then holds for their later sessions too. */
  private readonly choice: Stored<{ lastSent?: string }>;
  private session: { code: string; token: string } | null = null;
  private permission: NotificationPermission | null = null;
  private lastTask: Promise<void> = Promise.resolve();

  constructor(
    private readonly role: "host" | "player",
    private readonly send: (message: ToServer) => unknown,
  ) {
    this.choice = new Stored("device", `push.${role}`);
  }

  /** Call it on each `welcome`. It asks the person nothing. */
  start(code: string, token: string): void {
    this.session = { code, token };
    document.addEventListener("visibilitychange", this.onReturn);
    this.refresh().then(this.onReturn);
  }

  stop(): void {
    document.removeEventListener("visibilitychange", this.onReturn);
    this.session = this.id.value = this.problem.value = null;
    this.state.value = "unknown";
  }

  /** Tells the server that this page is being looked at, so that it pushes nothing that the page shows. */
  reportOnScreen(): void {
    const pushId = this.id.peek();
    if (pushId && document.visibilityState === "visible") this.send({ type: "on_screen", pushId });
  }

  /** Must be called from a tap. */
  async turnOn(): Promise<void> {
    if ((await Notification.requestPermission()) === "granted") this.choice.write(this.choice.read() ?? {});
    await this.refresh();
  }

  /** The browser keeps its subscription, which another session or the other app may be using. */
  turnOff(): Promise<void> {
    return this.inTurn(async ({ code, token }) => {
      await request(`${pushPath(code)}/${this.id.peek()}`, { token, method: "DELETE" });
      this.choice.write(null);
      return { state: "off" };
    });
  }

  /** Finds the state again, and subscribes if the person has asked for notifications. */
  refresh(): Promise<void> {
    return this.inTurn(async ({ code, token }) => {
      if (isSupported() && !(await workerRegistration())) return { state: "unknown" };
      const { key } = await requestJson<PushSetup>(pushPath(code), { token });
      if (!key) return { state: "server_off" };
      if (!isSupported()) return { state: needsHomeScreen() ? "needs_home_screen" : "unsupported" };
      this.permission = Notification.permission;
      if (this.permission === "denied") return { state: "blocked" };
      if (this.permission !== "granted" || !this.choice.read()) return { state: "off" };
      if (this.state.peek() !== "on") this.state.value = "off";
      return { state: "on", id: await this.subscribe(code, token, key) };
    });
  }

  /** Runs one task at a time, and ignores the outcome of one whose session has been left. */
  private inTurn(
    task: (session: { code: string; token: string }) => Promise<{ state: PushState; id?: string }>,
  ): Promise<void> {
    this.lastTask = this.lastTask.then(async () => {
      const { session } = this;
      try {
        const outcome = session && (await task(session));
        if (!outcome || this.session?.token !== session.token) return;
        this.id.value = outcome.id ?? null;
        this.state.value = outcome.state;
        this.problem.value = null;
      } catch (failure) {
        this.problem.value = errorMessage(failure);
      }
    });
    return this.lastTask;
  }

  private async subscribe(code: string, token: string, key: string, renew = false): Promise<string> {
    const subscription = await inTime(browserSubscription(key, renew));
    const body = subscription.toJSON();
    const { id, isNew } = await requestJson<PushSubscribed>(pushPath(code), { token, method: "PUT", body });
    const sent = `${code} ${id} ${subscription.endpoint}`;
    // The server drops a subscription that its push service has ended, while the browser may go on offering it.
    if (isNew && !renew && this.choice.read()?.lastSent === sent) {
      await request(`${pushPath(code)}/${id}`, { token, method: "DELETE" });
      return this.subscribe(code, token, key, true);
    }
    this.choice.write({ lastSent: sent });
    return id;
  }

  private readonly onReturn = async () => {
    if (document.visibilityState !== "visible" || !this.permission || !this.session) return;
    // It can be changed in the phone's settings.
    if (this.permission !== Notification.permission) this.refresh();
    this.reportOnScreen();
    const prefix = `${this.session.code} ${this.role} `;
    const shown = await (await workerRegistration())?.getNotifications().catch(() => []);
    for (const one of shown ?? []) if (one.tag.startsWith(prefix)) one.close();
  };
}

const pushPath = (code: string) => `/api/sessions/${code}/push`;

/** A subscription works with one server key only, so one that was made with another is replaced. */
async function browserSubscription(key: string, renew: boolean): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const keyBytes = Uint8Array.from(atob(key.replace(/-/g, "+").replace(/_/g, "/")), (byte) => byte.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old && !renew && oldKey.join() === keyBytes.join()) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: keyBytes });
}

function inTime(subscribing: Promise<PushSubscription>): Promise<PushSubscription> {
  return new Promise((resolve, reject) => {
    const fail = () =>
      reject(
        new Error(tr("This browser could not reach its push service. Check your connection, or try another browser.")),
      );
    setTimeout(fail, SUBSCRIBE_TIMEOUT_MS);
    subscribing.then(resolve, fail);
  });
}
