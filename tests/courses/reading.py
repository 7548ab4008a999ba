"""Short ways for tests to read a course, and to make a workbook."""

import io
from pathlib import Path

from openpyxl import Workbook

from wage.courses.files import read_courses
from wage.courses.model import Checkpoint

FILES = Path(__file__).parent / "files"
OAK = Checkpoint(name="Oak", lat=51.5, lng=-0.12)
POND = Checkpoint(name="Pond", lat=51.501, lng=-0.121)


def read(content, filename=""):
    (reading,) = read_courses(content.encode() if isinstance(content, str) else content, filename)
    return reading


def checkpoints(content):
    """Those of a file that must have no problems."""
    reading = read(content)
    assert reading.problems == []
    return reading.course.checkpoints


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()
