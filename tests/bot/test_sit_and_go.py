"""A sit-and-go, through its commands and buttons."""

BO_WINS_DECK = "AsAd KsKd QsQd 2c7d9h3sJc"


async def test_sit_and_go_raises_blinds_pays_the_winner_and_records_stats(harness, stack_deck):
    stack_deck(BO_WINS_DECK, "KsKd AsAd 2c7d9h3sJc")
    ann, bo, cy = harness.ann, harness.bo, harness.cy
    await harness.seat_members(ann, bo, cy, mode="tournament", speed="turbo", timer=300)
    assert "Prizes so far: 3,000" in harness.get_table_text()
    await harness.click_button(ann, "Deal")
    assert "level 1 · 10/20" in harness.get_table_text()
    assert "Blinds 10/20, then 15/30 <t:" in harness.get_table_text()
    await harness.advance_time(240)
    for member, label in ((ann, "Fold"), (bo, "All-in"), (cy, "Call")):
        await harness.click_button(member, label)
    await harness.advance_time(6)
    assert "Cy finishes 3rd" in harness.get_table_text()
    await harness.restart_bot()
    await harness.advance_time(6)
    assert "level 2 · 15/30" in harness.get_table_text()
    await harness.click_button(bo, "All-in")
    await harness.click_button(ann, "Call")
    await harness.advance_time(6)
    assert harness.get_table_text().endswith("🏆 Bo wins the tournament\n1st: Bo, 3,000\n2nd: Ann\n3rd: Cy")
    await harness.restart_bot()
    assert harness.get_balance(ann) == 9_000
    assert harness.get_balance(bo) == 12_000
    assert harness.get_balance(cy) == 9_000
    stats = (await harness.run_command(bo, "stats")).text
    assert "Net: +2,000" in stats
    assert stats.endswith("Tournaments: 1")


async def test_leaving_a_sit_and_go_reports_the_forfeit(harness, stack_deck):
    stack_deck(BO_WINS_DECK)
    await harness.start_game(harness.ann, harness.bo, harness.cy, mode="tournament")
    await harness.click_button(harness.ann, "All-in")
    assert "use /join before then to stay in" in (await harness.run_command(harness.ann, "leave")).text
    await harness.run_command(harness.ann, "join")
    await harness.click_button(harness.bo, "Fold")
    await harness.click_button(harness.cy, "Fold")
    assert "out of the tournament, in 3rd place" in (await harness.run_command(harness.cy, "leave")).text
