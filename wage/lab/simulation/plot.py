"""A simulated game as an SVG: the map, everyone's track, and a key."""

import math
from collections.abc import Iterator, Sequence
from html import escape

from wage.engine.inspector import Inspector
from wage.engine.state.layout import Zone
from wage.geo import XY, Region
from wage.lab.simulation.match import Match
from wage.lab.simulation.outcome import MatchOutcome, PlayerOutcome
from wage.lab.simulation.report import describe_ending, describe_players, printable

_MARGIN, _HEADER, _KEY_WIDTH, _ROW = 32, 92, 250, 34
_MAP_WIDTH, _MAP_HEIGHT = 880, 720
_MAX_IN_KEY = 20
_TEXT_COLOR, _FAINT_COLOR, _BACKGROUND = "#1c1917", "#78716c", "#fafaf9"
_PALETTE = (
    *("#2563eb", "#dc2626", "#16a34a", "#d97706", "#9333ea"),
    *("#0891b2", "#db2777", "#4d7c0f", "#7c2d12", "#475569"),
)
_HALO = f'stroke="{_BACKGROUND}" stroke-width="3.5" stroke-linejoin="round"'


class _Canvas:
    """Converts metres to pixels, with north up."""

    def __init__(self, spots: Sequence[XY]) -> None:
        xs, ys = zip(*spots or [(0.0, 0.0)], strict=True)
        self._west, self._north = min(xs), max(ys)
        wide, high = max(max(xs) - self._west, 10), max(self._north - min(ys), 10)
        self.scale = min(_MAP_WIDTH / wide, _MAP_HEIGHT / high)
        self.width, self.height = wide * self.scale, high * self.scale

    def at(self, spot: XY) -> XY:
        x, y = (spot[0] - self._west) * self.scale, (self._north - spot[1]) * self.scale
        return round(_MARGIN + x, 1), round(_HEADER + y, 1)

    def path(self, spots: Sequence[XY]) -> str:
        return "M" + " ".join("{:g},{:g}".format(*self.at(spot)) for spot in spots)

    def outline(self, region: Region) -> str:
        return "".join(f"{self.path(ring)}Z" for polygon in region.rings() for ring in polygon)


def plot(match: Match) -> str:
    """The SVG text of a match's map and tracks, as far as it has been played."""
    inspector, outcome = Inspector(match.game), match.outcome()
    spec, zones = match.game.spec, [zone for zone in inspector.zones.values() if zone.placed.pieces]
    corners = [c for z in zones for region in (z.placed, z.region) for p in region.rings() for c in p[0]]
    canvas = _Canvas([*corners, *inspector.points.values(), *(s for t in match.tracks.values() for s in t)])
    colors = {
        one.id: match.game.world.teams[one.team_id].color if one.team_id else _PALETTE[index % len(_PALETTE)]
        for index, one in enumerate(outcome.players)
    }
    key_x = max(canvas.width, 420) + 2 * _MARGIN
    key_height = _ROW * (min(len(outcome.players), _MAX_IN_KEY + 1) + 1)
    width, height = round(key_x + _KEY_WIDTH), round(_HEADER + max(canvas.height, key_height) + 64)
    tracked = [(one, match.tracks[one.id], colors[one.id]) for one in outcome.players if match.tracks[one.id]]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="system-ui, Helvetica, Arial, sans-serif" role="img">',
        f"<title>{_plain(spec.name)}</title>",
        f'<rect width="{width}" height="{height}" fill="{_BACKGROUND}"/>',
        _text((_MARGIN, 42), spec.name, 24, bold=True, most=45),
        _text(
            (_MARGIN, 66),
            f"{describe_players(outcome)}, seed {outcome.seed}. {describe_ending(spec, outcome)}",
            14,
            _FAINT_COLOR,
            most=width // 8,
        ),
        *(part for zone in zones for part in _zone(canvas, zone, inspector.zone_color(zone))),
        *(_track(canvas, *one, total_points=sum(map(len, match.tracks.values()))) for one in tracked),
        *_ends(canvas, tracked),
        *_labels(canvas, inspector, zones),
        *_key(key_x, outcome, colors),
        *_footer(canvas, height - 26),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _zone(canvas: _Canvas, zone: Zone, color: str) -> Iterator[str]:
    color = escape(color)
    if zone.warp:
        before = canvas.outline(zone.unwarped)
        yield f'<path d="{before}" fill="none" stroke="{color}" stroke-dasharray="6 5"/>'
    yield (
        f'<path d="{canvas.outline(zone.region)}" fill="{color}" fill-rule="evenodd" '
        f'fill-opacity="{0.07 if zone.spec.navigable else 0.45}" stroke="{color}" stroke-width="1.5"/>'
    )


def _track(canvas: _Canvas, player: PlayerOutcome, track: list[XY], color: str, total_points: int) -> str:
    """One player's path. The more points all the tracks have, the fainter each is drawn."""
    opacity = min(0.7, max(0.2, 28 / math.sqrt(total_points)))
    dashes = ' stroke-dasharray="4 4"' if player.is_bot else ""
    return (
        f'<path d="{canvas.path(track)}" fill="none" stroke="{escape(color)}" stroke-opacity="{opacity:.2f}" '
        f'stroke-width="1.5" stroke-linejoin="round"{dashes}><title>{_plain(player.name)}</title></path>'
    )


