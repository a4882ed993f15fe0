"""The rules of `Tournament`. Hand results are passed directly to `record_hand_result`."""

import pytest

from game import Player, PokerGame
from game.errors import Refusal
from game.table.bank import Bank
from game.table.blinds import BlindPosition, BlindRotation
from game.tournament.config import TournamentConfig, calculate_big_blind
from game.tournament.payouts import calculate_prizes
from game.tournament.schedule import ScheduledTournament
from game.tournament.season_points import calculate_season_results
from game.tournament.state import BlockReason, TournamentEndReason, TournamentStatus
from game.tournament.tournament import Tournament

pytestmark = pytest.mark.usefixtures("rng")


def create_tournament(entrant_count, **config_fields):
    tournament = Tournament(TournamentConfig(**config_fields))
    for player_id in range(1, entrant_count + 1):
        tournament.register_player(Player(f"m{player_id}", id=player_id), Bank())
        tournament.entrants[player_id].has_acted = True
    return tournament


def start_tournament(entrant_count, **config_fields):
    tournament = create_tournament(entrant_count, **config_fields)
    tournament.start_play(Bank())
    return tournament


def get_players_at(tournament, table_number):
    return tournament.seating.group_by_table(tournament.remaining_players)[table_number]


def get_table_sizes(tournament):
    return [len(players) for players in tournament.seating.group_by_table(tournament.remaining_players).values()]


def get_distinct_block_reasons(tournament):
    return set(tournament.get_block_reasons().values())


def eliminate_players(tournament, table_number, count=1):
    """Record a hand in which the table's first player wins the stacks of its last `count` players. Return those."""
    tournament.begin_hand(table_number)
    winner, *opponents = get_players_at(tournament, table_number)
    losers = opponents[len(opponents) - count :]
    stacks = {winner.id: winner.stack + sum(loser.stack for loser in losers)} | {loser.id: 0 for loser in losers}
    tournament.record_hand_result(table_number, stacks, (), Bank())
    return losers


def eliminate_at_largest_table(tournament):
    table_number = max(tournament.seating.tables, key=lambda number: len(get_players_at(tournament, number)))
    eliminate_players(tournament, table_number)


def reduce_field_to(tournament, player_count):
    while len(tournament.remaining_players) > player_count:
        eliminate_at_largest_table(tournament)


def get_titles(bank):
    """Return the place (1, 2 or 3) that the statistics in `bank` credit to each player id."""
    place_counts = {
        delta.player_id: (delta.first_place_count, delta.second_place_count, delta.third_place_count)
        for delta in bank.stats_deltas
    }
    return {player_id: 1 + counts.index(1) for player_id, counts in place_counts.items() if any(counts)}


@pytest.mark.parametrize(("entrant_count", "expected_sizes"), [(9, [9]), (10, [5, 5]), (20, [7, 7, 6])])
def test_seat_draw_uses_minimum_table_count(entrant_count, expected_sizes):
    assert get_table_sizes(start_tournament(entrant_count)) == expected_sizes


def test_seat_draw_is_random():
    first_draw = [player.id for player in get_players_at(start_tournament(20), 1)]
    second_draw = [player.id for player in get_players_at(start_tournament(20), 1)]
    assert first_draw != second_draw


def test_rebalancing_moves_next_big_blind_to_free_seat_that_posts_it_first():
    tournament = start_tournament(27)
    tournament.seating.tables[1].blinds = BlindRotation(BlindPosition(3), BlindPosition(4))
    tournament.begin_hand(2)
    [moved_player] = [player for player in get_players_at(tournament, 1) if player.seat == 5]
    lower_seat, higher_seat = sorted(player.seat for player in get_players_at(tournament, 3)[-2:])
    tournament.seating.tables[3].blinds = BlindRotation(BlindPosition(lower_seat - 1), BlindPosition(lower_seat))
    eliminate_players(tournament, 3, 2)
    assert get_table_sizes(tournament) == [8, 9, 8]
    assert moved_player.table_number == 3
    assert moved_player.seat == higher_seat


def test_table_breaks_as_early_as_possible_and_final_table_waits_for_active_hands():
    tournament = start_tournament(19)
    eliminate_players(tournament, 1)
    assert get_table_sizes(tournament) == [9, 9]
    first_table, second_table = tournament.seating.tables
    tournament.begin_hand(second_table)
    eliminate_players(tournament, first_table, 8)
    tournament.resign_player(get_players_at(tournament, first_table)[0].id, Bank())
    assert tournament.get_block_reasons()[second_table] is BlockReason.FINAL_TABLE
    tournament.record_hand_result(second_table, {}, (), Bank())
    assert get_table_sizes(tournament) == [9]
    assert [table.is_final for table in tournament.seating.tables.values()] == [True]


