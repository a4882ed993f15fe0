"""Omaha, and a cash table's house rules and stakes, through commands and buttons."""

from tests.support.harness import get_buttons
from tests.support.table_actions import play_moves


async def test_omaha_with_all_house_rules_then_bomb_pot_and_stakes_change(harness, stack_deck):
    players = ann, bo, cy = harness.ann, harness.bo, harness.cy
    await harness.start_game(*players, mode="omaha", ante="2", buy_in="200", straddle=True, twice=True)
    assert "Pot-limit Omaha · 5/10 · ante 2" in harness.get_table_text()
    for member in players:
        await harness.click_panel_button(member, "Run it twice")
    assert "✓ Straddle" not in get_buttons(harness.get_panel(bo))
    await harness.click_panel_button(bo, "Straddle")
    await play_moves(harness, players, "Fold", "Fold")
    await harness.advance_time(8)
    assert "Bo straddles 20" in harness.get_table_text()

    assert "host" in (await harness.run_command(cy, "bombpot")).text
    assert "bomb pot" in (await harness.run_command(ann, "bombpot")).text
    await play_moves(harness, players, "Fold", "Fold")
    await harness.advance_time(12)
    assert "Bomb pot: everyone antes 20" in harness.get_table_text()

    assert "until they accept" in (await harness.run_command(ann, "stakes", blinds="10/20", game="holdem")).text
    while harness.get_game().actor:
        labels = [label for label in harness.get_button_labels() if label.startswith(("Call", "Pot", "All-in"))]
        await play_moves(harness, players, labels[-1])
    await harness.advance_time(8)
    assert "Second board: " in harness.get_table_text()
    assert "on the second board, " in harness.get_table_text()
    for member in players:
        if not harness.get_game().seats.require_player(member.id).chips:
            await harness.run_command(member, "rebuy")
    for member in (bo, cy):
        await harness.click_panel_button(member, "Accept the stakes")
    await harness.advance_time(15)
    assert "No-limit hold'em · 10/20" in harness.get_table_text()
    assert {len(player.cards) for player in harness.get_game().players if player.cards} == {2}

    [history] = (await harness.run_command(ann, "history")).messages
    pokerstars_export = harness.read_attachment(history.attachments[2]).decode()
    assert pokerstars_export.count("Omaha Pot Limit (5/10)") == 3
    for expected in ("Bo: posts straddle 20", "Cy: posts the ante 20", "run twice"):
        assert expected in pokerstars_export


async def test_omaha_tournament_deals_four_cards_and_exports_as_pot_limit(harness, moderator):
    members = harness.ann, harness.bo
    await harness.run_command(moderator, "tournament create", name="Four cards", start="in 5m", game="omaha")
    for member in members:
        await harness.click_button(member, "Register")
    await harness.advance_time(5 * 60 + 1)
    [thread] = harness.get_threads()
    while not harness.get_game(thread).actor:
        await harness.advance_time(10)
    assert [len(player.cards) for player in harness.get_game(thread).players] == [4, 4]
    await play_moves(harness, members, "Pot 60", "Fold", channel=thread)
    [history] = (await harness.run_command(harness.ann, "history")).messages
    assert "1000+0 Omaha Pot Limit - Level I (10/20)" in harness.read_attachment(history.attachments[2]).decode()
