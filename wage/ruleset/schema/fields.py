"""The types of single fields: ids, references, measures, colours."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, GetCoreSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from wage.pictures import names
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.annotations import TypeLabel
from wage.ruleset.schema.model import mistake
from wage.ruleset.schema.registry import Value

_ID = re.compile(r"[^\s.{}\u2018\u2019\u201c\u201d]([^.{}\n]{0,98}[^\s.{}])?")
_COLOR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|[a-z]{3,24}|(rgb|hsl)a?\([0-9.,%/ ]+\)", re.I)


def is_color(text: Any) -> bool:
    return isinstance(text, str) and _COLOR.fullmatch(text) is not None


def _color(text: str) -> str:
    if not is_color(text):
        raise mistake(f'{quoted(text)} is not a colour; write one such as "#cc2222" or red')
    return text


def _id(text: str) -> str:
    if not _ID.fullmatch(text):
        raise mistake(
            f"{quoted(text)} cannot be an id; use a short name with no dots, braces or curly quotes"
        )
    return text


def _picture(text: str) -> str:
    if not names.NAME.fullmatch(text):
        raise mistake(
            f"{quoted(text)} is not an uploaded picture; add it in the console, "
            "or keep the file beside game.yaml in a game's folder"
        )
    return text


def _state_key(text: str) -> str:
    if not (key := text.removeprefix("state.")):
        raise mistake("a state key cannot be empty")
    return key


def _scalar(data: Any) -> Any:
    if isinstance(data, dict | list):
        raise mistake(f"expected text, a number, true or false, not {quoted(data)}")
    return data


@dataclass(frozen=True)
class Names(TypeLabel):
    """Marks a field as a reference. Bare text in it must be an id that the ruleset declares."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_before_validator_function(self._check, handler(source))

    def _check(self, data: Any, info: ValidationInfo) -> Any:
        if isinstance(data, int | float) and not isinstance(data, bool):
            data = str(data)
        if isinstance(data, str) and info.context is not None:
            info.context.require(self.name, data)
        return data


T = TypeVar("T")
ONE_OR_MORE = BeforeValidator(lambda data: data if isinstance(data, list) else [data])
OneOrMore = Annotated[list[T], ONE_OR_MORE]

Id = Annotated[str, AfterValidator(_id), TypeLabel("id")]
Color = Annotated[str, AfterValidator(_color), TypeLabel("colour")]
Picture = Annotated[str, AfterValidator(_picture), TypeLabel("picture")]
Scalar = Annotated[Any, AfterValidator(_scalar), TypeLabel("scalar")]
StateKey = Annotated[str, AfterValidator(_state_key), TypeLabel("state key")]
StateBag = Annotated[dict[str, Any], TypeLabel("state")]

Count = Annotated[int, Field(ge=0, le=1_000_000)]
Meters = Annotated[float, Field(ge=0, le=1_000_000), TypeLabel("metres")]
Duration = Annotated[int, Field(ge=0, le=10**12), TypeLabel("milliseconds")]
Period = Annotated[int, Field(gt=0, le=10**12), TypeLabel("milliseconds")]

# An id is fixed when the ruleset loads. A reference is a value, so that one rule can serve every team.
ZoneId = Annotated[str, Names("zone")]
PointId = Annotated[str, Names("point")]
TeamId = Annotated[str, Names("team")]
ItemKind = Annotated[str, Names("item kind")]
BotClassId = Annotated[str, Names("bot class")]
DeckId = Annotated[str, Names("deck")]
PhaseId = Annotated[str, Names("phase")]
Verb = Annotated[str, Names("verb")]
ZoneRef = Annotated[Value, Names("zone")]
ZoneTag = Annotated[Value, TypeLabel("zone tag")]
PointRef = Annotated[Value, Names("point")]
TeamRef = Annotated[Value, Names("team")]
ItemRef = Annotated[Value, Names("item kind")]
