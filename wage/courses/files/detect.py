"""Detecting a course file's format from its contents, since phones rename what they download."""

import re
from pathlib import PurePath

from wage.courses.files import iof, points
from wage.courses.report import USE_A_COURSE_FORMAT, CourseFileError, Reading, warning
from wage.courses.sheets import delimited, workbook
from wage.courses.sheets.table import read_sheets
from wage.geo.files import MAX_BYTES, MapFileError, gpx, read_features
from wage.geo.files.detect import features_in_xml
from wage.geo.files.features import UnknownFormat, clean_name, too_large
from wage.geo.files.xml_parsing import parse_xml
from wage.i18n import ENGLISH, joined, tr
from wage.text_encoding import decode_text

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": tr(
        "This is an old Excel file (XLS), or has a password. Save it as XLSX or CSV, with no password."
    ),
    b"%PDF": joined([tr("This is a PDF, which holds no positions."), USE_A_COURSE_FORMAT]),
    b"\xad\x0c": joined([tr("This is an OCAD file."), iof.EXPORT_IT]),
}
_OTHER_XML = {
    "course-scribe-event": joined([tr("This is a Purple Pen file."), iof.EXPORT_IT]),
    "Workbook": tr("This is an Excel 2003 XML file. Save it as XLSX or CSV."),
    "document": tr("This is a flat OpenDocument file. Save it as XLSX or CSV."),
}
_CODE_PAGE = tr(
    "The file is not in Unicode, so it was read as Western European text. "
    "If letters look wrong, save it as XLSX or as “CSV UTF-8”."
)


def read_courses(
    data: bytes, filename: str = "", most_bytes: int = MAX_BYTES, language: str = ENGLISH
) -> list[Reading]:
    """At least one course. The file's name only names a course that has no name. Raises `CourseFileError`.

    Headings are read in any language. `language` is the host's: it is for the names that are made up, and
    for an O in coordinates that the sheet does not explain.
    """
    if len(data) > most_bytes:
        raise CourseFileError(too_large(most_bytes))
    name = clean_name(PurePath(filename).stem, "")
    try:
        return _read(data, name, most_bytes, language)
    except UnknownFormat as error:
        raise CourseFileError(joined([error.cause, USE_A_COURSE_FORMAT])) from None
    except MapFileError as error:
        raise CourseFileError(str(error)) from None


def _read(data: bytes, name: str, most_bytes: int, language: str) -> list[Reading]:
    for start, message in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise CourseFileError(message)
    if data.startswith(b"PK\x03\x04"):
        if workbook.is_workbook(data):
            return read_sheets(workbook.sheets_in(data), name, language)
        return [points.course_of(read_features(data, most_bytes), name, language)]
    decoded = decode_text(data)
    text = decoded.text.lstrip("\ufeff").rstrip("\0\x1a")
    if decoded.contradicts_bom or len(re.findall("[\0-\x08]", text[:1000])) > 5:
        raise CourseFileError(joined([tr("This is not a course file."), USE_A_COURSE_FORMAT]))
    if not (trimmed := text.strip()):
        raise CourseFileError(joined([tr("The file is empty."), USE_A_COURSE_FORMAT]))
    if trimmed.startswith("```") and trimmed.endswith("```"):  # Copied from a chat, with its code fence.
        text = trimmed.partition("\n")[2].rstrip("`")
    if re.match(r"<(!doctype html|html|table|meta)", trimmed, re.IGNORECASE):
        raise CourseFileError(
            tr("This is a web page. Download the course itself, or copy its rows and paste them.")
        )
    if re.match(r"<[?!\w]", trimmed):
        return _read_xml(trimmed, name, language)
    if re.match(r'[\s\[]*\{\s*"', trimmed):
        return [points.course_of(read_features(data, most_bytes), name, language)]
    readings = read_sheets([delimited.sheet_in(text)], name, language)
    if not decoded.is_unicode:
        readings[0].problems.append(warning(_CODE_PAGE))
    return readings


def _read_xml(text: str, name: str, language: str) -> list[Reading]:
    root = parse_xml(text)
    if root.tag == "CourseData":
        return iof.courses_in(root, name, language)
    if root.tag in _OTHER_XML:
        raise CourseFileError(_OTHER_XML[root.tag])
    if "iofVersion" in root.attrib:
        raise CourseFileError(
            joined(
                [
                    tr("This is an IOF {xml_tag}, which has no positions.", xml_tag=clean_name(root.tag, "")),
                    iof.EXPORT_IT,
                ]
            )
        )
    if root.tag == "gpx" and root.find("wpt") is None and root.find("rte/rtept") is not None:
        return [points.course_of(gpx.route_points(root), name, language)]
    return [points.course_of(features_in_xml(root), name, language)]
