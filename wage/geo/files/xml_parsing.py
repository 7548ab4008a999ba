"""XML as map programs write it: with any namespace, a prefix that was never declared, or none."""

import html
import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from wage.geo.files.features import MapFileError, clean_name
from wage.i18n import tr

_MISTAKES = re.compile(
    r"""
    (?P<verbatim> <!\[CDATA\[ .*? (?:\]\]>|\Z) | <!-- .*? (?:-->|\Z) )
    | (?P<unread>
        <\?xml\s [^<>]* >
        # An unclosed description must not swallow the places after it.
        | <(?P<tag>description|desc|cmt)>
          # An atomic group, since Python before 3.11.5 mismatches a possessive one that has a lookahead.
          (?> (?: [^<]++ | <(?!/(?P=tag)>|Placemark|wpt|rtept|trkpt|desc|cmt|coordinates) )* )
          </(?P=tag)>
    )
    | (?P<references> (?:&\#\d{1,7};|&\#x[\da-fA-F]{1,6};)+ )
    | (?P<escapable> &\w{1,32}; | & | <(?![^\W\d]|[/!?]) )
    """,
    re.VERBOSE | re.DOTALL,
)
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_CUT_SHORT = (
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
)


def parse_xml(text: str) -> Element:
    """A tree of local names. Entities are refused, so nothing is fetched and nothing expands."""
    try:
        return _parsed(text)
    except expat.ExpatError:
        text = _NOT_IN_XML.sub("", _MISTAKES.sub(_mended, text))
    try:
        return _parsed(text)
    except expat.ExpatError as error:
        if (cause := expat.ErrorString(error.code)) in _CUT_SHORT:
            raise MapFileError(
                tr("The file is cut short at line {line}. Download it again.", line=error.lineno)
            ) from None
        line = re.split("\r\n?|\n", text)[error.lineno - 1]
        excerpt = clean_name(line[max(0, error.offset - 30) : error.offset + 20], "")
        raise MapFileError(
            tr(
                "The XML is broken at line {line}, near “{text}”: {cause}.",
                line=error.lineno,
                text=excerpt,
                cause=cause,
            )
        ) from None


def _mended(found: re.Match[str]) -> str:
    """Put right what scripts and hand edits get wrong, where there is only one thing that it can mean.

    That is a bare & or <, an entity of HTML's, an emoji written as two references, loose HTML in a
    description, which is never read, and a misplaced XML declaration. Line numbers stay as they were.
    """
    if found["verbatim"]:
        return found[0]
    if found["unread"]:
        return "\n" * found[0].count("\n")
    if found["references"]:
        numbers = (int(n[1:], 16) if n[0] == "x" else int(n) for n in re.findall(r"\w+", found[0]))
        halves = "".join(chr(number) for number in numbers if 32 <= number <= 0x10FFFF) or " "
        return html.escape(halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"))
    return html.escape(html5.get(found[0][1:], found[0]))


def _parsed(text: str) -> Element:
    builder, parser = TreeBuilder(), expat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: builder.start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = _refuse_entity
    parser.Parse(text.encode(errors="replace"), True)
    return builder.close()


def _refuse_entity(*_: object) -> None:
    raise MapFileError(
        tr("The file declares XML entities, which are not expanded. Export it again without them.")
    )
