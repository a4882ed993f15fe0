"""Builds and plays tables and single poker rounds, without Discord."""

import random

from game import Player, PokerGame
from game.card import ALL_CARDS, Card, parse_cards
from game.modes.poker.round import PokerRound
from game.modes.poker.variants import deal_poker
from game.serialization import deserialize_table, serialize_table
from game.table.bank import Bank
from game.table.game_format import TableOptions
from game.table.round import Action, Participant, RoundSetup
from game.views import poker


class StackedShuffler:
    """Replaces `game.deck.SYSTEM_RNG`: a seeded shuffle that then moves the next queued cards to the top."""

    def __init__(self):
        self._queued_top_cards = []
        self._rng = random.Random(7)

    def queue_top_cards(self, *card_strings):
        self._queued_top_cards += map(parse_cards, card_strings)

    def shuffle(self, cards):
        self._rng.shuffle(cards)
        top_cards = self._queued_top_cards.pop(0) if self._queued_top_cards and isinstance(cards[0], Card) else []
        for card in top_cards:
            cards.remove(card)
        cards[:0] = top_cards


NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
ANN, BO, CY, DI, ED = range(1, 6)


def create_table(mode, player_count, stacks=(), **options):
    """Seat the first `player_count` of `NAMES`. Ann has the button, so hold'em deals to Bo first and Ann last."""
    game = PokerGame.from_options(mode, TableOptions(**options))
    for player_id, name in enumerate(NAMES[:player_count], 1):
        game.join(Player(name, id=player_id))
    for player, chips in zip(game.players, stacks, strict=False):
        set_stack(game, player, chips)
    return game


def set_stack(game, player, chips):
    player.chips = chips
    if game.tournament:
        game.tournament.entrants[player.id].stack = chips


def play_moves(game, moves):
    """Apply `moves`, such as "raise 30, call, fold", each as the current actor."""
    for move in moves.split(","):
        name, *amount = move.split()
        game.act(game.actor.id, name, *map(int, amount))


def finish_round(game):
    while game.round:
        game.advance()


def to_strings(texts):
    return tuple(map(str, texts))


def build_round_view(poker_round):
    """Return the public view of `poker_round`, which needs no table."""
    return poker.add_equities(poker.build_poker_view(poker_round.get_snapshot(), poker_round.get_legal_moves()))


def get_actor_buttons(game):
    """Return the buttons of the actor's legal moves."""
    legal_moves = {legal_move.move for legal_move in game.legal_moves()}
    return [button for button in game.get_public_view().buttons if button.move in legal_moves]


def get_actor_labels(game):
    return [str(button.label) for button in get_actor_buttons(game)]


def get_stacks(game):
    return [player.chips for player in game.players]


def round_trip(game):
    """Return `game` after serialization and deserialization, with a copy of its bank."""
    bank = game.bankrolls
    restored = deserialize_table(serialize_table(game), Bank(bank._load_balance))
    for entry in bank.ledger_entries:
        restored.bankrolls.credit(*entry)
    restored.bankrolls.stats_deltas, restored.finished_hands = bank.stats_deltas, game.finished_hands
    return restored


def choose_random_move(game, rng):
    """Return a random legal `(move, amount)` from the actor's buttons."""
    button = rng.choice(get_actor_buttons(game))
    prompt = button.prompt
    if prompt and prompt.presets and rng.random() < 0.5:
        return button.move, prompt.presets[-1].amount  # the maximum, which may have no button
    return button.move, rng.randint(prompt.min_amount, prompt.max_amount) if prompt else button.amount


def create_hand(stacks, blinds, moves="", cards="", antes=(), variant="holdem"):
    """Deal a `PokerRound` with `cards` on top and apply `moves`. Seat 1 is left of the button, as in PHH."""
    top_cards = parse_cards(cards)
    deck = (*top_cards, *(card for card in ALL_CARDS if card not in top_cards))
    participants = tuple(Participant(seat, f"p{seat}", chips) for seat, chips in enumerate(stacks, 1))
    posted_blinds = blinds[::-1] if len(stacks) == 2 else (*blinds, *[0] * (len(stacks) - len(blinds)))
    poker_round = PokerRound(
        deal_poker(RoundSetup(participants, posted_blinds, antes, min_bet=blinds[1]), deck, variant)
    )
    for name, *amount in map(str.split, filter(None, moves.split(","))):
        poker_round.apply_action(Action(poker_round.actor_id, name, *map(int, amount)))
    return poker_round


def get_actor_raise_range(poker_round):
    return poker_round.betting.get_raise_range(poker_round.betting.actor_seat)