def test_hand_for_hand_ranks_eliminations_across_tables_by_starting_stack():
    tournament = start_tournament(13, table_size=4)
    reduce_field_to(tournament, 5)
    first_table, second_table = tournament.seating.tables
    get_players_at(tournament, first_table)[-1].stack = 900
    get_players_at(tournament, second_table)[-1].stack = 400
    tournament.begin_hand(first_table)
    tournament.begin_hand(second_table)
    [larger_stack_player] = eliminate_players(tournament, first_table)
    assert tournament.placements.find_finish(larger_stack_player.id) is None
    [smaller_stack_player] = eliminate_players(tournament, second_table)
    larger_stack_finish = tournament.placements.find_finish(larger_stack_player.id)
    smaller_stack_finish = tournament.placements.find_finish(smaller_stack_player.id)
    assert larger_stack_finish.place == 4
    assert larger_stack_finish.prize == 1_300
    assert smaller_stack_finish.place == 5
    assert smaller_stack_finish.prize == 0


def test_hand_for_hand_blocks_table_until_other_table_has_played():
    tournament = start_tournament(13, table_size=4)
    reduce_field_to(tournament, 5)
    first_table, second_table = tournament.seating.tables
    tournament.begin_hand(first_table)
    tournament.record_hand_result(first_table, {}, (), Bank())
    assert tournament.get_block_reasons() == {first_table: BlockReason.HAND_FOR_HAND, second_table: None}


def test_late_entry_and_reentry_are_accepted_until_registration_closes():
    tournament = start_tournament(9, late_minutes=30, max_reentries=1)
    [entrant] = eliminate_players(tournament, 1)
    tournament.register_player(Player("reentry", id=entrant.id), Bank())
    tournament.register_player(Player("late", id=50), Bank())
    assert get_table_sizes(tournament) == [5, 5]
    assert tournament.entry_count == 11
    assert entrant.stack == 1_500
    tournament.resign_player(entrant.id, Bank())
    with pytest.raises(Refusal, match="no re-entries left"):
        tournament.register_player(Player("reentry", id=entrant.id), Bank())
    assert tournament.placements.finishes == []
    tournament.advance_time(1_800, Bank())
    assert tournament.placements.find_finish(entrant.id).place == 10
    assert tournament.placements.open_prizes[:4] == [5_500, 3_300, 2_200, 0]
    with pytest.raises(Refusal, match="has closed"):
        tournament.register_player(Player("too late", id=51), Bank())


def test_hourly_break_applies_only_with_multiple_tables():
    multi_table, single_table = start_tournament(12), start_tournament(9)
    for tournament in (multi_table, single_table):
        tournament.advance_time(55 * 60 + 60, Bank())
    assert get_distinct_block_reasons(multi_table) == {BlockReason.BREAK}
    assert multi_table.seconds_until_deadline == 240
    assert single_table.get_block_reasons() == {1: None}
    multi_table.advance_time(241, Bank())
    assert get_distinct_block_reasons(multi_table) == {None}
    assert multi_table.clock.play_seconds == 3_301


def test_tournament_ends_after_one_hour_with_all_players_away():
    tournament = start_tournament(12)
    for player in tournament.remaining_players[1:]:
        player.is_away = True
    assert get_distinct_block_reasons(tournament) == {None}
    tournament.remaining_players[0].is_away = True
    tournament.advance_time(3_599, Bank())
    assert get_distinct_block_reasons(tournament) == {BlockReason.ALL_AWAY}
    assert tournament.level == 1
    tournament.advance_time(1, Bank())
    assert tournament.status is TournamentStatus.FINISHED
    assert tournament.end_reason is TournamentEndReason.INACTIVITY


@pytest.mark.parametrize("starting_stack", [100, 1_500, 7_777, 1_000_000])
def test_big_blind_scales_with_starting_stack_and_strictly_increases(starting_stack):
    big_blinds = [calculate_big_blind(level, starting_stack) for level in range(1, 41)]
    assert big_blinds == sorted(set(big_blinds))
    assert big_blinds[-1] > 1_200 * starting_stack
    assert big_blinds[0] == pytest.approx(starting_stack / 75, rel=0.6)


