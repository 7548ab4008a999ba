"""XML as map programs write it: with any namespace, a prefix that was never declared, or none."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from wage.geo.files.features import MapFileError


def parse_xml(text: str) -> Element:
    """A tree of local names. Entities are refused, so nothing is fetched and nothing expands."""
    builder, parser = TreeBuilder(), expat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: builder.start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = _refuse_entity
    try:
        parser.Parse(text.encode(errors="replace"), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause in (expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN):
            raise MapFileError(f"The file is cut short at line {error.lineno}. Download it again.") from None
        raise MapFileError(
            f"The XML is broken at line {error.lineno}, column {error.offset + 1}: {cause}."
        ) from None
    return builder.close()


def _refuse_entity(*_: object) -> None:
    raise MapFileError(
        "The file declares XML entities, which are not expanded. Export it again without them."
    )
