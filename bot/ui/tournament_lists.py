"""Builds a tournament's private, paginated lists: entrants, stacks, tables, knockouts and prizes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import batched
from operator import attrgetter

from bot.ui.markdown import escape_markdown, format_code_block, format_truncated_list
from bot.ui.payload import MessagePayload
from bot.ui.tournament_moves import ENTRANTS, KNOCKOUTS, PRIZES, STACKS, TABLES, build_sectioned_message
from game.text import EMPTY_TEXT, Text, TextArgument, format_ordinal, join_text, join_with_dots
from game.tournament.seating import Entrant
from game.tournament.state import Knockout
from game.tournament.tournament import Tournament
from game.views.models import ButtonSpec
from game.views.tournament import format_table_name

# A page must fit `MAX_LAYOUT_TEXT_LENGTH` even if escaping doubles the length of every name.
_ROWS_PER_PAGE, _ENTRANTS_PER_PAGE, _TABLES_PER_PAGE, _KNOCKOUTS_PER_PAGE = 20, 50, 5, 12
_MAX_ELIMINATOR_COUNT = 3
_TITLES = frozendict(
    {
        ENTRANTS: Text("Entrants"),
        STACKS: Text("Stacks"),
        TABLES: Text("Tables"),
        KNOCKOUTS: Text("Knockouts"),
        PRIZES: Text("Prizes"),
    }
)


def build_list_message(
    tournament_id: int,
    tournament: Tournament,
    thread_ids: Mapping[int, int],
    move: str,
    *,
    page_index: int,
    footer: str,
) -> MessagePayload:
    """Return a page of the list that `move` names, above the markdown `footer`. `page_index` is clamped."""
    pages = _format_pages(tournament, thread_ids, move) or [str(Text("None yet."))]
    page_index = min(page_index, len(pages) - 1)
    page_number = f"{page_index + 1}/{len(pages)}" if len(pages) > 1 else ""
    moves = [STACKS, TABLES, KNOCKOUTS] if tournament.is_running else [ENTRANTS]
    moves += [] if tournament.is_practice else [PRIZES]
    buttons = [ButtonSpec(other_move, _TITLES[other_move], row=1) for other_move in moves if other_move != move]
    if len(pages) > 1:  # a disabled button points at the current page, which keeps the two ids distinct
        previous_index, next_index = max(page_index - 1, 0), min(page_index + 1, len(pages) - 1)
        buttons.append(ButtonSpec(move, Text("Previous"), previous_index, enabled=previous_index != page_index))
        buttons.append(ButtonSpec(move, Text("Next"), next_index, enabled=next_index != page_index))
    page = f"**{join_with_dots(_TITLES[move], page_number)}**\n{pages[page_index]}"
    return build_sectioned_message(tournament_id, [page, footer], buttons)


def format_columns(rows: Iterable[Sequence[TextArgument]]) -> str:
    """Return `rows` as a code block, with every column but the last aligned right.

    Names belong in the last column: their display width is unknown, so they would misalign any column after them.
    """
    cell_rows = [[str(join_with_dots(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cell_rows, strict=True)]
    return format_code_block("  ".join([*map(str.rjust, row[:-1], widths), row[-1]]).rstrip() for row in cell_rows)


def format_table(
    tournament: Tournament, table_number: int, players: list[Entrant], thread_ids: Mapping[int, int], *, has_names: bool
) -> str:
    """Return a link to the table's thread, with the names of `players` in seat order or else their count."""
    thread_id = thread_ids.get(table_number)
    heading = f"<#{thread_id}>" if thread_id else f"**{format_table_name(tournament, table_number)}**"
    if not has_names or not players:
        return f"{heading} {Text('{n} player', '{n} players', n=len(players))}"
    names = join_text(", ", (player.name for player in sorted(players, key=attrgetter("seat"))))
    return f"{heading}\n{escape_markdown(names)}"


def format_knockout(tournament: Tournament, knockout: Knockout) -> str:
    name = tournament.entrants[knockout.player_id].name
    if not knockout.eliminator_ids:
        return escape_markdown(Text("{name} resigned", name=name))
    winners = format_truncated_list(tournament.get_eliminator_names(knockout), _MAX_ELIMINATOR_COUNT)
    return escape_markdown(Text("{winners} knocked out {name}", winners=winners, name=name))


def _format_pages(tournament: Tournament, thread_ids: Mapping[int, int], move: str) -> list[str]:
    if move == STACKS:
        return _format_stack_pages(tournament)
    if move == PRIZES:
        prizes = enumerate([] if tournament.is_practice else tournament.prizes, 1)
        rows = [(format_ordinal(place), prize, EMPTY_TEXT) for place, prize in prizes]
        return [format_columns(page) for page in batched(rows, _ROWS_PER_PAGE, strict=False)]
    if move == TABLES:
        groups = tournament.seating.group_by_table(tournament.remaining_players).items()
        tables = (format_table(tournament, number, players, thread_ids, has_names=True) for number, players in groups)
        return ["\n".join(page) for page in batched(tables, _TABLES_PER_PAGE, strict=False)]
    if move == KNOCKOUTS:
        lines = (format_knockout(tournament, knockout) for knockout in reversed(tournament.knockouts))
        return ["\n".join(page) for page in batched(lines, _KNOCKOUTS_PER_PAGE, strict=False)]
    names = (entrant.name for entrant in tournament.entrants.values())
    return [escape_markdown(join_text(", ", page)) for page in batched(names, _ENTRANTS_PER_PAGE, strict=False)]


def _format_stack_pages(tournament: Tournament) -> list[str]:
    """Return the remaining players by rank. Equal stacks share a rank."""
    players = sorted(tournament.remaining_players, key=lambda player: -player.stack)
    stacks = [player.stack for player in players]
    rows = [(stacks.index(player.stack) + 1, player.stack, player.name) for player in players]
    note = f"-# {Text('As of the last finished hand.')}"
    return [f"{format_columns(page)}\n{note}" for page in batched(rows, _ROWS_PER_PAGE, strict=False)]
