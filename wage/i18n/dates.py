"""The names of weekdays and months, as texts that can be stored and translated like any other."""

from datetime import date

from wage.i18n.translatable import tr, trc

_WEEKDAYS = (
    tr("Monday"),
    tr("Tuesday"),
    tr("Wednesday"),
    tr("Thursday"),
    tr("Friday"),
    tr("Saturday"),
    tr("Sunday"),
)
_MONTHS = (
    trc("in a date", "January"),
    trc("in a date", "February"),
    trc("in a date", "March"),
    trc("in a date", "April"),
    trc("in a date", "May"),
    trc("in a date", "June"),
    trc("in a date", "July"),
    trc("in a date", "August"),
    trc("in a date", "September"),
    trc("in a date", "October"),
    trc("in a date", "November"),
    trc("in a date", "December"),
)


def weekday_name(day: date) -> str:
    return _WEEKDAYS[day.weekday()]


def month_name(day: date) -> str:
    return _MONTHS[day.month - 1]
