"""axe's verdict on whatever a page is showing."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[2] / "clients" / "node_modules" / "axe-core" / "axe.min.js"

_AUDIT = """async () => {
    // A colour that is still fading in would be measured as too faint.
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await axe.run({ iframes: false, selectors: false, resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def serious_faults(page: Page) -> list[str]:
    """In the light theme and in the dark."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the apps' content security policy allows no script tag but their own.
        page.evaluate(AXE.read_text())
    faults = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_AUDIT)]
    return faults
