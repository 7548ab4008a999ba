import { mdiPlay, mdiPlus, mdiTableArrowUp } from "@mdi/js";
import { useCallback, useEffect, useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { LanguageField } from "../../common/i18n/LanguageField";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Logo } from "../../common/ui/Logo";
import { Splash } from "../../common/ui/Splash";
import { Toasts } from "../../common/ui/Toasts";
import { Toaster } from "../../common/ui/toaster";
import type { RulesetCard, SessionCreated } from "../../common/wire";
import { forgetToken, storeToken } from "../credentials";
import { draftOf, NEW_GAME } from "../editor/drafts";
import { AccountBar, AccountFooter } from "../hosts/Account";
import { useAccount } from "../hosts/useAccount";
import { deleteRuleset } from "../library/rulesets";
import { createPractice, DEMO_GAME } from "../practice/practiceSession";
import { FileReview } from "../review/FileReview";
import { goTo, goToEditor, openReview } from "../route";
import { createSession, deleteSession, listRulesets } from "../session/api";
import { GameCard } from "./GameCard";
import { GameList } from "./GameList";
import { HeroAnimation } from "./HeroAnimation";
import { HostKeyForm } from "./HostKeyForm";
import { OpenJournal, openJournal } from "./OpenJournal";
import { SessionList } from "./SessionList";
import { SosBanners } from "./SosBanners";
import { isCourseFile, TrailImport } from "./TrailImport";
import { useFileDrop } from "./useFileDrop";
import { useSessionList } from "./useSessionList";
import "./home.css";
import "./cards.css";

const REFRESH_MS = 10_000;

export function Home({ hostKey }: { hostKey: string }) {
  const [rulesets, setRulesets] = useState<RulesetCard[] | null>(null);
  const [rulesetsFailure, setRulesetsFailure] = useState<unknown>(null);
  const { sessions, failure: sessionsFailure, refresh, disconnected } = useSessionList(hostKey);
  const account = useAccount(hostKey, sessions?.length);
  const [toaster] = useState(() => new Toaster());
  const loadRulesets = useCallback(() => listRulesets(hostKey).then(setRulesets, setRulesetsFailure), [hostKey]);
  const load = () => Promise.all([loadRulesets(), refresh()]);
  useEffect(() => {
    loadRulesets();
    const timer = setInterval(() => document.hidden || loadRulesets(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [loadRulesets]);
  const [importing, setImporting] = useState<{ file?: File } | null>(null);
  const dragging = useFileDrop(
    useCallback((file) => (isCourseFile(file) && !openReview.peek() ? setImporting({ file }) : openJournal(file)), []),
  );

  const failure = sessionsFailure ?? rulesetsFailure;
  if (failure instanceof RefusalError && [401, 403].includes(failure.status)) return <HostKeyForm refused />;
  if (!rulesets || !sessions) {
    if (!failure) return null;
    return (
      <Splash title={tr("The console cannot load")}>
        <p>{errorMessage(failure)}</p>
        <Button onClick={load}>{tr("Try again")}</Button>
      </Splash>
    );
  }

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
  const own = rulesets.filter(({ origin }) => origin !== "bundled");
  const bundled = rulesets.filter(({ origin }) => origin === "bundled");
  const courseGames = [...bundled, ...own].filter(({ takesCourse }) => takesCourse);
  const demo = bundled.find(({ id }) => id === DEMO_GAME.ruleset);

  const calls = <SosBanners sessions={sessions} disconnected={disconnected} />;
  const dropHint = dragging && <p class="drop-hint">{tr("Drop a course to host it, or a journal to watch it")}</p>;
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
        <LanguageField />
        <div class="row home-tools">
          <OpenJournal>{tr("Open a journal")}</OpenJournal>
          <Button icon={mdiPlus} onClick={() => goToEditor(NEW_GAME)}>
            {tr("Write a game")}
          </Button>
        </div>
      </header>
      <AccountBar account={account} sessions={sessions} />
      {demo && (
        <section class="hero" data-brief={sessions.length + own.length > 0}>
          <div class="stack">
            <h1>{tr("Turn any park into a game")}</h1>
            <p>
              {tr(
                "Players join from their phones with a four-letter code. See what they will see: play Tag against bots, right here.",
              )}
            </p>
            <Button look="signal" large icon={mdiPlay} onClick={() => open(createPractice(hostKey, DEMO_GAME, demo))}>
              {tr("Try it here")}
            </Button>
          </div>
          <HeroAnimation />
        </section>
      )}
      {sessions.length > 0 && (
        <SessionList
          sessions={sessions}
          hosts={account?.hosts ?? []}
          onDelete={(code) =>
            deleteSession(code, hostKey)
              .then(() => forgetToken(code))
              .then(load, showRefusal)
          }
        />
      )}
      {courseGames.length > 0 && (
        <section class="card trail-offer" aria-label={tr("Make a trail")}>
          <p class="grow">
            <strong>{tr("Have a spreadsheet of places and questions?")}</strong>{" "}
            {tr("It becomes a quiz trail or an orienteering course.")}
          </p>
          <Button icon={mdiTableArrowUp} onClick={() => setImporting({})}>
            {tr("Make a trail")}
          </Button>
        </section>
      )}
      <GameList
        cards={rulesets}
        renderCard={(card) => (
          <GameCard
            key={card.id}
            card={card}
            onHost={() => open(createSession(hostKey, { ruleset: card.id }))}
            onTry={() => open(createPractice(hostKey, { ruleset: card.id }, card))}
            onDelete={() => remove(card.id)}
          />
        )}
      />
      <AccountFooter account={account} sessions={sessions} />
      {importing && (
        <TrailImport hostKey={hostKey} games={courseGames} {...importing} onClose={() => setImporting(null)} />
      )}
      {dropHint}
      <Toasts toaster={toaster} />
    </main>
  );
}
