import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { AppLink, TrackerSetup } from "../../common/wire";
import { CopyButton } from "../position/CopyButton";

const APPS = ["OwnTracks", "Traccar", "OsmAnd"] as const;

/** How to set up each tracker app. */
export function TrackerSteps({ setup }: { setup: TrackerSetup }) {
  const [app, setApp] = useState<(typeof APPS)[number]>("OwnTracks");
  const address = app === "OsmAnd" ? setup.osmandUrl : setup.url;
  return (
    <>
      <SegmentedControl
        label={tr("App")}
        choices={APPS.map((name) => ({ value: name, label: name }))}
        value={app}
        onChange={setApp}
      />
      {app === "OwnTracks" && (
        <>
          <p>{tr("In OwnTracks' settings, allow configuration by link. This link replaces its other settings.")}</p>
          <SetupLink label={tr("Set up OwnTracks")} link={setup.owntracks} />
          {setup.owntracksMqtt && <SetupLink label={tr("Set up OwnTracks over MQTT")} link={setup.owntracksMqtt} />}
        </>
      )}
      {app === "Traccar" && (
        <>
          <p>{tr("Use the link, or paste the address as Traccar Client's server URL. Then switch tracking on.")}</p>
          <SetupLink label={tr("Set up Traccar Client")} link={setup.traccar} />
        </>
      )}
      {app === "OsmAnd" && (
        <p>
          {tr(
            "In Trip recording, turn on online tracking every 2 to 5 seconds, paste this address, and start recording.",
          )}
        </p>
      )}
      {app !== "OwnTracks" && (
        <>
          <code class="tracker-address">{address}</code>
          <CopyButton key={app} label={tr("Copy the address")} text={address} />
        </>
      )}
    </>
  );
}

function SetupLink({ label, link }: { label: string; link: AppLink }) {
  return (
    <div class="tracker-link">
      <a class="button" data-look="primary" href={link.link}>
        {label}
      </a>
      <details>
        <summary>{tr("The app is on another phone")}</summary>
        <img src={link.qr} alt={tr("QR code: {label}", { label })} />
      </details>
    </div>
  );
}
