"""XLSX workbooks, read with openpyxl once their size is known to be within bounds."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element

from wage.courses.report import CourseFileError
from wage.courses.sheets.cells import MAX_COLUMNS, MAX_ROWS, TOO_MANY_COLUMNS, TOO_MANY_ROWS, Cell, Row, Sheet
from wage.courses.sheets.number_formats import cell_of
from wage.geo.files.features import clean_name
from wage.geo.files.xml_parsing import parse_xml
from wage.i18n import tr
from wage.text_encoding import decode_text

if TYPE_CHECKING:
    from openpyxl import Workbook

MAX_UNPACKED_BYTES = 8 * 1024 * 1024
MAX_SHEETS = 50
MAX_CELLS = 100_000

_MAX_PARTS = 2_000
_MAX_TAGS = 7 * MAX_CELLS
_TOO_MANY_CELLS = tr(
    "The workbook has more than the limit of {limit:,} cells, counting empty ones that are "
    "formatted. Copy the course into a new one.",
    limit=MAX_CELLS,
)
_NOT_READ = re.compile(r"xl/(drawings|charts|pivotCache|pivotTables|externalLinks|media)/")
_LINK_TO_UNREAD = re.compile(rb'<(Relationship [^<>]{0,500}/(drawing|pivotTable)"|pivotCache )[^<>]{0,500}/>')
_DAMAGED = tr("This workbook is damaged or cut short. Open it in a spreadsheet program, and save it again.")
_OTHER_KINDS = {
    "content.xml": tr("This is an OpenDocument file (ODS). Save it as XLSX or CSV."),
    "xl/workbook.bin": tr("This is a binary Excel file (XLSB). Save it as XLSX or CSV."),
    "Index/Document.iwa": tr("This is a Numbers or Pages file. Export it as Excel or CSV."),
    "word/document.xml": tr("This is a Word document. Copy its table, and paste the rows instead."),
}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)

# openpyxl warns of each feature that it would lose on saving, and nothing that is read here is saved.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def is_workbook(data: bytes) -> bool:
    """Whether a zip is one. Raises `CourseFileError` for other office documents."""
    try:
        names = set(zipfile.ZipFile(io.BytesIO(data)).namelist())
    except _ZIP_ERRORS:
        raise CourseFileError(tr("This file is damaged or cut short. Save or download it again.")) from None
    for part, message in _OTHER_KINDS.items():
        if part in names:
            raise CourseFileError(message)
    return "[Content_Types].xml" in names


def sheets_in(data: bytes) -> list[Sheet]:
    """The sheets that are not hidden."""
    checked, has_formulas = _checked(data)
    values = _load(checked, formulas=False)
    formulas = _load(checked, formulas=True) if has_formulas else values
    return [
        Sheet(clean_name(sheet.title, ""), list(_rows(sheet, with_formulas)))
        for sheet, with_formulas in zip(values.worksheets, formulas.worksheets, strict=True)
        if sheet.sheet_state == "visible"
    ]


def _checked(data: bytes) -> tuple[bytes, bool]:
    """The workbook's XML, repacked once it is within the limits, and whether it has formulas."""
    repacked, cells, has_formulas = io.BytesIO(), 0, False
    with zipfile.ZipFile(repacked, "w") as archive:
        for name, content in _xml_parts(data):
            # Counting tags takes no time, so a workbook that is far too large is not parsed at all.
            if content.count(b"<") > _MAX_TAGS:
                raise CourseFileError(_TOO_MANY_CELLS)
            root = parse_xml(decode_text(content).text)
            if (cells := cells + _cells_in(root)) > MAX_CELLS:
                raise CourseFileError(_TOO_MANY_CELLS)
            if root.get("conformance") == "strict":
                raise CourseFileError(
                    tr("This is a Strict Open XML file. Save it as an Excel Workbook instead.")
                )
            if len(root.findall("sheets/sheet")) > MAX_SHEETS:
                raise CourseFileError(
                    tr("The workbook has more than the limit of {limit} sheets.", limit=MAX_SHEETS)
                )
            has_formulas |= root.find("sheetData/row/c/f") is not None
            archive.writestr(name, _LINK_TO_UNREAD.sub(b"", content))
    return repacked.getvalue(), has_formulas


