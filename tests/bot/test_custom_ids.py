"""The encoding of custom ids. Posted buttons outlive releases, so it must never change."""

import pytest

from bot.cogs import router
from bot.ui import custom_ids

RELEASED_IDS = {
    "pk:1456074443980800021:12:raise:300": custom_ids.TableCustomId(1456074443980800021, 12, "raise", 300),
    "pk:1:2:raise:ask": custom_ids.TableCustomId(1, 2, "raise", None),
    "pk:1:2:ask:0": custom_ids.TableCustomId(1, 2, "ask", 0),
    "pp:1:2:3:call:40": custom_ids.PanelCustomId(table_id=1, round_number=2, board_size=3, move="call", amount=40),
    "pe:1:register": custom_ids.TournamentCustomId(1, "register"),
    "pe:1:accept:10": custom_ids.TournamentCustomId(1, "accept", 10),
    "rp:1:2:next": custom_ids.ReplayCustomId(hand_id=1, step_index=2, move="next"),
    "ps:1:2": custom_ids.SeasonPageCustomId(season_id=1, page=2),
    "reset:1:2:3": custom_ids.ResetCustomId(reset_count=1, bankroll=2, requested_at=3),
    "check": custom_ids.SetupCheckCustomId(),
    "privacy": custom_ids.PrivacyNoticeCustomId(),
    "erase": custom_ids.EraseCustomId(),
}


@pytest.mark.parametrize(("custom_id", "decoded"), RELEASED_IDS.items())
def test_custom_id_round_trips_in_its_released_encoding(custom_id, decoded):
    assert decoded.custom_id == custom_id
    assert custom_ids.parse_custom_id(custom_id) == decoded


def test_every_custom_id_class_has_a_released_encoding_and_a_handler():
    id_classes = set(custom_ids.CustomId.__subclasses__())
    assert set(map(type, RELEASED_IDS.values())) == id_classes
    assert set(router._HANDLERS) == id_classes


@pytest.mark.parametrize(
    "custom_id", ["", "pk", "pk:1:2:call", "pk:1:2:call:-1", "pp:1:2:3:call:ask", "ps:٣:1", "erase:1", "px:1"]
)
def test_malformed_custom_id_parses_to_none(custom_id):
    assert custom_ids.parse_custom_id(custom_id) is None
