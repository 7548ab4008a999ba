"""Colours that a browser does not know."""

from collections.abc import Iterator

from wage.lint.walker import Analysis
from wage.ruleset import Problem
from wage.ruleset.errors.problems import quoted, suggestion

_CSS_NAMES = """
aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown
burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson currentcolor cyan darkblue
darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange
darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise
darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia
gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory
khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow
lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray
lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue
mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred
midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum powderblue purple
rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue
slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato transparent turquoise
violet wheat white whitesmoke yellow yellowgreen
""".split()  # noqa: SIM905 - as a list, it would take a line for each


def unknown_colors(analysis: Analysis) -> Iterator[Problem]:
    for _, place, color, _ in analysis.mentions["colour"]:
        if isinstance(color, str) and color.isalpha() and color.lower() not in _CSS_NAMES:
            hint = suggestion(color, _CSS_NAMES) or '; write one such as "#cc2222" or red'
            yield place.warning(f"phones know no colour {quoted(color)}{hint}")