def _ends(canvas: _Canvas, tracked: Sequence[tuple[PlayerOutcome, list[XY], str]]) -> Iterator[str]:
    """Start and finish dots, with names. A name is shifted to avoid others, or left out if none fits."""
    for _, track, color in tracked:
        yield _dot(canvas.at(track[0]), 3.5, _BACKGROUND, color) + _dot(
            canvas.at(track[-1]), 6, color, _BACKGROUND
        )
    taken: list[XY] = []
    for player, track, color in tracked[: 5 * _MAX_IN_KEY]:
        x, y = canvas.at(track[-1])
        lines = (y + shift for shift in (4, 16, -8))
        free = (line for line in lines if all(abs(x - a) > 34 or abs(line - b) >= 12 for a, b in taken))
        if not player.is_bot and (line := next(free, None)):
            taken.append((x, line))
            yield _text((x + 9, line), player.name, 11, color, bold=True, halo=True)


def _labels(canvas: _Canvas, inspector: Inspector, zones: Sequence[Zone]) -> Iterator[str]:
    for zone in zones:
        if zone is not inspector.play_area and not zone.region.geometry.is_empty:
            x, y = canvas.at((zone.region.interior_point[0], zone.region.geometry.bounds[3]))
            is_roomy = zone.region.geometry.area * canvas.scale**2 > 150**2
            yield _text((x, y + 18 if is_roomy else y - 6), zone.name, 13, bold=True, halo=True, middle=True)
    for point in inspector.map_spec.points:
        if point.id in inspector.points:
            x, y = canvas.at(inspector.points[point.id])
            yield f'<path d="M{x:g},{y - 5:g}l5,5 -5,5 -5,-5Z" fill="{_TEXT_COLOR}"/>'
            if point.name:
                yield _text((x, y + 18), point.name, 11, halo=True, middle=True)


def _key(x: float, outcome: MatchOutcome, colors: dict[str, str]) -> Iterator[str]:
    yield _text((x, _HEADER + 10), "Distance run and starting role", 11, _FAINT_COLOR)
    listed = sorted(outcome.players, key=lambda one: (not one.won, one.team_id or "", one.is_bot))
    for row, one in enumerate(listed[:_MAX_IN_KEY]):
        y = _HEADER + 36 + row * _ROW
        note = " · won" if one.won else " · gone" if one.left_ms is not None else ""
        yield _dot((x + 6, y), 6, colors[one.id], _BACKGROUND)
        yield _text((x + 20, y + 1), one.name + note, 13, bold=one.won, most=28)
        role = "" if one.role == "player" else f" · {one.role}"
        yield _text((x + 20, y + 15), f"{one.meters:,} m{role}", 11, _FAINT_COLOR, most=36)
    if (more := len(listed) - _MAX_IN_KEY) > 0:
        yield _text((x + 20, _HEADER + 37 + _MAX_IN_KEY * _ROW), f"and {more} more", 13, _FAINT_COLOR)


def _footer(canvas: _Canvas, y: float) -> Iterator[str]:
    room = 160 / canvas.scale
    power = 10 ** math.floor(math.log10(room))
    meters = max(step * power for step in (1, 2, 5) if step * power <= room)
    length = round(meters * canvas.scale, 1)
    scale_bar = f"M{_MARGIN},{y - 6}v6h{length}v-6"
    yield f'<path d="{scale_bar}" fill="none" stroke="{_TEXT_COLOR}" stroke-width="1.5"/>'
    yield _text((_MARGIN + length + 8, y + 1), f"{meters:,g} m", 12)
    x = _MARGIN + length + 90
    yield _dot((x, y - 3), 3.5, _BACKGROUND, _FAINT_COLOR) + _text((x + 10, y + 1), "start", 12, _FAINT_COLOR)
    yield _dot((x + 64, y - 3), 6, _FAINT_COLOR, _BACKGROUND) + _text(
        (x + 76, y + 1), "finish", 12, _FAINT_COLOR
    )


def _dot(at: XY, radius: float, fill: str, edge: str) -> str:
    paint = f'fill="{escape(fill)}" stroke="{escape(edge)}" stroke-width="1.5"'
    return f'<circle cx="{at[0]:g}" cy="{at[1]:g}" r="{radius}" {paint}/>'


def _text(
    at: XY,
    text: str,
    size: int,
    color: str = _TEXT_COLOR,
    *,
    bold: bool = False,
    halo: bool = False,
    middle: bool = False,
    most: int = 32,
) -> str:
    style = f'x="{at[0]:g}" y="{at[1]:g}" font-size="{size}"'
    style += ' font-weight="600"' * bold + ' text-anchor="middle"' * middle
    words = _plain(text if len(text) <= most else text[: most - 1] + "…")
    # Two elements, since not every viewer knows `paint-order`.
    behind = f'<text {style} {_HALO} aria-hidden="true">{words}</text>' if halo else ""
    return f'{behind}<text {style} fill="{escape(color)}">{words}</text>'


def _plain(text: str) -> str:
    return escape(printable(text))
