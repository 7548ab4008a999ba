import { mdiPlay, mdiPlus } from "@mdi/js";
import { useCallback, useEffect, useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { Button } from "../../common/ui/Button";
import { Logo } from "../../common/ui/Logo";
import { Splash } from "../../common/ui/Splash";
import { Toasts } from "../../common/ui/Toasts";
import { Toaster } from "../../common/ui/toaster";
import type { RulesetCard, SessionCard, SessionCreated } from "../../common/wire";
import { storeToken } from "../credentials";
import { draftOf, NEW_GAME } from "../editor/drafts";
import { deleteRuleset } from "../library/rulesets";
import { createPractice, DEMO_GAME } from "../practice/practiceSession";
import { FileReview } from "../review/FileReview";
import { goTo, goToEditor, openReview } from "../route";
import { createSession, deleteSession, listRulesets, listSessions } from "../session/api";
import { GameCard } from "./GameCard";
import { HeroAnimation } from "./HeroAnimation";
import { HostKeyForm } from "./HostKeyForm";
import { OpenJournal, useJournalDrop } from "./OpenJournal";
import { SessionList } from "./SessionList";
import { SosBanners } from "./SosBanners";
import "./home.css";
import "./cards.css";

const REFRESH_MS = 10_000;
/** How often sessions are polled, which bounds the delay before an SOS shows on this page. */
const SESSION_POLL_MS = 2000;
/** After this long without a reply, the page warns that it would miss an SOS. */
const DISCONNECTED_AFTER_MS = 10_000;

export function Home({ hostKey }: { hostKey: string }) {
  const [lists, setLists] = useState<[RulesetCard[], SessionCard[]] | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [toaster] = useState(() => new Toaster());
  const load = useCallback(
    () => Promise.all([listRulesets(), listSessions(hostKey)]).then(setLists, setFailure),
    [hostKey],
  );
  useEffect(() => void load(), [load]);
  const loaded = lists !== null;
  useEffect(() => {
    if (!loaded) return;
    const timer = setInterval(() => document.hidden || load(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [load, loaded]);
  const dragging = useJournalDrop();
  const [disconnected, setDisconnected] = useState(false);
  useEffect(() => {
    if (!loaded) return;
    let lastReplyAt = Date.now();
    const receive = (sessions: SessionCard[]) => {
      lastReplyAt = Date.now();
      setDisconnected(false);
      setLists((old) => old && [old[0], sessions]);
    };
    // Polling continues in a hidden tab, where the siren can still be heard.
    const timer = setInterval(() => {
      setDisconnected(!document.hidden && Date.now() - lastReplyAt > DISCONNECTED_AFTER_MS);
      listSessions(hostKey).then(receive, setFailure);
    }, SESSION_POLL_MS);
    return () => clearInterval(timer);
  }, [hostKey, loaded]);

  if (failure instanceof RefusalError && [401, 403].includes(failure.status)) return <HostKeyForm refused />;
  if (!lists) {
    if (!failure) return null;
    return (
      <Splash title="The console cannot load">
        <p>{errorMessage(failure)}</p>
        <Button onClick={load}>Try again</Button>
      </Splash>
    );
  }

  const [rulesets, sessions] = lists;
  const showRefusal = (refusal: unknown) => toaster.show(errorMessage(refusal), "error");
  const open = (creating: Promise<SessionCreated>) =>
    creating.then(({ code, gmToken }) => {
      storeToken(code, gmToken);
      goTo(code);
    }, showRefusal);
  const remove = (id: string) =>
    deleteRuleset(hostKey, id).then(() => {
      draftOf(id).write(null);
      return load();
    }, showRefusal);
  const gameList = (title: string, cards: RulesetCard[]) =>
    cards.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2>{title}</h2>
        <ul class="card-grid">
          {cards.map((card) => (
            <GameCard
              key={card.id}
              card={card}
              onHost={() => open(createSession(hostKey, { ruleset: card.id }))}
              onTry={() => open(createPractice(hostKey, { ruleset: card.id }, card))}
              onDelete={() => remove(card.id)}
            />
          ))}
        </ul>
      </section>
    );
  const own = rulesets.filter(({ origin }) => origin !== "bundled");
  const bundled = rulesets.filter(({ origin }) => origin === "bundled");
  const demo = bundled.find(({ id }) => id === DEMO_GAME.ruleset);

  const calls = <SosBanners sessions={sessions} disconnected={disconnected && sessions.length > 0} />;
  const dropHint = dragging && <p class="drop-hint">Drop a journal to watch it</p>;
  if (openReview.value) {
    return (
      <div class="reviewing">
        {calls}
        <FileReview hostKey={hostKey} page={openReview.value.page} />
        {dropHint}
      </div>
    );
  }

  return (
    <main class="home">
      {calls}
      <header class="row">
        <span class="grow row">
          <Logo />
        </span>
        <div class="row home-tools">
          <OpenJournal>Open a journal</OpenJournal>
          <Button icon={mdiPlus} onClick={() => goToEditor(NEW_GAME)}>
            Write a game
          </Button>
        </div>
      </header>
      {demo && (
        <section class="hero" data-brief={sessions.length + own.length > 0}>
          <div class="stack">
            <h1>Turn any park into a game</h1>
            <p>
              Players join from their phones with a four-letter code. See what they will see: play Tag against bots,
              right here.
            </p>
            <Button look="signal" large icon={mdiPlay} onClick={() => open(createPractice(hostKey, DEMO_GAME, demo))}>
              Try it here
            </Button>
          </div>
          <HeroAnimation />
        </section>
      )}
      {sessions.length > 0 && (
        <SessionList sessions={sessions} onDelete={(code) => deleteSession(code, hostKey).then(load, showRefusal)} />
      )}
      {gameList("Your venues and games", own)}
      {gameList("Host a game", bundled)}
      {dropHint}
      <Toasts toaster={toaster} />
    </main>
  );
}
