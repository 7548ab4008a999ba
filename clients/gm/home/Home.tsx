import { mdiPlay, mdiPlus } from "@mdi/js";
import { useCallback, useEffect, useState } from "preact/hooks";
import { messageOf, Refused } from "../../common/connection/http";
import type { RulesetCard, SessionCard, SessionCreated } from "../../common/messages";
import { Button } from "../../common/ui/Button";
import { Logo } from "../../common/ui/Logo";
import { Splash } from "../../common/ui/Splash";
import { Toasts } from "../../common/ui/Toasts";
import { Toaster } from "../../common/ui/toaster";
import { draftOf, NEW_GAME } from "../editor/drafts";
import { deleteRuleset } from "../library/rulesets";
import { createPractice, FIRST_TASTE } from "../practice/practiceSession";
import { FileReview } from "../review/FileReview";
import { goTo, goToEditor, keepToken, reviewing } from "../route";
import { createSession, deleteSession, listRulesets, listSessions } from "../session/api";
import { GameCard } from "./GameCard";
import { Chase } from "./HeroAnimation";
import { KeyGate } from "./HostKeyForm";
import { OpenJournal, useJournalDrop } from "./OpenJournal";
import { Sessions } from "./SessionList";
import { Calls } from "./SosBanners";
import "./home.css";
import "./cards.css";

const REFRESH_MS = 10_000;
/** The longest that an SOS waits to be shown here. */
const WATCH_MS = 2000;
/** With no news for this long, the list of sessions is not to be trusted. */
const CUT_OFF_MS = 10_000;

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
  const [cutOff, setCutOff] = useState(false);
  useEffect(() => {
    if (!loaded) return;
    let heardAt = Date.now();
    const hear = (sessions: SessionCard[]) => {
      heardAt = Date.now();
      setCutOff(false);
      setLists((old) => old && [old[0], sessions]);
    };
    // It goes on in a hidden tab, where the siren may still be heard.
    const timer = setInterval(() => {
      setCutOff(!document.hidden && Date.now() - heardAt > CUT_OFF_MS);
      listSessions(hostKey).then(hear, setFailure);
    }, WATCH_MS);
    return () => clearInterval(timer);
  }, [hostKey, loaded]);

  if (failure instanceof Refused && [401, 403].includes(failure.status)) return <KeyGate refused />;
  if (!lists) {
    if (!failure) return null;
    return (
      <Splash title="The console cannot load">
        <p>{messageOf(failure)}</p>
        <Button onClick={load}>Try again</Button>
      </Splash>
    );
  }

  const [rulesets, sessions] = lists;
  const complain = (refusal: unknown) => toaster.say(messageOf(refusal), "problem");
  const open = (creating: Promise<SessionCreated>) =>
    creating.then(({ code, gmToken }) => {
      keepToken(code, gmToken);
      goTo(code);
    }, complain);
  const remove = (id: string) =>
    deleteRuleset(hostKey, id).then(() => {
      draftOf(id).write(null);
      return load();
    }, complain);
  const shelf = (title: string, cards: RulesetCard[]) =>
    cards.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2>{title}</h2>
        <ul class="shelf">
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
  const taste = bundled.find(({ id }) => id === FIRST_TASTE.ruleset);

  const calls = <Calls sessions={sessions} cutOff={cutOff && sessions.length > 0} />;
  const dropHint = dragging && <p class="drop-hint">Drop a journal to watch it</p>;
  if (reviewing.value) {
    return (
      <div class="reviewing">
        {calls}
        <FileReview hostKey={hostKey} page={reviewing.value.page} />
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
      {taste && (
        <section class="hero" data-brief={sessions.length + own.length > 0}>
          <div class="stack">
            <h1>Turn any park into a game</h1>
            <p>
              Players join from their phones with a four-letter code. See what they will see: play Tag against bots,
              right here.
            </p>
            <Button
              look="signal"
              large
              icon={mdiPlay}
              onClick={() => open(createPractice(hostKey, FIRST_TASTE, taste))}
            >
              Try it here
            </Button>
          </div>
          <Chase />
        </section>
      )}
      {sessions.length > 0 && (
        <Sessions sessions={sessions} onDelete={(code) => deleteSession(code, hostKey).then(load, complain)} />
      )}
      {shelf("Your venues and games", own)}
      {shelf("Host a game", bundled)}
      {dropHint}
      <Toasts toaster={toaster} />
    </main>
  );
}
