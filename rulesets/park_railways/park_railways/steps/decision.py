"""The base of steps that list their legal moves. Buttons, forms, validation and bots all use that list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from wage.extension import Ask, Move, Pick, Player, Refusal, State, Step, Subject, Turn, mistake

from ..game import Game, changing
from ..state import Company

PASS = Move("pass")


class Choice(NamedTuple):
    picks: Mapping[str, Pick]
    """The answer to each of its verb's questions."""
    take: Callable[[], None]

    @property
    def params(self) -> State:
        return {question: pick.value for question, pick in self.picks.items()}


def company_of(turn: Turn) -> Company:
    return Game(turn.play).ledger.companies[turn.entity_id]


class RailwayStep(Step):
    questions: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """For each verb that the step supports, the label of each question."""
    only_for = "companies"

    def check(self) -> None:
        for verb in self.verbs:
            if verb not in self.questions:
                known = ", ".join(self.questions) or "none"
                raise mistake(f'a {self.kind} step has no verb "{verb}"; it has {known}', "verbs")


class Decision(RailwayStep):
    def choices(self, game: Game, turn: Turn, verb: str) -> Iterable[Choice]:
        raise NotImplementedError

    def candidates(self, game: Game, turn: Turn, verb: str, params: State) -> Iterable[Choice]:
        """The choices among which those answers would be."""
        return self.choices(game, turn, verb)

    def offers(self, turn: Turn, player: Player, verb: str) -> bool:
        return any(self.choices(Game(turn.play), turn, verb))

    def form(self, turn: Turn, player: Player, verb: str) -> Sequence[Ask]:
        return self.asking(verb, list(self.choices(Game(turn.play), turn, verb)))

    def asking(self, verb: str, choices: Sequence[Choice]) -> list[Ask]:
        return [
            Ask(id, label, [*{choice.picks[id].value: choice.picks[id] for choice in choices}.values()])
            for id, label in self.questions[verb].items()
        ]

    def judge(self, turn: Turn, player: Player, verb: str, target: Subject, params: State) -> None:
        self._chosen(Game(turn.play), turn, verb, params)

    def perform(self, turn: Turn, player: Player, verb: str, target: Subject, params: State) -> None:
        with changing(turn.play) as game:
            self._chosen(game, turn, verb, params).take()

    def _chosen(self, game: Game, turn: Turn, verb: str, params: State) -> Choice:
        for choice in self.candidates(game, turn, verb, params):
            if choice.params == params:
                return choice
        raise Refusal("bad_params", "That is no longer possible.")
