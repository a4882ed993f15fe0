"""Formats private replies about a player's chips, seat and tournament standing."""

from game import labels
from game.engine.table_state import TableState
from game.table.bank import Bank
from game.text import EMPTY_TEXT, Text, format_ordinal, join_sentences
from game.tournament.season_points import get_no_points_reason
from game.tournament.seating import Entrant
from game.tournament.state import TournamentStatus
from game.tournament.tournament import Tournament


def format_bankroll_change(bank: Bank, player_id: int) -> Text:
    """Describe the net of the ledger entries for `player_id` in `bank`. Empty if it is 0."""
    net_change = sum(entry.amount for entry in bank.ledger_entries if entry.player_id == player_id)
    if not net_change:
        return EMPTY_TEXT
    balance = bank.get_balance(player_id)
    if net_change > 0:
        return Text("{n} went to your bankroll, which now has {balance}.", n=net_change, balance=balance)
    return Text("{n} came from your bankroll, which now has {balance}.", n=-net_change, balance=balance)


def format_seat_cost(table: TableState, host_id: int) -> Text:
    """Describe the host's bankroll change, or the fallback to practice if their bankroll is too small."""
    if not table.is_practice or any(player.is_computer for player in table.players):
        return format_bankroll_change(table.bankrolls, host_id)
    return Text(
        "Your bankroll is below the buy-in, so this is a practice table: press {add_bot}. For chips, use /daily.",
        add_bot=labels.ADD_BOT,
    )


def format_waitlist_reply(table: TableState, position: int) -> Text:
    return Text(
        "All {n} seats are taken; you are {place} on the waiting list, and I will ping you when a seat opens.",
        n=table.mode.max_seats,
        place=format_ordinal(position),
    )


def format_leave_reply(table: TableState, player_id: int) -> Text:
    """Say what happens to the chips of a player who just left, if they had any."""
    reply, is_in_round = EMPTY_TEXT, table.round is not None and table.round.is_in_round(player_id)
    if table.tournament is None:
        if is_in_round and player_id in table.get_escrow():
            reply = Text("You leave after this round, and your chips then go to your bankroll.")
    elif (entrant := table.tournament.entrants.get(player_id)) and not entrant.is_active:
        reply = format_elimination(table.tournament, entrant)
    elif is_in_round:
        reply = Text("You give up your tournament chips when this hand ends; use /join before then to stay in.")
    elif table.round:
        reply = Text("You gave up your tournament chips; your finishing place is set when this hand ends.")
    return join_sentences(reply, format_bankroll_change(table.bankrolls, player_id))


def format_player_standing(tournament: Tournament, player_id: int) -> Text:
    entrant = tournament.entrants.get(player_id)
    if entrant is None:
        return Text("You are not in this tournament.")
    if tournament.status is TournamentStatus.REGISTERING:
        return Text("You are registered.")
    if not entrant.is_active:
        return format_elimination(tournament, entrant)
    players = tournament.remaining_players
    rank = format_ordinal(1 + sum(other.stack > entrant.stack for other in players))
    return Text("You are {rank} of {n}, with {chips}.", rank=rank, n=len(players), chips=entrant.stack)


def format_elimination(tournament: Tournament, entrant: Entrant) -> Text:
    """Tell an eliminated `entrant` their place, which is provisional during late registration."""
    if finish := tournament.placements.find_finish(entrant.id):
        if finish.prize and not tournament.is_practice:
            return Text("You finish {place}, and win {n}.", place=format_ordinal(finish.place), n=finish.prize)
        return Text("You are out of the tournament, in {place} place.", place=format_ordinal(finish.place))
    if tournament.status is not TournamentStatus.LATE_REGISTRATION:
        return Text("You are out; your finishing place is set when the other tables finish this hand.")
    eliminations = tournament.placements.pending_eliminations
    [elimination] = [other for other in eliminations if other.player_id == entrant.id]
    better_count = sum(other[:3] > elimination[:3] for other in eliminations)  # the first three fields set the order
    place = len(tournament.remaining_players) + 1 + better_count
    return Text("You are out, in {place} place so far.", place=format_ordinal(place))


def format_early_end_points_notice(tournament: Tournament, season_name: str | None) -> Text:
    if season_name is None or get_no_points_reason(tournament):
        return EMPTY_TEXT
    return Text(
        "The remaining players split the points for {season} by ICM; /season strike removes a "
        "tournament from the season.",
        season=season_name,
    )
