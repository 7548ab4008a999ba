"""Rulesets and map files in each encoding that an editor may save. Release 0.1.0 reads them all the same."""

import codecs

import pytest

from wage import RulesetError, bundled, load_ruleset
from wage.geo.files import MapFileError, read_features
from wage.ruleset.loading.text_file import read_text

GAMES = [file.read_text(encoding="utf-8") for file in sorted(bundled.RULESETS.glob("*/game.yaml"))]
# With so few accents, a detector that works by statistics often chooses the wrong encoding.
NAMES = ["é", "Größe", "Cœur, où ça", "¿Dónde está el niño?", "ideeën \u2019s", "“Lauf”", "€5"]
# Each encoding, and the byte order mark to put first.
ENCODINGS = [
    ("utf-8", b""),
    ("utf-8", codecs.BOM_UTF8),
    ("utf-16-le", b""),
    ("utf-16-le", codecs.BOM_UTF16_LE),
    ("utf-16-be", b""),
    ("utf-16-be", codecs.BOM_UTF16_BE),
    ("utf-32-le", codecs.BOM_UTF32_LE),
    ("utf-32-be", codecs.BOM_UTF32_BE),
    ("cp1252", b""),
]


def gpx(name, declared="UTF-8", gap=" "):
    declaration = f'<?xml version="1.0"{gap}encoding="{declared}"?>' if declared else ""
    return f'{declaration}<gpx><wpt lat="1" lon="2"><name>{name}</name></wpt></gpx>'


def geojson(name):
    return f'{{"type": "Point", "coordinates": [2, 1], "properties": {{"name": "{name}"}}}}'


def name_in(data):
    (feature,) = read_features(data)
    return feature.name


@pytest.mark.parametrize(("encoding", "mark"), ENCODINGS)
def test_a_ruleset_keeps_its_text_in_each_encoding(tmp_path, encoding, mark):
    file = tmp_path / "game.yaml"
    for game in ["extends: tag\n", *GAMES]:
        for name in NAMES:
            data = f"{game}x-note: {name}\n".encode(encoding, "ignore")
            file.write_bytes(mark + data)
            assert read_text(file) == data.decode(encoding)


@pytest.mark.parametrize(("encoding", "mark"), [*ENCODINGS, ("utf-32-le", b""), ("utf-32-be", b"")])
def test_a_map_keeps_its_names_in_each_encoding_whatever_it_declares(encoding, mark):
    for name in NAMES:
        for text in (gpx(name), gpx(name, None), gpx(name, "no-such-encoding"), geojson(name)):
            assert name_in(mark + text.encode(encoding)) == name


@pytest.mark.parametrize("gap", [" ", "\r\n  "])
@pytest.mark.parametrize(
    ("declared", "name"), [("windows-1251", "Парк"), ("ISO-8859-2", "Łódź"), ("Shift_JIS", "公園")]
)
def test_a_maps_declared_encoding_is_used_unless_the_file_is_valid_utf_8(declared, name, gap):
    assert name_in(gpx(name, declared, gap).encode(declared)) == name
    assert name_in(gpx(name, declared, gap).encode()) == name


def test_a_map_in_an_unknown_encoding_is_still_read():
    assert name_in(gpx("Pouť", None).encode("cp1250")) == "Pou"


CONTRADICT_THEIR_MARK = [codecs.BOM_UTF8 + gpx("é").encode("cp1252"), gpx("é").encode("utf-16")[:-1]]


@pytest.mark.parametrize("data", [bytes(range(1, 256)), b"name: \x81", *CONTRADICT_THEIR_MARK])
def test_a_ruleset_that_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "game.yaml").write_bytes(data)
    with pytest.raises(RulesetError, match="not text in an encoding we know"):
        load_ruleset(tmp_path)


@pytest.mark.parametrize("data", [bytes(range(256)), *CONTRADICT_THEIR_MARK])
def test_a_map_that_is_not_text_is_refused(data):
    with pytest.raises(MapFileError, match="not a map file"):
        name_in(data)


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE])
def test_an_empty_file_is_empty_text_and_logs_nothing(tmp_path, caplog, data):
    (tmp_path / "game.yaml").write_bytes(data)
    assert (read_text(tmp_path / "game.yaml"), caplog.records) == ("", [])
