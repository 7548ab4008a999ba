import { useState } from "preact/hooks";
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
        label="App"
        choices={APPS.map((name) => ({ value: name, label: name }))}
        value={app}
        onChange={setApp}
      />
      {app === "OwnTracks" && (
        <>
          <p>In OwnTracks' settings, allow configuration by link. This link replaces its other settings.</p>
          <SetupLink label="Set up OwnTracks" link={setup.owntracks} />
          {setup.owntracksMqtt && <SetupLink label="Set up OwnTracks over MQTT" link={setup.owntracksMqtt} />}
        </>
      )}
      {app === "Traccar" && (
        <>
          <p>Use the link, or paste the address as Traccar Client's server URL. Then switch tracking on.</p>
          <SetupLink label="Set up Traccar Client" link={setup.traccar} />
        </>
      )}
      {app === "OsmAnd" && (
        <p>In Trip recording, turn on online tracking every 2 to 5 seconds, paste this address, and start recording.</p>
      )}
      {app !== "OwnTracks" && (
        <>
          <code class="tracker-address">{address}</code>
          <CopyButton key={app} label="Copy the address" text={address} />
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
        <summary>The app is on another phone</summary>
        <img src={link.qr} alt={`QR code: ${label}`} />
      </details>
    </div>
  );
}
