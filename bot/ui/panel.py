"""Builds a player's private messages: the poker panel, with its cards and pre-actions, and the cards message.

A panel's row starts with More, so that button never moves. Call and Post are always third, and Rebuy follows an all-in,
when the row has only More. A button that costs chips therefore does not take the position of a free one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from bot.ui import custom_ids
from bot.ui.custom_ids import PanelCustomId
from bot.ui.images import render_cards_png
from bot.ui.markdown import escape_markdown
from bot.ui.payload import FilePayload, MessagePayload, build_button_rows, build_text_display
from game import labels
from game.card import Card, Suit, format_cards
from game.engine.table_state import TableState
from game.modes.poker.cash import POST, REBUY
from game.modes.poker.round import CALL, FOLD
from game.modes.poker.snapshot import PokerSeat, PokerSnapshot
from game.player import Player
from game.text import EMPTY_TEXT, Text, join_text, join_with_dots
from game.views.hand_log import format_best_hand
from game.views.models import ButtonSpec, PrivateView, TableView
from game.views.poker import format_call_label

DMS_CLOSED_TEXT = Text(
    "I cannot DM you, but you are still in: press **{my_cards}** on the table, or use /cards.",
    my_cards=labels.MY_CARDS,
)
_IMAGE_FILENAME = "cards.png"
_SUIT_NAMES = frozendict(
    {
        Suit.CLUBS: Text("Clubs"),
        Suit.SPADES: Text("Spades"),
        Suit.DIAMONDS: Text("Diamonds"),
        Suit.HEARTS: Text("Hearts"),
    }
)
_MAX_ROW_SIZE = 3
_MAX_HEADING_CARD_COUNT = 2  # an Omaha hand and its description are too wide for one line
_BETTING_EVENT_KINDS = "check", "call", "bet", "raise"
_MORE_BUTTON = ButtonSpec(custom_ids.OPEN_MENU, Text("More"))
_LESS_BUTTON = ButtonSpec(custom_ids.CLOSE_MENU, Text("Less"))
_CHECK_FOLD_BUTTON = ButtonSpec(FOLD, Text("Check/Fold"))
_BACK_BUTTON = ButtonSpec(custom_ids.BACK, Text("I'm back"), style="success")
_SIT_OUT_BUTTON = ButtonSpec(custom_ids.SIT_OUT, Text("Sit out"))
_REBUY_BUTTON = ButtonSpec(REBUY, Text("Rebuy"))
_HINT_BUTTON = ButtonSpec(custom_ids.HINT, Text("Hint"), style="primary")
_WAIT_BUTTON = ButtonSpec(custom_ids.WAIT_FOR_BLIND, Text("Waiting for BB"), enabled=False)
_STOP_DMS_BUTTON = ButtonSpec(custom_ids.STOP_DMS, Text("Stop DMs"), row=2)
_START_DMS_BUTTON = ButtonSpec(custom_ids.START_DMS, Text("Start DMs"), row=2)


@dataclass(frozen=True, slots=True)
class PanelView:
    """The content of one player's panel. It holds hole cards, so only that player may see it."""

    round_number: int
    board_size: int  # with `round_number`, identifies the street that the pre-actions apply to
    hole_cards: tuple[Card, ...]
    best_hand_text: Text
    status_text: Text
    buttons: tuple[ButtonSpec, ...]
    menu_buttons: tuple[ButtonSpec, ...]  # those behind More, except the DM setting
    is_dealt_in: bool
    is_actor: bool
    has_folded: bool
    is_menu_open: bool = False

    def differs_from(self, displayed: PanelView) -> bool:
        """Return whether a message that shows `displayed` must be edited to show this view."""
        if (self.hole_cards, self.best_hand_text, self.status_text) != (
            displayed.hole_cards,
            displayed.best_hand_text,
            displayed.status_text,
        ):
            return True
        if self.has_folded and self.buttons == (_MORE_BUTTON,):  # a queued fold keeps its checkmark once it is applied
            return displayed.buttons not in (self.buttons, (_MORE_BUTTON, _build_queued_button(_CHECK_FOLD_BUTTON)))
        is_same_street = (self.round_number, self.board_size) == (displayed.round_number, displayed.board_size)
        has_pre_actions = any(button.move in (FOLD, CALL) for button in self.buttons)
        return self.buttons != displayed.buttons or (has_pre_actions and not is_same_street)


def has_panels(table: TableState) -> bool:
    return _get_poker_hand(table) is not None


def build_panel_views(table: TableState) -> dict[int, PanelView]:
    """Return each human player's panel by id. Empty unless `table` is open and has dealt a poker hand."""
    if (hand := _get_poker_hand(table)) is None:
        return {}
    return {player.id: _build_panel_view(table, hand, player) for player in table.seats.human_players}


def _get_poker_hand(table: TableState) -> PokerSnapshot | None:
    hand = table.round.get_snapshot() if table.round else table.last_result and table.last_result.round
    return hand if isinstance(hand, PokerSnapshot) and not table.is_closed else None


