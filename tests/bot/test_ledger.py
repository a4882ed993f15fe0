"""The ledger of a closed cash table."""

from tests.support.components import list_texts
from tests.support.table_actions import play_moves


async def test_name_in_the_ledger_is_not_a_mention(harness):
    players = harness.ann, harness.create_member("@here")
    await harness.start_game(*players, mode="holdem")
    await play_moves(harness, players, "Fold")
    await harness.run_command(harness.ann, "endgame")
    text = "\n".join(list_texts(harness.get_table_message().components, include_alt_text=False))
    assert "```" in text
    assert "@here" not in text
    assert "@\N{ZERO WIDTH SPACE}here" in text
