"""The server's own text in other languages: marking it, its PO catalogs, and choosing a reader's language."""

from wage.i18n.catalogs import ENGLISH, languages, negotiate
from wage.i18n.encoding import as_builtins, as_english, in_english, translate_all, translator
from wage.i18n.translatable import Translatable, joined, listed, load_language, tr, translate, trc, trn

__all__ = [
    "ENGLISH",
    "Translatable",
    "as_builtins",
    "as_english",
    "in_english",
    "joined",
    "languages",
    "listed",
    "load_language",
    "negotiate",
    "tr",
    "translate",
    "translate_all",
    "translator",
    "trc",
    "trn",
]
