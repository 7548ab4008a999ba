"""A zone that shrinks is drawn from its outline, on a phone and on a console."""

from tests.browser.park import MIDDLE, Spot

WIDEST = (
    "() => Math.max(0, ...[...document.querySelectorAll('.leaflet-pane path')].map((p) => p.getBBox().width))"
)


def test_manhunts_area_is_drawn_smaller_as_it_closes_in(server, new_phone, new_console, audit):
    game = server.create(ruleset="manhunt", placement=MIDDLE.position, options={"gameSeconds": 120})
    code = game["code"]
    ann = new_phone().join(game["joinUrl"], "Ann")
    bob = new_phone(at=Spot(east=50)).join(game["joinUrl"], "Bob")
    gm = new_console(game["gmUrl"])
    server.command(code, "start")
    server.command(code, "correct", kind="set_phase", phase="closing")
    for screen in (ann, bob):
        screen.text("Closing in").first.wait_for()
    for page in (ann.page, gm.page):
        for _ in range(2):
            width = page.wait_for_function(WIDEST).json_value()
            page.wait_for_function(f"() => ({WIDEST})() > 0.8 * {width} && ({WIDEST})() < {width}")
    audit(gm.page)
