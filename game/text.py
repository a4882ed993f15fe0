"""Translatable text, and the current locale in which it is rendered.

A `Text` is an English template and its arguments. No code parses or compares rendered text.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Final


@dataclass(frozen=True, slots=True)
class Locale:
    """The translations and number format of one language."""

    code: str = "en_US"
    translations: NullTranslations = field(default_factory=NullTranslations)
    thousands_separator: str = ","
    decimal_separator: str = "."
    guild_locale: Locale | None = None  # set in a member's locale: the locale of the channel's buttons

    def localize_number(self, english: str) -> str:
        """Replace the separators in an English number such as `1,500.5` with this locale's."""
        if self.thousands_separator == ",":
            return english
        return english.translate({ord(","): self.thousands_separator, ord("."): self.decimal_separator})


ENGLISH = Locale()
_current_locale = ContextVar("locale", default=ENGLISH)
get_locale = _current_locale.get


@contextmanager
def use_locale(locale: Locale) -> Iterator[None]:
    """Set the current task's locale. Tasks created meanwhile inherit it, so every sender must set its own."""
    with _current_locale.set(locale):
        yield


@dataclass(slots=True, init=False)
class Text:
    """A template and its arguments. `str()` renders it in the current locale.

    `str(Text("{name} wins {chips}", name="Ann", chips=1200))` is `Ann wins 1,200`. A template is always a string
    literal in the source. Names and other user input are arguments.
    """

    # `Final` instead of `frozen=True`, which triples construction time: each move creates hundreds of instances.
    template: Final[str]
    plural: Final[str]  # the template used when the argument `n` is not 1
    arguments: Final[Mapping[str, TextArgument]]

    def __init__(self, template: str, plural: str = "", /, **arguments: TextArgument) -> None:
        self.template, self.plural, self.arguments = template, plural, arguments

    def __str__(self) -> str:
        translations = get_locale().translations
        if not self.arguments:
            return self.template and translations.gettext(self.template)
        if self.plural:
            count = self.arguments["n"]  # a non-integer takes the plural form
            template = translations.ngettext(self.template, self.plural, abs(count) if type(count) is int else 2)
        else:
            template = translations.gettext(self.template)
        return template.format_map({name: _render_argument(value) for name, value in self.arguments.items()})

    def __hash__(self) -> int:
        return hash((self.template, *self.arguments.values()))

    def __bool__(self) -> bool:
        return bool(self.template)


@dataclass(frozen=True, slots=True)
class FormattedNumber:
    """A number formatted in English, such as `63.5%`, whose separators are localized on rendering."""

    english: str

    def __str__(self) -> str:
        return get_locale().localize_number(self.english)


@dataclass(frozen=True, slots=True)
class ButtonLabel:
    """The label of a public button, rendered in the guild's locale regardless of the surrounding text."""

    text: Text

    def __str__(self) -> str:
        with use_locale(get_locale().guild_locale or get_locale()):
            return str(self.text)


TextArgument = Text | FormattedNumber | ButtonLabel | str | int
EMPTY_TEXT = Text("")


def _render_argument(argument: TextArgument) -> str:
    return get_locale().localize_number(f"{argument:,}") if type(argument) is int else str(argument)


@dataclass(slots=True, init=False)
class _JoinedText(Text):
    """A sequence of parts. `template` holds the separator, and is not translated."""

    parts: Final[tuple[TextArgument, ...]]

    def __init__(self, separator: str, parts: tuple[TextArgument, ...]) -> None:
        Text.__init__(self, separator)
        self.parts = parts

    def __str__(self) -> str:
        return self.template.join([_render_argument(part) for part in self.parts])

    def __hash__(self) -> int:
        return hash(self.parts)


def create_literal(text: str) -> Text:
    """Wrap `text` that is not translated: it is language-independent, or was stored by an earlier release."""
    return Text("{text}", text=text) if text else EMPTY_TEXT


def join_text(separator: str, parts: Iterable[TextArgument]) -> Text:
    """Join the non-empty `parts` with `separator`."""
    non_empty_parts = tuple([part for part in parts if part is not EMPTY_TEXT and (part or part == 0)])
    return _JoinedText(separator, non_empty_parts) if non_empty_parts else EMPTY_TEXT


def join_with_dots(*parts: TextArgument) -> Text:
    return join_text(" · ", parts)


def join_sentences(*parts: Text) -> Text:
    return join_text(" ", parts)


def format_list(parts: Iterable[TextArgument]) -> Text:
    """Format `parts` as `Ann`, `Ann and Bo` or `Ann, Bo and Cy`."""
    *others, last = list(parts) or [""]
    return Text("{others} and {last}", others=join_text(", ", others), last=last) if others else join_with_dots(last)


def format_alternatives(parts: Iterable[TextArgument]) -> Text:
    """Format `parts` as `Ann, Bo or Cy`."""
    *others, last = parts
    return Text("{others} or {last}", others=join_text(", ", others), last=last) if others else join_with_dots(last)


def get_input_aliases(aliases: Text) -> list[str]:
    """Split the comma-separated `aliases` into lowercase words, in both English and the current locale."""
    return f"{aliases.template}, {aliases}".lower().split(", ")


def format_signed(chips: int) -> Text:
    """Format `chips` as `+1,200`, `−15` or `±0`."""
    return Text("{sign}{chips}", sign="+" if chips > 0 else "−" if chips else "±", chips=abs(chips))


def format_percent(fraction: float, decimal_places: int = 0) -> Text:
    """Format `fraction` as `63%`. Only exactly 0 and 1 are shown as `0%` and `100%`."""
    step = 0.01 / 10**decimal_places
    prefix = ""
    if 0 < fraction < step:
        prefix, fraction = "<", step
    elif 1 - step < fraction < 1:
        prefix, fraction = ">", 1 - step
    return join_with_dots(FormattedNumber(f"{prefix}{fraction:.{decimal_places}%}"))


def format_ordinal(place: int) -> Text:
    """Format `place` as `1st`, `12th` or `22nd`."""
    forms = {1: Text("{n}st", n=place), 2: Text("{n}nd", n=place), 3: Text("{n}rd", n=place)}
    return forms.get(0 if place % 100 in (11, 12, 13) else place % 10, Text("{n}th", n=place))
