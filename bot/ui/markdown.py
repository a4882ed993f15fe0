"""Discord markdown: escapes user input so that it cannot format, link or mention, and formats markup."""

import re
import unicodedata
from collections.abc import Iterable

from game.table.seats import normalize_name
from game.text import Text, format_list
from game.views.models import StatusLine

TROPHY = "🏆"  # reserved for the start of a result line
MAX_NAME_LENGTH = 32
PHONE_LINE_LENGTH, PHONE_SUBTEXT_LENGTH = 38, 44  # characters of normal and of small text in one line on a phone
_ZERO_WIDTH_SPACE = "\u200b"
_JOINERS = "\u200c\u200d"  # Persian words and some emoji need them
# A subdivision flag, such as Scotland's: a black flag, a region code in tag characters, and a cancel tag.
_FLAG_OR_CHARACTER_PATTERN = re.compile(r"\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f|.")
BIDI_ISOLATE_START, BIDI_ISOLATE_END = "\u2068", "\u2069"

# A suit with a variation selector is a member's text: `sanitize_name` adds one, and the game writes none.
_CARD = "(?:10|[2-9JQKA])[♣♠♦♥](?![\ufe0e\ufe0f])"
_TEXT_STYLE_SELECTOR = "\ufe0e"
_CARD_PATTERN = re.compile(_CARD)
_CARDS_PATTERN = re.compile(rf"(?<!\w){_CARD}(?: {_CARD})*")
_SUIT_PATTERN = re.compile("[♣♠♦♥]")
_SYMBOL_PATTERN = re.compile(r"[^\w ,·♣♠♦♥](?<!:(?= ))|_")  # a line without a match skips the slower patterns
_MARKUP_PATTERN = re.compile(r"[\\*_~`\[\]<]|\|(?=\|)|(?<=\|)\||^[#>+-]|:(?=[\w+-]+:)", re.MULTILINE)
_LIST_NUMBER_PATTERN = re.compile(r"^(\d+)\.(?= )", re.MULTILINE)
_MENTION_OR_LINK_PATTERN = re.compile(r"@|:(?=//)|(?<=[a-z])\.(?=[a-z]+/)", re.IGNORECASE)  # includes invites


def sanitize_name(name: str, fallback: str = "Player") -> str:
    """Return `name` for storage, or `fallback` if it is invisible.

    The result is one line that cannot reorder adjacent text, and that `escape_markdown` does not format as cards.
    """
    tokens = (
        token
        for token in _FLAG_OR_CHARACTER_PATTERN.findall(" ".join(name.split()))
        if token in _JOINERS or unicodedata.category(token[0]) not in ("Cc", "Cf", "Cs")
    )
    text = _CARD_PATTERN.sub(rf"\g<0>{_TEXT_STYLE_SELECTOR}", "".join(tokens).replace(TROPHY, ""))[:MAX_NAME_LENGTH]
    text = (text[:-1] if _CARD_PATTERN.search(text) else text).strip()  # truncation removed the last selector
    if not normalize_name(text):
        return fallback
    is_right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"{BIDI_ISOLATE_START}{text}{BIDI_ISOLATE_END}" if is_right_to_left else text


def format_code_block(lines: Iterable[str]) -> str:
    """Return `lines` as a code block that they cannot end or mention from. Each line keeps its display width."""
    # A backtick is the only markup that can end a code block, and Discord parses mentions even inside one.
    escaped_lines = (line.replace("`", "'").replace("@", f"@{_ZERO_WIDTH_SPACE}") for line in lines)
    return "\n".join(["```", *escaped_lines, "```"])


def escape_markdown(value: Text | str) -> str:
    """Escape `value` for literal display.

    Cards go in code spans, or Discord renders ♠ and ♣ as dark emoji. `card_emojis` replaces those spans at send time.
    """
    text = str(value)
    if _SYMBOL_PATTERN.search(text):
        escaped = _LIST_NUMBER_PATTERN.sub(r"\1\\.", _MARKUP_PATTERN.sub(r"\\\g<0>", text.replace(TROPHY, "")))
        text = _MENTION_OR_LINK_PATTERN.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", escaped)
    return _CARDS_PATTERN.sub(lambda match: f"`{match[0]}`", text) if _SUIT_PATTERN.search(text) else text


def format_countdown(timestamp: float) -> str:
    """Return the markup for a relative time such as `in 40 seconds`, which the Discord client keeps current."""
    return f"<t:{round(timestamp)}:R>"


def format_status_line(line: StatusLine) -> str:
    return escape_markdown(line.text) + (f" {format_countdown(line.deadline)}" if line.deadline else "")


def format_mentions(member_ids: Iterable[int]) -> str:
    return " ".join(f"<@{member_id}>" for member_id in member_ids)


def format_truncated_list(items: list[str] | list[int], max_count: int) -> Text:
    remainder = [Text("{n} more", n=len(items) - max_count)] if len(items) > max_count else []
    return format_list([*items[:max_count], *remainder])


def truncate_lines(max_length: int, lines: Iterable[str]) -> str:
    """Join as many whole `lines` as fit in `max_length`. The last line, usually a summary, is always kept."""
    *leading_lines, last_line = list(lines) or [""]
    dropped_count = 0
    text = "\n".join([*leading_lines, last_line])
    while len(text) > max_length and leading_lines:
        leading_lines.pop()
        dropped_count += 1
        text = "\n".join([*leading_lines, str(Text("… and {n} more", n=dropped_count)), last_line])
    return text[:max_length]
