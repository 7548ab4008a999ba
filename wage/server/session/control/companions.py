"""Those who share a player's phone, so that the host can count heads."""

from wage.engine.mechanics.roster import MAX_NAME_LENGTH
from wage.i18n import tr, trn
from wage.refusal import Refusal, RefusalCode
from wage.typed_text import has_controls, is_longer, one_line


def checked_companions(typed: list[str], limit: int) -> list[str]:
    """Without the blanks. Unlike a player's, a companion's name need not be the only one of its kind."""
    names = [name for text in typed if (name := one_line(text))]
    if len(names) > limit:
        raise Refusal(
            RefusalCode.TOO_MANY_COMPANIONS,
            trn(
                "At most {count} other can share a phone.", "At most {count} others can share a phone.", limit
            ),
            limit=limit,
        )
    for name in names:
        if is_longer(name, MAX_NAME_LENGTH):
            message = tr("A name can have at most {limit} characters.", limit=MAX_NAME_LENGTH)
            raise Refusal(RefusalCode.BAD_NAME, message, maxLength=MAX_NAME_LENGTH)
        if has_controls(name):
            raise Refusal(
                RefusalCode.BAD_NAME, tr("That name has invisible characters in it. Type it again.")
            )
    return names