def _xml_parts(data: bytes) -> Iterator[tuple[str, bytes]]:
    left = MAX_UNPACKED_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [name for name in dict.fromkeys(archive.namelist()) if name.endswith((".xml", ".rels"))]
            for name in (name for name in parts[:_MAX_PARTS] if not _NOT_READ.match(name)):
                # Python unpacks bzip2 and LZMA whole, however little is read.
                if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise CourseFileError(_DAMAGED)
                with archive.open(name) as file:
                    content = file.read(left + 1)
                if (left := left - len(content)) < 0:
                    message = tr(
                        "The file is larger than the limit of {size:g} MiB for a workbook, unpacked and "
                        "without its pictures. Copy the course into a new one.",
                        size=MAX_UNPACKED_BYTES / 2**20,
                    )
                    raise CourseFileError(message)
                if content.strip():
                    yield name, content
    except _ZIP_ERRORS:
        raise CourseFileError(_DAMAGED) from None


def _cells_in(root: Element) -> int:
    """openpyxl makes an object for each cell of a range that is merged, linked or has a note."""
    from openpyxl.utils import range_boundaries

    count = sum(1 for _ in root.iter("c"))
    for element in (one for tag in ("mergeCell", "hyperlink", "comment") for one in root.iter(tag)):
        try:
            left, top, right, bottom = range_boundaries(element.get("ref", ""))
        except ValueError:
            raise CourseFileError(_DAMAGED) from None
        count += (abs((right or 2**14) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)
    return count


def _load(data: bytes, *, formulas: bool) -> "Workbook":
    # Imported here because it takes 200 ms, and most runs of `wage` read no workbook.
    from openpyxl import load_workbook

    try:
        return load_workbook(io.BytesIO(data), data_only=not formulas, keep_links=False)
    except Exception:  # openpyxl has no error of its own, and lets out whatever its parsing raises.
        raise CourseFileError(_DAMAGED) from None


def _rows(values: Any, formulas: Any) -> Iterator[Row]:
    # `iter_rows` would make a cell for every gap up to the last one that was ever formatted.
    stored = {at: _cell(one, formulas._cells.get(at)) for at, one in values._cells.items()}
    for merged in values.merged_cells.ranges:
        first = stored.get((merged.min_row, merged.min_col), Cell())
        stored |= {(row, merged.min_col): first for row in range(merged.min_row, merged.max_row + 1)}
    rows: dict[int, list[Cell]] = {}
    for (number, column), cell in sorted(item for item in stored.items() if not item[1].is_empty):
        if column > MAX_COLUMNS or number > MAX_ROWS:
            raise CourseFileError(TOO_MANY_ROWS if number > MAX_ROWS else TOO_MANY_COLUMNS)
        cells = rows.setdefault(number, [])
        cells += [*[Cell()] * (column - 1 - len(cells)), cell]
    return (Row(number, cells) for number, cells in rows.items())


def _cell(stored: Any, with_formula: Any) -> Cell:
    formula = str(with_formula.value) if with_formula is not None and with_formula.data_type == "f" else ""
    if stored.value is None:
        # A formula whose result is an empty text has the type "str".
        return Cell(fault="uncalculated") if formula and stored.data_type == "n" else Cell()
    if link := stored.hyperlink:
        # Excel keeps what follows a link's # apart.
        address = "#".join(filter(None, [link.target, link.location]))
    else:
        address = found[1] if (found := re.match(r'=HYPERLINK\("([^"]*)"[,;)]', formula)) else ""
    return cell_of(stored.value, stored.number_format)._replace(link=address)
