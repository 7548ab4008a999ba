"""axe's verdict on whatever a page is showing."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[2] / "clients" / "node_modules" / "axe-core" / "axe.min.js"

_AUDIT = """async (rules) => {
    // A colour that is still fading in would be measured as too faint.
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const options = { iframes: false, preload: false, selectors: false, resultTypes: ["violations"] };
    // A rule of a lesser impact is not run, since what it finds would be dropped.
    const lesser = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
    const off = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ ...options, ...(rules ? { runOnly: rules } : { rules: off }) });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


_RULES_ON_COLOR = ["color-contrast", "link-in-text-block"]  # Only these can differ between the themes.


def serious_faults(page: Page) -> list[str]:
    """In the light theme and in the dark."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the apps' content security policy allows no script tag but their own.
        page.evaluate(AXE.read_text())
    faults = []
    for scheme, rules in ("dark", _RULES_ON_COLOR), ("light", None):
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_AUDIT, rules)]
    return faults
