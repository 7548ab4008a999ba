"""German browsers that record every text that their pages say or show, however briefly."""

import json
import re
from collections.abc import Collection

import msgpack
from babel import Locale
from playwright.sync_api import Browser, Page

from tests.browser.crowd import NAMES
from tests.browser.devices import Devices
from tests.browser.pseudo_language import MARK

_RECORD = """(() => {
    const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt",
        "label"];
    // Codes, keys, a ruleset's YAML, and what says that it is in another language.
    const verbatim = `script, style, noscript, code, kbd, .cm-line, .cm-tooltip-autocomplete,
        body [lang]:not([lang=de])`;
    const seen = new Set();
    let fresh = [];
    const note = (text, element) => {
        if (!text || seen.has(text) || !element || element.closest(verbatim)) return;
        seen.add(text);
        fresh.push(text);
    };
    const visit = (node) => {
        if (node.nodeType === Node.TEXT_NODE) note(node.data, node.parentElement);
        for (const name of attributes) note(node.getAttribute?.(name), node);
        node.childNodes.forEach(visit);
    };
    const send = () => fresh.length && recordTexts(fresh.splice(0));
    const changes = { subtree: true, childList: true, characterData: true, attributeFilter: attributes };
    const observer = new MutationObserver((records) => {
        for (const { type, target, addedNodes } of records)
            (type === "childList" ? addedNodes : [target]).forEach(visit);
        send();
    });
    // The title in an app's HTML is replaced by its script.
    addEventListener("DOMContentLoaded", () => {
        visit(document.body);
        observer.observe(document, changes);
        send();
    });
    speechSynthesis.speak = (utterance) => {
        recordTexts([utterance.text]);
        for (const name of ["start", "end"]) setTimeout(() => utterance.dispatchEvent(new Event(name)));
    };
    window.recordWholePage = () => (visit(document), recordTexts(fresh.splice(0)));
})()"""
_ADDRESS_OR_FILE = re.compile(r"\S*(://|127\.0\.0\.1)\S*|\b[\w-]+\.(csv|txt|geojson|jpg|yaml|wagej)\b")
_WORD = re.compile(rf"[^\W\d_]+{MARK}?")
_GERMAN = Locale("de")
_FROM_INTL = [
    *(
        name
        for kind in (_GERMAN.months, _GERMAN.days)
        for form in kind["format"].values()
        for name in form.values()
    ),
    "und oder um Uhr Std Min Sek Meter Englisch Deutsch",
]
"""What the browser words by itself, in dates, lists, durations, units and the names of languages."""
_IN_ANY_LANGUAGE = ["m m² km ha ft WAGE Excel GeoJSON OsmAnd OwnTracks Traccar", *NAMES]


def words_of(*texts: str) -> set[str]:
    return {word for text in texts for word in _WORD.findall(text)}


class RecordingDevices(Devices):
    """`apps_catalog` is served in place of the apps' own."""

    def __init__(self, browser: Browser, apps_catalog: dict | None = None):
        super().__init__(browser, animated=False)
        self.texts: set[str] = set()
        self._apps_catalog = apps_catalog
        self._exempt: set[str] = set()

    def open(self, kind: dict, *more) -> Page:
        page = super().open(kind | {"locale": "de-DE"}, *more)
        page.context.expose_function("recordTexts", self.texts.update)
        page.context.add_init_script(_RECORD)
        if self._apps_catalog:
            page.context.route("**/assets/*-de-*.json", lambda route: route.fulfill(json=self._apps_catalog))
        return page

    def exempt_what_is_sent_to(self, page: Page) -> None:
        """For a game whose own text is English, so that only the app's text around it is checked."""

        def exempt(frame: bytes) -> None:
            self._exempt |= words_of(json.dumps(msgpack.unpackb(frame), ensure_ascii=False))

        page.on("websocket", lambda socket: socket.on("framereceived", exempt))

    def has_recorded(self, text: str) -> bool:
        return any(text in one.replace(MARK, "") for one in self.texts)

    def untranslated(self, known: Collection[str] = ()) -> dict[str, list[str]]:
        """Each text with its words that are not `known`, in the pseudo-language, a user's or a code.

        The tests type in Greek, apart from the names in `NAMES`.
        """
        for page in (page for context in self._contexts for page in context.pages):
            page.evaluate("window.recordWholePage?.()")
        allowed = {*known, *self._exempt, *words_of(*_FROM_INTL, *_IN_ANY_LANGUAGE)}
        found = {}
        for text in self.texts:
            words = words_of(_ADDRESS_OR_FILE.sub("", text)) - allowed
            if left := sorted(word for word in words if re.search("[a-z]", word) and MARK not in word):
                found[text.replace(MARK, "")] = left
        return found
