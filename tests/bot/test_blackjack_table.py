"""A blackjack table, played with buttons."""


async def test_round_with_changed_bet_settles_and_is_counted_separately_from_poker(harness, stack_deck):
    stack_deck("5cTs Ad 6h7s 6c Kd")
    ann, bo = harness.ann, harness.bo
    await harness.seat_members(ann, bo, mode="blackjack")
    response = await harness.submit_modal(ann, await harness.click_button(ann, "Change bet"), "25")
    assert "bets are even" in response.text
    await harness.submit_modal(ann, await harness.click_button(ann, "Change bet"), "100")
    assert "Bets: Ann 100 · Bo 10" in harness.get_table_text()
    await harness.click_button(bo, "Deal")
    assert harness.get_balance(ann) == 9_900
    assert harness.get_button_labels() == ["Insurance", "No insurance"]
    assert "Dealer: A♦ and one face down" in harness.get_table_text()
    for member, label in ((ann, "No insurance"), (bo, "Insurance"), (ann, "Double"), (bo, "Stand")):
        await harness.click_button(member, label)
    heading, alt_text, *lines = harness.get_table_text().splitlines()
    assert heading == "Round 1 · Result · Dealer: A♦ 6♣"
    assert "Dealer: A♦ 6♣ · soft 17. Ann: 5♣ 6♥ K♦ · 21, wins 200. Bo: 10♠ 7♠ · 17, push" in alt_text
    assert lines[0] == "🏆 Ann beats the dealer, who has 17 · 5♣ 6♥ K♦"
    assert lines[1:3] == ["Bo's insurance loses 5", "Net: Ann +200 · Bo −5"]
    await harness.advance_time(600)
    assert harness.get_balance(ann) == 10_200
    assert harness.get_balance(bo) == 9_995
    assert harness.get_dms(ann) == []

    assert "1st Ann +200" in (await harness.run_command(ann, "leaderboard", game="blackjack")).text
    assert "Nobody has played poker" in (await harness.run_command(ann, "leaderboard")).text
    assert "Blackjack\nNet: +200\nRounds: 1, won 1" in (await harness.run_command(ann, "stats")).text


async def test_split_hand_survives_a_restart(harness, stack_deck):
    stack_deck("8c Td 8h 7s Kc 3d Qh")
    await harness.start_game(harness.ann, mode="blackjack")
    await harness.click_button(harness.ann, "Split")
    await harness.click_button(harness.ann, "Stand")
    message_before_restart = harness.get_table_message()
    await harness.restart_bot()
    assert "Ann to act on 11 (hand 2 of 2)" in harness.get_table_text()
    assert "Ann: 8♣ K♣ · 18 · bet 10 | 8♥ 3♦ · 11 · bet 10" in harness.get_table_text()
    await harness.click_stale_button(harness.ann, message_before_restart, "Double")
    assert "Net: Ann +30" in harness.get_table_text()
    assert harness.get_balance(harness.ann) == 10_030
