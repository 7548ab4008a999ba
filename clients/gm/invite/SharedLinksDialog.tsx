import { formatCount, formatNames, formatTimeOfDay } from "../../common/format";
import { ConfirmButton, Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { SharedLink } from "../../common/wire";
import type { HostSession } from "../session/hostSession";
import { formatDay } from "../venue/keepUntil";
import "./sharedLinks.css";

const titleOf = ({ kind, name }: SharedLink) => (kind === "board" ? "Board link" : name || "Co-host link");

/** The links that were made with this one, or with one of those. */
const madeWith = (id: string, links: SharedLink[]): SharedLink[] =>
  links.filter(({ madeBy }) => madeBy === id).flatMap((link) => [link, ...madeWith(link.id, links)]);

/** Lists the session's co-host links and board links, each with a button that withdraws it. */
export function SharedLinksDialog({ host, onClose }: { host: HostSession; onClose(): void }) {
  const links = host.group.value?.links ?? [];
  return (
    <Dialog title="Co-host and board links" onClose={onClose}>
      {links.length === 0 ? (
        <p>No co-host link or board link works any more.</p>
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

function LinkRow({ host, link, links }: { host: HostSession; link: SharedLink; links: SharedLink[] }) {
  const { id, kind, name, madeAt, madeBy, consoles } = link;
  const isOwn = id === host.linkId;
  const mayWithdraw = !host.linkId || isOwn || madeWith(host.linkId, links).includes(link);
  const maker = madeBy && (links.find((other) => other.id === madeBy)?.name || "a co-host");
  const made = [madeAt && `${formatDay(new Date(madeAt))}, ${formatTimeOfDay(madeAt)}`, maker && `by ${maker}`];
  const others = madeWith(id, links);
  return (
    <li class="row">
      <div class="grow">
        <strong>{titleOf(link)}</strong>
        {kind === "cohost" && (
          <p class="hint">
            {isOwn ? "Yours" : consoles ? `Open on ${formatCount(consoles, "device")}` : "Not open now"}
          </p>
        )}
        {made.some(Boolean) && <p class="hint">Made {made.filter(Boolean).join(" ")}</p>}
      </div>
      {mayWithdraw && (
        <ConfirmButton
          question={isOwn ? "Withdraw your own link?" : name ? `Withdraw ${name}'s link?` : "Withdraw this link?"}
          warnings={
            others.length > 0 && (
              <Notice tone="warning">The links made with it stop too: {formatNames(others.map(titleOf))}.</Notice>
            )
          }
          consequence={
            kind === "board"
              ? "The board goes blank on every screen that has this link. “Show the board” makes a new one."
              : "Every console that has this link closes at once, and gets no more alerts. The game goes on."
          }
          answer="Withdraw the link"
          onConfirm={() => host.command({ type: "withdraw_link", linkId: id })}
        >
          Withdraw
        </ConfirmButton>
      )}
    </li>
  );
}
