"""Formats a closed table's ledger as a code block whose columns fit a phone's width."""

import unicodedata
from collections.abc import Sequence

from bot.ui.markdown import BIDI_ISOLATE_END, BIDI_ISOLATE_START, PHONE_LINE_LENGTH, TROPHY, format_code_block
from game.table.game_format import LedgerRow
from game.text import Text, format_signed, join_with_dots

_PREFERRED_WIDTH = 29  # a code block's font is wider, so longer lines can wrap or scroll
_MIN_NAME_WIDTH = 8
_NAME_SUFFIX_LENGTH = 3  # kept after the ellipsis, as similar names often differ at the end
# The two isolate marks are added again after truncation.
_NAME_REPLACEMENTS = str.maketrans({TROPHY: None, BIDI_ISOLATE_START: None, BIDI_ISOLATE_END: None})


def format_ledger(rows: Sequence[LedgerRow]) -> str:
    """Return a code block with a header and a line for each of `rows`, or "" if there are none.

    If the amounts leave too little width for names, the cash-out column is omitted, and then the buy-in column.
    """
    if not rows:
        return ""
    columns = [_align_column(Text("Net"), [format_signed(row.net) for row in rows])]
    if any(row.bought_in for row in rows):
        columns[:0] = [
            _align_column(Text("In"), [join_with_dots(row.bought_in) for row in rows]),
            _align_column(Text("Out"), [join_with_dots(row.cashed_out) for row in rows]),
        ]
    while (amounts_width := sum(len(column[0]) for column in columns)) > PHONE_LINE_LENGTH - _MIN_NAME_WIDTH:
        del columns[-2]
    max_width = max(_MIN_NAME_WIDTH, _PREFERRED_WIDTH - amounts_width)
    names = ["", *(_truncate_name(row.name, max_width) for row in rows)]
    name_width = max(map(_measure_width, names))
    padded_names = (name + " " * (name_width - _measure_width(name)) for name in names)
    return format_code_block(map("".join, zip(padded_names, *columns, strict=True)))


def _align_column(header: Text, amounts: Sequence[Text]) -> list[str]:
    cells = [*map(str, (header, *amounts))]
    width = 1 + max(map(len, cells))
    return [cell.rjust(width) for cell in cells]


def _truncate_name(name: str, max_width: int) -> str:
    text = name.translate(_NAME_REPLACEMENTS)
    if _measure_width(text) > max_width:
        prefix, suffix = text[:-_NAME_SUFFIX_LENGTH], text[-_NAME_SUFFIX_LENGTH:]
        while _measure_width(text := f"{prefix}…{suffix}") > max_width:
            prefix = prefix[:-1]
    return f"{BIDI_ISOLATE_START}{text}{BIDI_ISOLATE_END}" if BIDI_ISOLATE_START in name else text


def _measure_width(text: str) -> int:
    """Return the number of monospace cells of `text`: two for a wide character, and none for a combining mark."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )
