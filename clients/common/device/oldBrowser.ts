/** What a browser that is too old shows in place of an app. The build words it, in `plugins/browser-check.ts`. */

import type { tr as translate } from "../i18n/translate";

type Versions = Record<"safari_ios" | "safari" | "chrome" | "firefox", string>;

export function oldBrowserTexts(tr: typeof translate, { safari_ios, safari, chrome, firefox }: Versions) {
  return {
    title: tr("This browser is too old"),
    needs: tr("WAGE needs one of these, or anything newer:"),
    ios: tr("iOS {version} on an iPhone or iPad", { version: safari_ios }),
    android: tr("Chrome {chrome} or Firefox {firefox} on Android or a computer", { chrome, firefox }),
    mac: tr("Safari {version} on a Mac", { version: safari }),
    advice: tr("Update this device, or open the same link in a newer browser. On an iPhone only updating iOS helps."),
    sharing: tr("To play now, ask a friend to add you on their phone, under “Sharing this phone?”"),
  };
}
