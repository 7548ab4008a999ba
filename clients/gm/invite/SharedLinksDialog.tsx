import { formatNames, formatTimeOfDay } from "../../common/format";
import { ConfirmButton, Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { SharedLink } from "../../common/wire";
import type { HostSession } from "../session/hostSession";
import { formatDay } from "../venue/keepUntil";
import "./sharedLinks.css";
import { tr, trc, trn } from "../../common/i18n/translate";

const titleOf = ({ kind, name }: SharedLink) => (kind === "board" ? tr("Board link") : name || tr("Co-host link"));

/** The links that were made with this one, or with one of those. */
const madeWith = (id: string, links: SharedLink[]): SharedLink[] =>
  links.filter(({ madeBy }) => madeBy === id).flatMap((link) => [link, ...madeWith(link.id, links)]);

/** Lists the session's co-host links and board links, each with a button that withdraws it. */
export function SharedLinksDialog({ host, onClose }: { host: HostSession; onClose(): void }) {
  const links = host.group.value?.links ?? [];
  return (
    <Dialog title={tr("Co-host and board links")} onClose={onClose}>
      {links.length === 0 ? (
        <p>{tr("No co-host link or board link works any more.")}</p>
      ) : (
        <ul class="shared-links">
          {links.map((link) => (
            <LinkRow key={link.id} host={host} link={link} links={links} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

function madeText({ madeAt, madeBy }: SharedLink, links: SharedLink[]): string | null {
  if (!madeAt) return null;
  const when = { day: formatDay(new Date(madeAt)), time: formatTimeOfDay(madeAt) };
  if (!madeBy) return tr("Made {day}, {time}", when);
  const host = links.find(({ id }) => id === madeBy)?.name;
  return host ? tr("Made {day}, {time} by {host}", { ...when, host }) : tr("Made {day}, {time} by a co-host", when);
}

function LinkRow({ host, link, links }: { host: HostSession; link: SharedLink; links: SharedLink[] }) {
  const { id, kind, name, consoles } = link;
  const isOwn = id === host.linkId;
  const mayWithdraw = !host.linkId || isOwn || madeWith(host.linkId, links).includes(link);
  const made = madeText(link, links);
  const others = madeWith(id, links);
  return (
    <li class="row">
      <div class="grow">
        <strong>{titleOf(link)}</strong>
        {kind === "cohost" && (
          <p class="hint">
            {isOwn
              ? trc("a link", "Yours")
              : consoles
                ? trn("Open on {count} device", "Open on {count} devices", consoles)
                : tr("Not open now")}
          </p>
        )}
        {made && <p class="hint">{made}</p>}
      </div>
      {mayWithdraw && (
        <ConfirmButton
          question={
            isOwn
              ? tr("Withdraw your own link?")
              : name
                ? tr("Withdraw {host}'s link?", { host: name })
                : tr("Withdraw this link?")
          }
          warnings={
            others.length > 0 && (
              <Notice tone="warning">
                {tr("The links made with it stop too: {links}.", { links: formatNames(others.map(titleOf)) })}
              </Notice>
            )
          }
          consequence={
            kind === "board"
              ? tr("The board goes blank on every screen that has this link. “Show the board” makes a new one.")
              : tr("Every console that has this link closes at once, and gets no more alerts. The game goes on.")
          }
          answer={tr("Withdraw the link")}
          onConfirm={() => host.command({ type: "withdraw_link", linkId: id })}
        >
          {trc("button: cancel a link", "Withdraw")}
        </ConfirmButton>
      )}
    </li>
  );
}
