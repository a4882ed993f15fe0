"""A tournament's results message, which must list every place, and its lobby view."""

import pytest

from bot.locales import find_locale
from bot.ui.lobby import build_lobby_view
from bot.ui.tournament import build_results_message
from game import Player
from game.table.bank import Bank
from game.text import use_locale
from game.tournament.config import TournamentConfig
from game.tournament.schedule import ScheduledTournament
from game.tournament.state import TournamentEndReason
from game.tournament.tournament import Tournament
from tests.support.components import list_texts


@pytest.mark.parametrize(("entrant_count", "has_file"), [(9, False), (50, True), (200, True)])
def test_every_place_is_in_the_message_or_its_attachment(rng, entrant_count, has_file):
    tournament = Tournament(TournamentConfig(is_official=True))
    names = [f"{number:03} {'Langername ' * 3}"[:32] for number in range(entrant_count)]
    for player_id, name in enumerate(names, 1):
        tournament.register_player(Player(name, id=player_id), Bank())
        tournament.entrants[player_id].stack += player_id
        tournament.entrants[player_id].has_acted = True
        tournament.entrants[player_id].entry_count = 2
    tournament.start_play(Bank())
    tournament.begin_hand(1)
    tournament.record_hand_result(1, {}, (), Bank())
    tournament.request_end(TournamentEndReason.REQUESTED, Bank())
    with use_locale(find_locale("de")):
        payload = build_results_message(tournament, "Winter")
    description = "\n".join(list_texts(payload.layout, include_alt_text=False))
    files = [file.data.decode() for file in payload.files if file.filename == "results.txt"]
    assert bool(files) == has_file
    assert [name for name in names if name not in "".join([description, *files])] == []
    assert len(description) <= 4_000
    assert "nach ICM geteilt" in description


def test_late_registration_of_one_minute_uses_the_singular():
    view = build_lobby_view(ScheduledTournament(Tournament(TournamentConfig(late_minutes=1)), 1, "Ann"), None, {})
    assert any("for 1 minute." in section for section in view.sections)