def test_short_big_blind_posts_blind_before_ante():
    tournament = start_tournament(3, has_ante=True)
    tournament.clock.play_seconds = 5 * 480  # level 6; antes start at level 4
    for player in tournament.remaining_players:
        player.stack = 300
    game = PokerGame.from_tournament(tournament, 1)
    game.deal()
    assert game.round.setup.blinds == (100, 200, 0)
    assert game.round.setup.antes == (0, 100, 0)


@pytest.mark.parametrize("entry_count", [51, 60, 200, 1_200])
def test_large_field_pays_about_15_percent_and_minimum_prize_exceeds_entry_fee(entry_count):
    prizes = [prize for prize in calculate_prizes(entry_count, 1_000) if prize]
    assert prizes == sorted(prizes, reverse=True)
    assert sum(prizes) == 1_000 * entry_count
    assert prizes[-1] > 1_000
    assert 0.145 < len(prizes) / entry_count < 0.18


def test_icm_deal_requires_all_remaining_players_and_awards_season_points():
    tournament = start_tournament(16, is_official=True)
    reduce_field_to(tournament, 2)
    leader, runner_up = sorted(tournament.remaining_players, key=lambda player: -player.stack)
    tournament.propose_icm_deal()
    tournament.answer_icm_deal(leader.id, Bank(), deal_number=tournament.icm_deal_number, accepts=True)
    with pytest.raises(Refusal, match="still in"):
        tournament.answer_icm_deal(99, Bank(), deal_number=tournament.icm_deal_number, accepts=False)
    tournament.answer_icm_deal(runner_up.id, Bank(), deal_number=tournament.icm_deal_number, accepts=False)
    eliminate_players(tournament, leader.table_number, 0)
    tournament.propose_icm_deal()
    tournament.answer_icm_deal(runner_up.id, Bank(), deal_number=tournament.icm_deal_number, accepts=True)
    assert tournament.is_running
    tournament.answer_icm_deal(leader.id, Bank(), deal_number=tournament.icm_deal_number, accepts=True)
    points_by_place = {result.place: result.points for result in calculate_season_results(tournament)}
    assert points_by_place[1] == 40
    assert points_by_place[4] == 20


def test_icm_deal_with_equal_stacks_splits_points_and_awards_no_title():
    tournament, bank = start_tournament(4, is_official=True, late_minutes=0), Bank()
    eliminate_players(tournament, 1, 0)
    tournament.propose_icm_deal()
    for player in tournament.remaining_players:
        tournament.answer_icm_deal(player.id, bank, deal_number=tournament.icm_deal_number, accepts=True)
    assert [round(result.points, 2) for result in calculate_season_results(tournament)] == [13.92] * 4
    assert get_titles(bank) == {}


def test_season_points_exclude_idle_players_divide_by_entry_count_and_require_official_tournament():
    tournament = start_tournament(7, is_official=True)
    [idle_player] = eliminate_players(tournament, 1)
    idle_player.has_acted = False
    [reentered_player] = eliminate_players(tournament, 1)
    reentered_player.entry_count = 2
    while tournament.is_running:
        eliminate_players(tournament, 1)
    results = {result.player_id: result for result in calculate_season_results(tournament)}
    assert len(results) == 6
    assert idle_player.id not in results
    assert results[reentered_player.id].place == 6
    assert results[reentered_player.id].points == 5
    tournament.config = TournamentConfig()
    assert calculate_season_results(tournament) == []


@pytest.mark.parametrize(
    "reason", [TournamentEndReason.REQUESTED, TournamentEndReason.INACTIVITY, TournamentEndReason.CHANNEL_UNAVAILABLE]
)
def test_early_end_splits_points_of_open_places_by_icm(reason):
    tournament = start_tournament(4, is_official=True)
    [eliminated_player] = eliminate_players(tournament, 1)
    for player, stack in zip(tournament.remaining_players, (5_000, 3_000, 2_000), strict=True):
        player.stack = stack
    tournament.request_end(reason, Bank())
    results = calculate_season_results(tournament)
    assert results[0].player_id == eliminated_player.id
    assert results[0].name == eliminated_player.name
    assert results[0].place == 4
    assert results[0].points == 10
    # Places 1 to 3 are worth 20, 14.14 and 11.55 points. The leader's probabilities are 50%, 33.93% and 16.07%.
    assert [round(result.points, 2) for result in results[1:]] == [16.65, 15.06, 13.98]
    assert not any(result.is_win for result in results)


def test_icm_deal_timeout_starts_after_active_hand_ends():
    tournament = start_tournament(3)
    tournament.begin_hand(1)
    tournament.propose_icm_deal()
    tournament.advance_time(200, Bank())
    tournament.record_hand_result(1, {}, (), Bank())
    assert tournament.seconds_until_deadline == 180
    tournament.advance_time(180, Bank())
    assert tournament.icm_deal is None
    assert set(tournament.unanswered_ids) == {1, 2, 3}


