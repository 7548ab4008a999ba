"""Parsing a formula, by precedence climbing.

Paths and ids are not checked here: the nested form is validated like any other value.
"""

from wage.ruleset.errors.problems import advice, quoted, suggestion
from wage.ruleset.formulas.functions import FUNCTIONS, as_value, call
from wage.ruleset.formulas.nodes import GROUND, MAX_DEPTH, TOO_DEEP, Node, Reference, listed, mapping
from wage.ruleset.formulas.tokens import FormulaError, Token, tokens_of

_OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN = range(7)
OPERATORS = {
    "or": (_OR, "or"),
    "and": (_AND, "and"),
    "==": (_COMPARISON, "eq"),
    "!=": (_COMPARISON, "ne"),
    "<": (_COMPARISON, "lt"),
    "<=": (_COMPARISON, "lte"),
    ">": (_COMPARISON, "gt"),
    ">=": (_COMPARISON, "gte"),
    "+": (_SUM, "add"),
    "-": (_SUM, "sub"),
    "*": (_PRODUCT, "mul"),
    "/": (_PRODUCT, "div"),
    "%": (_PRODUCT, "mod"),
}
"""Each operator's precedence, and the kind of value that it spells."""
_CONSTANTS = {"true": True, "false": False, "null": None}
_WORDS = ("same", "other", "zone", "any")
_PATH_STARTS = ("game", "params", "options", "teams", "zones", "points", "players")
_LOOKUPS = {"players": "player", "teams": "ofTeam", "zones": "ofZone"}
# A run of one of these becomes one list. Products stay in pairs, since each step's result is rounded.
_CHAINED = ("or", "and", "add", "sub")


def parse_formula(formula: str) -> Node:
    """Raises `FormulaError`."""
    parser = Parser(formula)
    node = parser.value()
    parser.finish()
    return node


class Parser:
    """Reads values from a formula's tokens, in order."""

    def __init__(self, formula: str) -> None:
        self._tokens = list(tokens_of(formula))[::-1]
        self._depth = 0

    @property
    def next(self) -> Token:
        return self._tokens[-1]

    def take(self) -> Token:
        return self._tokens.pop() if self.next.sort != "end" else self.next

    def value(self) -> Node:
        return as_value(self._operation(_OR))

    def finish(self) -> None:
        if self.next.typed in (")", "]"):
            raise FormulaError(f"this {quoted(self.next.typed)} closes no bracket", self.next.offset)
        if self.next.sort != "end":
            raise self._missing_operator()

    def _operation(self, weakest: int) -> Node | Reference:
        """An operand, with all the operators after it that bind at least as tightly as `weakest`."""
        left, previous = self._operand(weakest), (-1, "")
        while (operator := OPERATORS.get(self.next.typed)) and operator[0] >= weakest:
            (precedence, kind), symbol, first = operator, self.take(), as_value(left)
            if precedence == previous[0] == _COMPARISON:
                raise FormulaError("compare two things at a time; write a < b and b < c", symbol.offset)
            operands = first.data[kind].data if kind == previous[1] and kind in _CHAINED else [first]
            right = as_value(self._operation(precedence + 1))
            left, previous = mapping(first.offset, {kind: listed([*operands, right])}), operator
        return left

    def _nested(self, opener: Token, weakest: int = _OR) -> Node | Reference:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise FormulaError(TOO_DEEP, opener.offset)
        part = self._operation(weakest)
        self._depth -= 1
        return part

    def _operand(self, weakest: int) -> Node | Reference:
        token = self.take()
        at = token.offset
        if token.sort in ("number", "text"):
            return Node(token.value, at)
        if token.typed == "not":
            return mapping(at, {"not": as_value(self._nested(token, max(weakest, _NOT)))})
        if token.typed in ("-", "+"):
            signed = as_value(self._nested(token, _SIGN))
            if type(signed.data) in (int, float):
                return Node(0 - signed.data if token.typed == "-" else signed.data, at)
            return mapping(at, {OPERATORS[token.typed][1]: listed([Node(0, at), signed])})
        if token.typed == "(":
            inner = self._nested(token)
            self._close(token, ")")
            return inner
        if token.sort != "word" or token.typed in OPERATORS:
            raise FormulaError(f"expected a value here, not {token.shown}", at)
        if token.typed in _CONSTANTS:
            return Node(_CONSTANTS[token.typed], at)
        return self._call(token) if self.next.typed == "(" else self._path(token)

    def _call(self, name: Token) -> Node:
        if name.typed not in FUNCTIONS:
            raise FormulaError(f"no function {name.shown}{advice(name.typed, FUNCTIONS)}", name.offset)
        opener, arguments = self.take(), []
        if self.next.typed != ")":
            arguments.append(self._nested(opener))
        while self.next.typed == ",":
            arguments.append(self._nested(self.take()))
        self._close(opener, ")")
        return call(name.typed, arguments, name.offset)

    def _path(self, start: Token) -> Node | Reference:
        at, root = start.offset, start.typed
        steps: list[str] = []
        computed_id = None
        while self.next.sort == "step" or self.next.typed == "[":
            token = self.take()
            if token.sort == "step":
                steps.append(str(token.value))
                continue
            index = as_value(self._nested(token))
            self._close(token, "]")
            if (
                root in _LOOKUPS
                and not (steps or computed_id)
                and (root == "players" or not isinstance(index.data, str))
            ):
                computed_id = index
            elif isinstance(index.data, str):
                steps.append(index.data)
            else:
                raise FormulaError(f"only an id after {', '.join(_LOOKUPS)} can be worked out", index.offset)
        if computed_id:
            return mapping(at, {_LOOKUPS[root]: computed_id, "get": Node(".".join(steps or ["id"]), at)})
        if not steps and root not in (*_WORDS, GROUND):
            raise FormulaError(_unknown_word(root), at)
        if not steps:
            return Reference(root, Node(root, at))
        path = ".".join([root, *steps])
        if root in ("zones", "points") and len(steps) == 1:
            return Reference(path, mapping(at, {root.removesuffix("s"): Node(steps[0], at)}))
        return mapping(at, {"ref": Node(path, at)})

    def _close(self, opener: Token, closer: str) -> None:
        if self.next.sort == "end" or self.next.typed in {")", "]"} - {closer}:
            raise FormulaError(f"this {opener.shown} is never closed", opener.offset)
        if self.next.typed != closer:
            raise self._missing_operator()
        self.take()

    def _missing_operator(self) -> FormulaError:
        token = self.next
        hint = suggestion(token.typed, ("and", "or")) if token.sort == "word" else ""
        if token.typed in ("=", "is"):
            hint = "; to compare, write =="
        elif token.typed == ",":
            hint = "; a decimal number has a point, and tests are joined with and"
        return FormulaError(f"expected an operator here, not {token.shown}{hint}", token.offset)


def _unknown_word(word: str) -> str:
    if word in FUNCTIONS:
        return f"{word} is a function; write {FUNCTIONS[word].signature(word)}"
    if word in _PATH_STARTS:
        return f"the path {quoted(word)} is not complete; go on with a dot"
    meant = {"none": "null", "nil": "null", "yes": "true", "no": "false"}.get(word.lower(), word)
    hint = suggestion(meant, [*_CONSTANTS, "not", "same", "other"]) if len(word) < 6 else ""
    return f"no value called {quoted(word)}" + (
        hint or f"; for a player's state write same.state.{word[:40]}, and for text write '{word[:40]}'"
    )
