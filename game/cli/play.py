"""The terminal game: a demonstration round, and interactive play from the same views as in Discord."""

from collections.abc import Iterable

from game.card import Card, format_cards
from game.errors import Refusal
from game.modes.poker.round import FOLD, RAISE
from game.opponents import choose_move, validate_difficulty
from game.player import Player
from game.poker_game import PokerGame
from game.table.game_format import TableOptions
from game.text import Text
from game.views.models import DEAL, ButtonSpec, TableView, format_board_line, format_seat_details, parse_prompt_input
from game.views.snapshot import build_snapshot_view
from game.views.table import build_bet_buttons, build_rebuy_buttons

HUMAN_PLAYER_ID = 1
SECONDS_PER_MOVE = 8  # simulated time, which advances the tournament clock


def run_demo(mode: str, player_count: int) -> None:
    """Deal and print one round of a `mode` that has no decisions, street by street."""
    game = PokerGame([f"Player {number}" for number in range(1, player_count + 1)], mode)
    print("Shuffling the deck.")
    game.deal()
    print(f"Dealing {len(game.players[0].cards)} cards to each player.")
    for street in ("flop", "turn", "river"):
        previous_size = len(game.table_cards)
        game.advance()
        if new_cards := game.table_cards[previous_size:]:
            print(f"The {street}: {format_cards(new_cards)}")
        if game.round is None:
            break

    if game.table_cards:
        _print_cards("Table cards:", game.table_cards)
    for player in game.players:
        _print_cards(f"{player.name} has:", player.cards)
    view = game.get_public_view()
    print()
    for seat in view.seats:
        print(f"{seat.name}: {seat.hands[0].description}")
    print(f"🏆 {view.result}")


def _print_cards(heading: str, cards: Iterable[Card]) -> None:
    print(f"\n{heading}", *(card.long_name for card in cards), sep="\n")


def play_game(mode: str, computer_count: int, difficulty: str) -> None:
    """Play `mode` against `computer_count` computer players until the table closes or the user quits."""
    validate_difficulty(difficulty)
    game = PokerGame.from_options(mode, TableOptions())
    game.join(Player("Player 1", id=HUMAN_PLAYER_ID))
    for _ in range(computer_count):
        game.add_computer(difficulty)
    print(f"{game.get_public_view().title}. You are Player 1. Type a choice's number or name, or q to quit.")
    try:
        game.deal(HUMAN_PLAYER_ID)
        while not game.is_closed:
            game.timing.advance_time(game.timing.now + SECONDS_PER_MOVE)
            if game.actor and game.actor.is_computer:
                private_view = game.get_private_view(game.actor.id)
                game.act(game.actor.id, *choose_move(game.actor.difficulty, game.get_public_view(), private_view))
            elif game.round and game.round.actor_id != HUMAN_PLAYER_ID:
                game.handle_timeout()
            else:
                _print_state(game)
                _prompt_for_move(game)
        _print_result(game)
    except EOFError, KeyboardInterrupt:
        print()
        was_in_round = game.round is not None
        game.force_close()
        if was_in_round:
            _print_result(game)
    _print_table(game.get_public_view())


def _print_state(game: PokerGame) -> None:
    _print_table(game.get_public_view())
    private_view = game.get_private_view(HUMAN_PLAYER_ID)
    if game.round and private_view:
        print(f"Your cards: {format_cards(private_view.hole_cards)} ({private_view.best_hand_text})")
    if not game.is_practice:
        print(f"Bankroll: {game.bank.get_balance(HUMAN_PLAYER_ID):,}")


def _print_result(game: PokerGame) -> None:
    if game.last_result:
        _print_table(build_snapshot_view(game.last_result))


def _print_table(view: TableView) -> None:
    print(f"\n{view.title} · {view.stage}")
    if view.result:
        print(f"🏆 {view.result}")
    if board := format_board_line(view):
        print(board)
    for seat in view.seats:
        print(f"  {seat.name}: {format_seat_details(seat)}")
    for line in view.detail_lines:
        print(line)


def _prompt_for_move(game: PokerGame) -> None:
    """Read input until it is a legal move, and apply that move."""
    if game.round:
        buttons = _list_move_choices(game)
    else:
        buttons = [ButtonSpec(DEAL, Text("Deal")), *build_bet_buttons(game), *build_rebuy_buttons(game)]
    print("  ".join(f"[{number}] {button.label}" for number, button in enumerate(buttons, 1)))
    while True:
        try:
            move, amount = _parse_choice(buttons, input("> ").strip().lower())
            if move == DEAL:
                game.deal(HUMAN_PLAYER_ID)
            elif reply := game.act(HUMAN_PLAYER_ID, move, amount):
                print(reply)
        except Refusal as refusal:
            print(refusal)
        else:
            return


def _list_move_choices(game: PokerGame) -> list[ButtonSpec]:
    """Return the actor's buttons, with the moves that a touch screen omits: a needless fold, and a deep all-in."""
    legal_moves = {legal_move.move for legal_move in game.legal_moves()}
    buttons = [button for button in game.get_public_view().buttons if button.move in legal_moves]
    if FOLD in legal_moves and all(button.move != FOLD for button in buttons):
        buttons.insert(0, ButtonSpec(FOLD, Text("Fold")))
    if prompt := next((button.prompt for button in buttons if button.prompt), None):
        label, amount = prompt.presets[-1]
        if all(button.amount != amount for button in buttons):
            buttons.append(ButtonSpec(RAISE, label, amount))
    return buttons


def _parse_choice(buttons: list[ButtonSpec], text: str) -> tuple[str, int]:
    """Parse `2`, `call`, `c` or `raise 60` into a move and an amount. Empty `text` deals.

    Raises `EOFError` to quit, and `Refusal` if `text` matches none of `buttons`.
    """
    word, _, rest = text.partition(" ")
    rest = rest.removeprefix("to ").strip()
    if word in ("q", "quit", "exit"):
        raise EOFError
    if not word:
        matches = [button for button in buttons if button.move == DEAL]
    elif word.isdecimal():
        matches = [button for number, button in enumerate(buttons, 1) if word == str(number)]
    else:
        matches = [button for button in buttons if str(button.label).lower().startswith(word)]
        matches = matches or [button for button in buttons if button.move.startswith(word)]
    if not matches:
        raise Refusal("Type a choice's number or name, or q to quit.")
    button = next((button for button in matches if button.prompt and button.move == matches[0].move), matches[0])
    if (prompt := button.prompt) is None:
        label_words = str(button.label).replace(",", "").split()
        if rest[:1].isdecimal() and rest.replace(",", "") not in label_words:
            raise Refusal("That choice takes no amount; it is “{label}”.", label=button.label)
        return button.move, button.amount
    rest = rest or input(f"{prompt.title} ({prompt.min_amount:,} to {prompt.max_amount:,}): ")
    return button.move, parse_prompt_input(rest, prompt)