def open_menu(view: PanelView, *, dms_enabled: bool) -> PanelView:
    """Return `view` with the buttons behind More in place of its row. The first column costs no chips."""
    dm_button = _STOP_DMS_BUTTON if dms_enabled else _START_DMS_BUTTON
    return replace(view, buttons=(_LESS_BUTTON, dm_button, *view.menu_buttons), is_menu_open=True)


def _build_panel_view(table: TableState, hand: PokerSnapshot, player: Player) -> PanelView:
    seat = hand.get_seat(player.id) if player.cards else None
    actor = None if hand.actor_seat is None else hand.seats[hand.actor_seat]
    is_actor = seat is not None and seat is actor
    if not (seat and seat.stack and actor) or seat.has_folded or player.is_away:
        buttons = _build_seat_buttons(table, player)
    elif is_actor:  # the moves are on the table message
        buttons = [_HINT_BUTTON] if table.is_practice else []
    else:
        buttons = _build_pre_action_buttons(hand, seat, player)
    board = hand.board[: _count_board_cards_seen(hand, seat)] if seat else ()
    return PanelView(
        table.round_number,
        len(hand.board),
        tuple(player.cards),
        format_best_hand(hand, seat.hole_cards, board) if seat else EMPTY_TEXT,
        _format_player_status(table, player),
        (_MORE_BUTTON, *buttons)[:_MAX_ROW_SIZE],
        tuple(_build_menu_buttons(table, player)),
        is_dealt_in=bool(seat) and not player.is_away,
        is_actor=is_actor,
        has_folded=bool(seat and seat.has_folded),
    )


def _build_pre_action_buttons(hand: PokerSnapshot, seat: PokerSeat, player: Player) -> list[ButtonSpec]:
    call_amount = min(hand.current_bet - seat.bet, seat.stack)
    queued_move = player.pre_action.move if player.pre_action else None
    buttons = [_CHECK_FOLD_BUTTON]
    # After a queued fold the price is irrelevant, and a player who has acted cannot check again on that street.
    if queued_move == CALL or (queued_move != FOLD if call_amount else not _has_acted_on_street(hand, seat)):
        buttons.append(ButtonSpec(CALL, format_call_label(call_amount, seat.stack), call_amount))
    return [_build_queued_button(button) if button.move == queued_move else button for button in buttons]


def _build_seat_buttons(table: TableState, player: Player) -> list[ButtonSpec]:
    """Return the buttons that a player with no move in this round needs to be dealt into the next."""
    buttons = []
    is_in_round = table.round is not None and table.round.is_in_round(player.id)
    if player.must_accept_stakes:
        buttons.append(_build_accept_button(table))
    elif not player.chips and not is_in_round and REBUY in table.game_format.moves:
        buttons.append(replace(_REBUY_BUTTON, style="success"))
    if player.is_away or player.will_sit_out:
        buttons.append(_BACK_BUTTON)
    elif player in table.game_format.get_players_awaiting_blind(table.seats):
        big_blind = table.game_format.get_stakes_snapshot().big_blind
        buttons += [_WAIT_BUTTON, ButtonSpec(POST, Text("Post {n}", n=big_blind))]
    return buttons


def _build_menu_buttons(table: TableState, player: Player) -> Iterator[ButtonSpec]:
    yield _BACK_BUTTON if player.is_away or player.will_sit_out else _SIT_OUT_BUTTON
    if REBUY in table.game_format.moves:
        is_queued = player.queued_rebuy is not None
        yield _build_selected_button(custom_ids.CANCEL_REBUY, _REBUY_BUTTON.label) if is_queued else _REBUY_BUTTON
    yield from _build_show_buttons(table, player)
    yield from _build_house_rule_buttons(table, player)
    if player.must_accept_stakes:
        yield replace(_build_accept_button(table), row=3)


def _build_show_buttons(table: TableState, player: Player) -> Iterator[ButtonSpec]:
    round_number = table.round_number
    showable_rounds = [hand.round_number for hand in table.unshown_hands if hand.player_id == player.id]
    if player.will_show and table.round:
        yield _build_selected_button(custom_ids.SHOW, Text("Show"), round_number, row=1)
    elif round_number in showable_rounds or (player.cards and table.round):
        yield ButtonSpec(custom_ids.SHOW, Text("Show"), round_number, row=1)
    if round_number - 1 in showable_rounds:
        yield ButtonSpec(custom_ids.SHOW, Text("Show last hand"), round_number - 1, row=1)