@pytest.mark.parametrize(
    ("entrant_count", "delay_seconds", "expected_status", "expected_end_reason"),
    [
        (2, 0, TournamentStatus.REGISTRATION_CLOSED, None),
        (1, 0, TournamentStatus.FINISHED, TournamentEndReason.TOO_FEW_ENTRANTS),
        (2, 900, TournamentStatus.REGISTERING, None),
        (2, 4_000, TournamentStatus.FINISHED, TournamentEndReason.START_MISSED),
    ],
)
def test_scheduled_tournament_starts_postpones_or_cancels_by_entrant_count_and_delay(
    entrant_count, delay_seconds, expected_status, expected_end_reason
):
    scheduled_tournament = ScheduledTournament(create_tournament(entrant_count), 1, "Ann", start_time=10_000)
    bank = Bank()
    scheduled_tournament.advance_time(10_000 + delay_seconds, 0, bank)
    scheduled_tournament.start_if_due(bank)
    assert scheduled_tournament.tournament.status is expected_status
    assert scheduled_tournament.tournament.end_reason is expected_end_reason
    assert len(bank.ledger_entries) == (entrant_count if expected_end_reason else 0)  # refunds
    if expected_status is TournamentStatus.REGISTERING:
        assert scheduled_tournament.deadline == 10_900 + 300


@pytest.mark.parametrize(("entrant_count", "paid_count"), [(3, 1), (4, 1), (5, 2), (7, 3)])
def test_late_registration_closes_early_only_when_all_remaining_players_are_paid(entrant_count, paid_count):
    tournament = start_tournament(entrant_count, late_minutes=30, max_reentries=1)
    while len(tournament.remaining_players) > paid_count:
        assert tournament.status is TournamentStatus.LATE_REGISTRATION
        eliminate_players(tournament, 1)
    assert tournament.status is not TournamentStatus.LATE_REGISTRATION


def test_late_registration_closes_when_hand_for_hand_begins():
    tournament = start_tournament(13, table_size=4, late_minutes=30)
    while len(tournament.remaining_players) > 5:
        assert tournament.status is TournamentStatus.LATE_REGISTRATION
        eliminate_at_largest_table(tournament)
    assert tournament.is_hand_for_hand


def test_icm_deal_pays_proposed_amounts_while_eliminations_are_pending():
    tournament = start_tournament(28, table_size=4)
    reduce_field_to(tournament, 8)
    first_table, _ = tournament.seating.tables
    tournament.begin_hand(first_table)
    eliminate_players(tournament, first_table, 2)
    tournament.propose_icm_deal()
    player_ids = [player.id for player in tournament.remaining_players]
    proposed_payouts = list(tournament.calculate_icm_payouts())
    for player_id in player_ids:
        tournament.answer_icm_deal(player_id, Bank(), deal_number=tournament.icm_deal_number, accepts=True)
    assert [tournament.placements.find_finish(player_id).prize for player_id in player_ids] == proposed_payouts
    assert sum(proposed_payouts) == 26_320


def test_declined_icm_deal_cannot_be_proposed_again_before_next_hand():
    tournament = start_tournament(3)
    tournament.propose_icm_deal()
    tournament.answer_icm_deal(1, Bank(), deal_number=tournament.icm_deal_number, accepts=False)
    with pytest.raises(Refusal, match="just been turned down"):
        tournament.propose_icm_deal()


@pytest.mark.parametrize(
    ("entrant_count", "idle_ids", "expected_titles"),
    [(4, [], {4: 1, 3: 2, 2: 3}), (4, [1, 2, 3, 4], {}), (4, [1], {}), (5, [4], {5: 1, 3: 2, 2: 3})],
)
def test_titles_count_only_players_who_acted(entrant_count, idle_ids, expected_titles):
    tournament, bank = start_tournament(entrant_count), Bank()
    for player_id in idle_ids:
        tournament.entrants[player_id].has_acted = False
    for player_id in range(1, entrant_count):
        tournament.resign_player(player_id, bank)
    assert get_titles(bank) == expected_titles


def test_early_end_awards_no_title_even_for_assigned_place():
    tournament, bank = start_tournament(4), Bank()
    for player_id in (1, 2):
        tournament.resign_player(player_id, bank)
    tournament.request_end(TournamentEndReason.REQUESTED, bank)
    assert get_titles(bank) == {}
