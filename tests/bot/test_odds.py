"""The /odds command."""


async def test_odds_are_private_and_rate_limited(harness):
    for hands in ("AhKh QsQd", "A♥ K♥ vs Q♠ Q♦"):
        response = await harness.run_command(harness.ann, "odds", hands=hands)
        assert response.is_private
        assert response.text.splitlines()[1:] == ["A♥ K♥ 46.2%", "Q♠ Q♦ 53.8%"]
    assert "'\\*\\*x' is not a card" in (await harness.run_command(harness.ann, "odds", hands="**x")).text
    assert "A♥ K♥ 100.0%" in (await harness.run_command(harness.ann, "odds", hands="AhKh QsQd", board="Qh Jh 10h")).text
    assert "cooling down" in (await harness.run_command(harness.ann, "odds", hands="AhKh QsQd")).text
    await harness.advance_time(15)
    assert "46.2%" in (await harness.run_command(harness.ann, "odds", hands="AhKh QsQd")).text


async def test_odds_name_the_detected_variant(harness):
    omaha = await harness.run_command(harness.ann, "odds", hands="AsKdQd2c vs 8h8d5c6c", board="Ks 9s 7s 4s 3h")
    assert omaha.text.splitlines() == [
        "Omaha · equity on K♠ 9♠ 7♠ 4♠ 3♥:",
        "A♠ K♦ Q♦ 2♣ 0.0%",
        "8♥ 8♦ 5♣ 6♣ 100.0%",
    ]
    heading, *hands = (await harness.run_command(harness.ann, "odds", hands="AsKd Qd2c 8h8d 5c6c")).text.splitlines()
    assert heading == "Hold'em · preflop equity:"
    assert len(hands) == 4