def _build_house_rule_buttons(table: TableState, player: Player) -> Iterator[ButtonSpec]:
    """Yield the opt-in toggles. A toggle's amount is the value that it sets, so a stale one cannot undo a click."""
    if (rules := table.game_format.get_house_rules()) is None:
        return
    can_skip_bomb_pots = rules.is_bomb_pot_called or player.skips_bomb_pots
    for is_offered, move, label, is_selected, row in (
        (rules.allows_run_twice, custom_ids.RUN_TWICE, Text("Run it twice"), player.runs_it_twice, 2),
        (rules.allows_straddle, custom_ids.STRADDLE, Text("Straddle"), player.straddles, 2),
        (can_skip_bomb_pots, custom_ids.SKIP_BOMB_POTS, Text("Skip bomb pots"), player.skips_bomb_pots, 3),
    ):
        if is_offered:
            yield _build_selected_button(move, label, 0, row) if is_selected else ButtonSpec(move, label, 1, row=row)


def _build_accept_button(table: TableState) -> ButtonSpec:
    stakes_version = table.game_format.get_stakes_version()
    return ButtonSpec(custom_ids.ACCEPT_STAKES, Text("Accept the stakes"), stakes_version, style="success")


def _build_queued_button(button: ButtonSpec) -> ButtonSpec:
    return _build_selected_button(custom_ids.CANCEL_PRE_ACTION, button.label)


def _build_selected_button(move: str, label: Text, amount: int = 0, row: int = 0) -> ButtonSpec:
    """Return a checkmarked button, whose `move` cancels the selection."""
    return ButtonSpec(move, Text("✓ {choice}", choice=label), amount, style="primary", row=row)


def _format_player_status(table: TableState, player: Player) -> Text:
    if player.is_away and table.game_format.seats_locked:
        return Text("You are away, so your hands are folded.")
    if player.is_away:
        return Text("You are sitting out.")
    if player.must_accept_stakes:
        return Text("Accept the new stakes to keep playing.")
    if player.will_sit_out:
        return Text("You will sit out next hand.")
    if not player.chips:
        return Text("You are out of chips.")
    return EMPTY_TEXT if player.cards else Text("You are not in this hand.")


def _has_acted_on_street(hand: PokerSnapshot, seat: PokerSeat) -> bool:
    street_events = takewhile(lambda event: event.kind != "board", reversed(hand.events))
    return any(event.kind in _BETTING_EVENT_KINDS and hand.seats[event.seat] is seat for event in street_events)


def _count_board_cards_seen(hand: PokerSnapshot, seat: PokerSeat) -> int:
    """Return the board size when `seat` folded, or the current size if it has not."""
    board_size = 0
    for event in hand.events:
        if event.kind == "fold" and hand.seats[event.seat] is seat:
            break
        if event.kind == "board":
            board_size = event.amount
    return board_size


def build_panel_custom_ids(table_id: int, view: PanelView) -> list[PanelCustomId]:
    return [PanelCustomId(table_id, view.round_number, view.board_size, b.move, b.amount) for b in view.buttons]


def build_panel_message(table_id: int, view: PanelView, reply_text: Text = EMPTY_TEXT) -> MessagePayload:
    """Return the panel: the cards and best hand, `reply_text` or else the status, and the buttons."""
    lines = [_format_cards_line(view)] if view.hole_cards else []
    if reply_text:
        first_line, *other_lines = escape_markdown(reply_text).split("\n")
        lines += [" ".join([f"**{first_line}**", *other_lines[:-1]]), *other_lines[-1:]]  # at most two lines
    elif view.status_text:
        lines.append(escape_markdown(view.status_text))
    rows = build_button_rows(build_panel_custom_ids(table_id, view), view.buttons)
    return MessagePayload(layout=(build_text_display("\n".join(lines)), *rows))


def _format_cards_line(view: PanelView) -> str:
    cards, best_hand = escape_markdown(format_cards(view.hole_cards)), escape_markdown(view.best_hand_text)
    separator = " " if len(view.hole_cards) <= _MAX_HEADING_CARD_COUNT else "\n"
    return f"### {cards}{separator}{best_hand[:1].upper()}{best_hand[1:]}".rstrip()


def build_cards_message(view: PrivateView, table_view: TableView, *, link: str = "") -> MessagePayload:
    """Return a private reply, or a DM with `link` to the table. The cards are first, so a notification shows them."""
    lines = [Text("Your cards: {cards}", cards=f"**{escape_markdown(format_cards(view.hole_cards))}**")]
    if link:
        link_text = Text("[Back to the table]({link})", link=f"<{link}>")
        lines.append(join_with_dots(escape_markdown(table_view.title), view.round_name, link_text))
    else:
        lines += [Text("Board: {cards}", cards=escape_markdown(format_cards(view.board)))] if view.board else []
        lines += [Text("You have: {hand}", hand=escape_markdown(view.best_hand_text))] if view.best_hand_text else []
    card_names = (Text("{rank} of {suit}", rank=card.symbol, suit=_SUIT_NAMES[card.suit]) for card in view.hole_cards)
    alt_text = str(Text("Your cards: {cards}", cards=join_text(", ", card_names)))
    image = FilePayload(_IMAGE_FILENAME, render_cards_png(view.hole_cards), alt_text)
    return MessagePayload(str(join_text("\n", lines)), files=(image,))
