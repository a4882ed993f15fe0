"""/leaderboard, /stats and /history."""

import io

from PIL import Image

from game.cli import main

BO_WINS_DECK = "AsAd KsKd QsQd 2c7d9h3sJc"


async def play_hand_won_by_bo(harness, stack_deck):
    stack_deck(BO_WINS_DECK)
    await harness.start_game(harness.ann, harness.bo, harness.cy, mode="holdem")
    for member, label in ((harness.ann, "Fold"), (harness.bo, "All-in"), (harness.cy, "Call")):
        await harness.click_button(member, label)
    await harness.advance_time(6)
    await harness.run_command(harness.ann, "endgame")


async def test_leaderboard_counts_winnings_within_the_period_and_excludes_grants(harness, stack_deck, monkeypatch):
    monkeypatch.setattr("bot.runtime.retention.RETENTION_INTERVAL_SECONDS", 10**9)  # a month of retention runs is slow
    await play_hand_won_by_bo(harness, stack_deck)
    await harness.run_command(harness.create_member("Mod", is_manager=True), "grant", member=harness.cy, amount="1m")
    expected_rows = "1st Bo +1,000 · 1 hand\n2nd Ann ±0 · 1 hand\n3rd Cy −1,000 · 1 hand"
    for days, expected_periods in ((6, ["week", "month", "all"]), (1, ["month", "all"]), (23, ["all"])):
        await harness.advance_time(days * 86_400)
        texts = {
            period: (await harness.run_command(harness.ann, "leaderboard", period=period)).text
            for period in ("week", "month", "all")
        }
        assert [period for period, text in texts.items() if expected_rows in text] == expected_periods


async def test_stats_show_results_play_style_and_a_chart(harness, stack_deck):
    await play_hand_won_by_bo(harness, stack_deck)
    response = await harness.run_command(harness.ann, "stats", member=harness.bo)
    assert response.text.splitlines() == [
        "Stats for Bo",
        "Poker",
        "Net: +1,000",
        "Hands: 1, won 1",
        "Preflop: VPIP 100%, PFR 100%",
        "Showdowns won: 1 of 1",
        "Biggest pot: 2,000",
        "Best hand shown: pair of Aces",
        "Cash games: +10,000.0 big blinds per 100 hands, over 1 hand",
        "Tournaments: 0",
    ]
    [chart] = response.messages[0].attachments
    assert Image.open(io.BytesIO(harness.read_attachment(chart))).width == 900
    assert "from ±0 to +1,000" in chart.description
    assert "Best hand shown: none yet" in (await harness.run_command(harness.ann, "stats")).text


async def test_history_is_private_replayable_and_omits_folded_cards(harness, stack_deck, tmp_path, capsys):
    assert "no hold'em or Omaha hand" in (await harness.run_command(harness.cy, "history")).text
    await play_hand_won_by_bo(harness, stack_deck)
    response = await harness.run_command(harness.cy, "history")
    assert response.is_private
    assert "K♠ K♦ · −1,000" in response.text
    hand_log, phh_text, pokerstars_text = (
        harness.read_attachment(file).decode() for file in response.messages[0].attachments
    )
    assert "Bo shows A♠ A♦: pair of Aces" in hand_log
    assert not any(card in hand_log + phh_text + pokerstars_text for card in ("Qs", "Qd", "Q♠", "Q♦"))
    (tmp_path / "hands.phhs").write_text(phh_text, encoding="utf-8")
    assert main(["replay", str(tmp_path / "hands.phhs")]) == 0
    assert capsys.readouterr().out == "1: 2000 0 1000\n"
