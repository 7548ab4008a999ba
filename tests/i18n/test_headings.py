"""A heading that the console shows or writes is one that the server reads, in each language."""

import re

import pytest
from babel.messages import Catalog

from wage.courses.sheets.words import meaning
from wage.i18n.catalogs import ENGLISH, languages
from wage.i18n.po_files import read_catalog
from wage.lab.catalogs import ROOT
from wage.server.common.pasted_names import read_names

CLIENTS = ROOT / "clients"


@pytest.fixture(scope="module", params=languages())
def catalog(request):
    if request.param == ENGLISH:
        return Catalog(locale=ENGLISH)
    return read_catalog(CLIENTS / "locales" / f"{request.param}.po")


def translated(catalog, context, text):
    entry = catalog.get(text, context)
    return entry.string if entry and entry.string and not entry.fuzzy else text


def test_a_column_that_an_import_report_names_is_read_as_that_column(catalog):
    source = (CLIENTS / "gm/venue/course/import/headings.ts").read_text()
    english = dict(re.findall(r'(\w+): trc\("spreadsheet heading", "(.+)"\)', source))
    assert len(english) == source.count("trc(")
    headings = {field: translated(catalog, "spreadsheet heading", text) for field, text in english.items()}
    language = [catalog.locale_identifier]
    assert {
        field: word for field, word in headings.items() if meaning("headings", word, language) != field
    } == {}


def test_a_class_list_reads_back_under_the_headings_that_the_console_gives_it(catalog):
    headings = ", ".join(translated(catalog, "class list heading", text) for text in ("Name", "Team"))
    pasted = read_names(f"{headings}\nAda L, Foxes\nBen K\n", 30, language=catalog.locale_identifier)
    assert (pasted.names, pasted.problems) == ([("Ada L", "Foxes"), ("Ben K", None)], [])
