"""Card orders and move sequences that several tests of the poker rules share."""

from tests.support.games import finish_round, play_moves

DRY_BOARD = "2c7d9h3sJc"  # improves no pair of Queens, Kings or Aces
BO_WINS_CARDS = f"AsAd KsKd QsQd {DRY_BOARD}"  # dealt to Bo, Cy and Ann in the first three-handed hand


def fold_until_hand_ends(game):
    """Fold for each actor in turn, then run the remaining dealer steps."""
    while game.actor:
        play_moves(game, "fold")
    finish_round(game)
