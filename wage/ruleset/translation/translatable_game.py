"""A ruleset together with its catalogs."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import ValidationError

from wage.ruleset.errors.problems import Problem, RulesetError
from wage.ruleset.ruleset import Ruleset
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.options import Option, with_option_values
from wage.ruleset.schema.spec import Catalog, Spec, Team
from wage.ruleset.translation.catalogs import Catalogs


class _Listed(Model):
    """The parts of a ruleset that the list of games shows."""

    name: str
    language: str
    catalog: Catalog = Catalog()
    options: list[Option] = []
    teams: list[Team] = []


class TranslatableGame:
    def __init__(self, ruleset: Ruleset, others: Iterable[Ruleset] = ()) -> None:
        """A game with no catalogs takes those of the one among `others` that it is a copy of.

        That is how a saved venue, which extends nothing, is translated. `others` is read only then.
        """
        self.ruleset = ruleset
        self._catalogs = Catalogs(ruleset.catalog_folders)
        translated = self._catalogs.languages()
        for original in () if translated else others:
            if original.catalog_folders and _is_copy(ruleset.spec, original.spec):
                self._catalogs = Catalogs(original.catalog_folders)
                if translated := self._catalogs.languages():
                    break
        self.languages = list(dict.fromkeys([ruleset.spec.language, *translated]))
        """The one that it is written in comes first."""

    def in_language(self, language: str | None) -> Ruleset:
        """The ruleset as it is written, if it lacks that language. Raises `RulesetError`."""
        if language is None or language not in self.languages[1:]:
            return self.ruleset
        document = self._catalogs.translate(self.ruleset.source, language)
        try:
            return Ruleset(document)
        except RulesetError as error:
            raise RulesetError(self._in_catalog(problem, language) for problem in error.problems) from None

    def listed_in(self, language: str) -> Spec:
        """The spec with only its name, abstract, options and teams translated, which is far quicker.

        With a broken catalog, it is the spec as it is written.
        """
        spec, document = self.ruleset.spec, self.ruleset.document
        if language not in self.languages[1:]:
            return spec
        parts = {key: document[key] for key in _Listed.spellings() if key in document}
        try:
            translated = self._catalogs.translate(parts, language)
            translated.pop("stateLabels", None)  # Those of the teams' state, which is not listed.
            listed = _Listed.model_validate(with_option_values(translated, self.ruleset.defaults))
        except (RulesetError, ValidationError):
            return spec
        return spec.model_copy(update=dict(listed))

    def _in_catalog(self, problem: Problem, language: str) -> Problem:
        if problem.file.endswith(".po"):
            return replace(problem, message=f"this translation makes the game invalid: {problem.message}")
        file = next(file for file in self._catalogs.files(language) if file.is_file())
        return Problem(str(file), 1, 1, f"a translation makes the game invalid: {problem}")


def _is_copy(spec: Spec, original: Spec) -> bool:
    pairs = [(spec.briefing, original.briefing), (spec.catalog.abstract, original.catalog.abstract)]
    return spec.language == original.language and any(own and own == other for own, other in pairs)
