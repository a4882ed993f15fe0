"""The season points that a tournament awards."""

from collections import Counter
from enum import Enum, auto
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.tournament.icm import icm
from game.tournament.state import MIN_PLAYERS_FOR_TITLE, TournamentStatus
from game.tournament.tournament import Tournament


class SeasonResult(NamedTuple):
    player_id: int
    name: str
    place: int
    points: float
    is_win: bool


class NoPointsReason(Enum):
    PRACTICE = auto()
    UNOFFICIAL = auto()
    TOO_FEW_PLAYERS = auto()


def get_no_points_reason(tournament: Tournament) -> NoPointsReason | None:
    """Return why `tournament` awards no points, as far as its current state determines."""
    if tournament.is_practice:
        return NoPointsReason.PRACTICE
    if not tournament.config.is_official:
        return NoPointsReason.UNOFFICIAL
    if tournament.status is TournamentStatus.FINISHED and len(tournament.get_counted_places()) < MIN_PLAYERS_FOR_TITLE:
        return NoPointsReason.TOO_FEW_PLAYERS
    return None


def calculate_season_results(tournament: Tournament) -> list[SeasonResult]:
    """Return the results of a finished `tournament` that awards points. Players who never acted take no place."""
    if tournament.status is not TournamentStatus.FINISHED or get_no_points_reason(tournament):
        return []
    places = tournament.get_counted_places()
    points_by_place = [10 * sqrt(len(places) / place) for place in range(1, len(places) + 1)]
    tie_sizes = Counter(places.values())
    # Tied players share points; otherwise an ICM deal at equal stacks would give each the winner's points.
    points = {
        player_id: fmean(points_by_place[place - 1 : place - 1 + tie_sizes[place]])
        for player_id, place in places.items()
    }
    if not tournament.has_winner:  # otherwise the chip leader could end it early for first place's points
        stacks = {entrant.id: entrant.stack for entrant in tournament.remaining_players if entrant.id in places}
        points |= zip(stacks, icm(stacks.values(), points_by_place[: len(stacks)]), strict=True)
    return [
        SeasonResult(
            player_id,
            tournament.entrants[player_id].name,
            place,
            points[player_id] / tournament.entrants[player_id].entry_count,
            is_win=tournament.has_winner and place == 1,
        )
        for player_id, place in places.items()
    ]
