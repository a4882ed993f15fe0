"""Replay of PHH files through the command line, and export of hands to PHH."""

import io
import tomllib

import pytest
from pokerkit import HandHistory

from game import PokerGame
from game.cli import main
from game.histories.phh.parser import parse_hand, split_hands
from game.histories.phh.replay import replay_hand
from game.histories.phh.writer import format_phhs
from game.views.history import format_record_log
from tests.support.games import ANN, choose_random_move, create_table, finish_round, play_moves
from tests.support.hand_records import export_phh, get_final_stacks, replay_phh

# The comment is not ASCII, so that the encoding of the file matters.
VALID_PHH = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [60, 500, 500]  # Zoë is short
actions = ['d dh p1 AhAc', 'd dh p2 ????', 'd dh p3 JdJs', 'p3 cbr 60', 'p1 cc', 'p2 f',
           'p1 sm AhAc', 'p3 sm JdJs', 'd db 2c7d9h', 'd db 3s', 'd db Kc']
finishing_stacks = [130, 490, 440]
"""
BOARD_ACTIONS = "d db 2c7d9h, d db 3s, d db Kc"
LIMP_TO_SHOWDOWN = "p2 cc, p1 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc, d db Kc, p1 cc, p2 cc"


@pytest.fixture
def run_replay(tmp_path, capsys):
    """Return a function that writes `content` to a file, replays it, and returns the exit code and the output."""

    def replay_file(content, filename="friday.phh"):
        path = tmp_path / filename
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        exit_code = main(["replay", str(path)])
        return exit_code, "".join(capsys.readouterr())

    return replay_file


def build_phh(stacks, blinds, actions, min_bet=2, variant="NT", antes=0, extra_fields=""):
    return (
        f"variant = '{variant}'\nantes = {antes}\nblinds_or_straddles = {blinds}\nmin_bet = {min_bet}\n"
        f"starting_stacks = {stacks}\nactions = {actions.split(', ')}\n{extra_fields}"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_replay_accepts_common_encodings_and_line_endings(run_replay, encoding, newline):
    exit_code, output = run_replay(VALID_PHH.replace("\n", newline).encode(encoding))
    assert exit_code == 0
    assert output == "friday: 130 490 440\n"


def test_replay_prints_one_line_per_hand(run_replay):
    invalid_phh = VALID_PHH.replace("cbr 60", "cbr 15")
    exit_code, output = run_replay(f"[valid]\n{VALID_PHH}\n[invalid]\n{invalid_phh}", "session.phhs")
    assert exit_code == 1
    assert output.splitlines() == [
        "valid: 130 490 440",
        "invalid: refused: 'p3 cbr 15': You cannot raise to 15; you may raise to anything from 20 to 500.",
    ]


@pytest.mark.parametrize(("recorded_stacks", "expected_exit_code"), [("130.5, 489.5", 0), ("131, 489", 1)])
def test_finishing_stacks_have_half_chip_tolerance(run_replay, recorded_stacks, expected_exit_code):
    exit_code, _ = run_replay(VALID_PHH.replace("130, 490", recorded_stacks))
    assert exit_code == expected_exit_code


@pytest.mark.parametrize(
    ("original", "replacement", "expected_error"),
    [
        ("'NT'", "'FT'", "variant 'FT' is not no-limit"),
        ("'NT'", "'PO'", "each player gets 4 cards"),
        ("min_bet = 10", "min_bet = 10\n_second_run = '4c'", "as many cards as came after the all-in: 5"),
        ("min_bet = 10", "min_bet = 10\n_second_run = '4c5c6c7cKc'", "K♣ is unknown, or has been dealt"),
        ("cbr 60", "cbr 19.99", "from 2,000 to 50,000. (Amounts are in chips of 0.01.)"),
        ("'p2 f',", "'p2 f', 'p3 cc',", "'p3 cc': There is nothing to decide"),
        (VALID_PHH, 'entry,at,order\n"-- ending hand #9 --",2024-01-05,17', "a Poker Now log; replay reads only PHH"),
        (VALID_PHH, "PokerStars Hand #1:  Hold'em No Limit (5/10)", "PokerStars' text format; replay reads only"),
        (VALID_PHH, "Game 7 at Oak\nSeat 1: Ann (500)", "a poker site's text hand history; replay"),
        ("min_bet = 10", "", "min_bet is missing"),
        ("min_bet = 10", "min_bet = ", "not a hand history"),
        ("'p1 cc', 'p2 f'", "'p2 f', 'p1 cc'", "'p2 f': It is not your turn"),
        ("d db Kc", "d db Ah", "A♥ has been dealt already"),
        (", 'd db Kc'", "", "stop before the hand is over"),
        ("[60, 500", "[nan, 500", "not an amount of chips"),
        (VALID_PHH, "", "no hand in it"),
    ],
)
def test_replay_reports_cause_of_invalid_file(run_replay, original, replacement, expected_error):
    exit_code, output = run_replay(VALID_PHH.replace(original, replacement))
    assert exit_code == 1
    assert expected_error in output


THIRD_PARTY_CASES = {
    "amounts in cents": (build_phh([100.25, 80.5], [0.1, 0.25], "p2 cbr 0.57, p1 f", 0.25), "100.00 80.75"),
    "only one bet in cents": (build_phh([50, 50], [1, 2], "p2 cbr 4.35, p1 cbr 20, p2 f"), "54.35 45.65"),
    "float rounding error": (build_phh([0.1 + 0.2, 1], [0.01, 0.02], "p2 f", 0.02), "0.31 0.99"),
    "unknown stack": (build_phh("[inf, 50]", [1, 2], "p2 f", extra_fields="finishing_stacks = [inf, 49]"), "inf 49"),
    "unshown loser": (build_phh([50, 50], [1, 2], f"{LIMP_TO_SHOWDOWN}, p1 sm 4h5d, p2 sm ????"), "52 48"),
    "partly shown loser": (build_phh([50, 50], [1, 2], f"{LIMP_TO_SHOWDOWN}, p1 sm Kh, p2 sm 4h5d"), "48 52"),
    "cards known only from the deal": (
        build_phh([50, 50], [1, 2], f"d dh p2 KhKd, {LIMP_TO_SHOWDOWN}, p1 sm 4h5d, p2 sm ????"),
        "48 52",
    ),
    "post": (build_phh([50] * 4, [1, 2, 0, -2], "p3 f, p4 cbr 6, p1 f, p2 f"), "49 48 50 53"),
    "abbreviated blinds and antes": (build_phh([50] * 3, [1, 2], "p3 f, p1 f", antes=1), "48 53 49"),
    "heads-up straddle": (build_phh([50, 50], [4, 2], "p1 f"), "48 52"),
    "min_bet below big blind": (build_phh([50] * 3, [2, 4, 0], "p3 cbr 6, p1 f, p2 f"), "48 46 56"),
    "redundant check": (
        build_phh([50, 50, 2], [1, 2, 0], f"p3 cc, p1 f, p2 cc, p2 sm AhAd, p3 sm QhQd, {BOARD_ACTIONS}"),
        "49 53 0",
    ),
    "Omaha": (
        build_phh([50, 50], [1, 2], f"{LIMP_TO_SHOWDOWN}, p1 sm AhAdAsAc, p2 sm 2h3d8s8c", variant="PO"),
        "48 52",
    ),
    "run twice": (
        build_phh(
            [50, 50],
            [1, 2],
            f"p2 cbr 50, p1 cc, p1 sm AhAd, p2 sm QhQd, {BOARD_ACTIONS}",
            extra_fields="_second_run = 'Qc4d8hJs2d'\nfinishing_stacks = [52, 48]",
        ),
        "50 50",
    ),
}


@pytest.mark.parametrize(("text", "expected_stacks"), THIRD_PARTY_CASES.values(), ids=THIRD_PARTY_CASES)
def test_replay_accepts_third_party_conventions(run_replay, text, expected_stacks):
    exit_code, output = run_replay(text)
    assert output == f"friday: {expected_stacks}\n"
    assert exit_code == 0


@pytest.mark.parametrize(
    ("text", "expected_error"),
    [
        (build_phh([50, 50], [1, 2], f"{LIMP_TO_SHOWDOWN}, p1 sm ????, p2 sm ????"), "no known hand wins"),
        (build_phh([50, 50], [1, 2], f"d dh p1 AhAd, {LIMP_TO_SHOWDOWN}"), "nobody shows"),
        (build_phh([50] * 4, [1, 2, 4], "p4 cbr 6"), "anything from 8"),
        (build_phh([50, 50], [1, 2], "p2 cbr 7", variant="PO"), "from 4 to 6"),
        (build_phh([50, 50], [1, 2], "p2 f", extra_fields="_second_run = 'Qc'"), "all-in before the river"),
        (build_phh([5.5, 5], [1, 2], "p2 f", extra_fields="finishing_stacks = [6.49, 4.01]"), "differs"),
    ],
)
def test_replay_rejects_ambiguous_or_inconsistent_hand(run_replay, text, expected_error):
    exit_code, output = run_replay(text)
    assert exit_code == 1
    assert expected_error in output


def test_replay_rejects_oversized_file(run_replay):
    _, output = run_replay(b"#" * (16 * 2**20 + 1))
    assert "larger than 16 MiB" in output


def test_replay_reports_missing_file(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "missing.phh")]) == 1
    assert "No such file" in capsys.readouterr().err


def generate_random_records(rng, hand_count, leave_rate=0.0):
    for _ in range(hand_count):
        player_count = rng.randint(2, 6)
        game = create_table("holdem", player_count, stacks=[rng.randint(20, 400) for _ in range(player_count)])
        game.deal()
        while game.actor:
            if rng.random() < leave_rate:
                game.leave(rng.choice(game.seats.seated_players).id)
            else:
                game.act(game.actor.id, *(choose_random_move(game, rng) if rng.random() < 0.4 else ("call", 0)))
        finish_round(game)
        yield game.hand_records[0]


def test_exported_hands_replay_to_same_stacks(rng):
    records = list(generate_random_records(rng, 200, leave_rate=0.05))
    text = format_phhs(enumerate(records, 1), ANN)
    replayed_stacks = [replay_hand(parse_hand(fields)) for fields in split_hands(text, "").values()]
    assert replayed_stacks == [get_final_stacks(record) for record in records]


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
def test_pokerkit_loads_and_replays_exports(rng):
    records = list(generate_random_records(rng, 60))
    histories = list(HandHistory.load_all(io.BytesIO(format_phhs(enumerate(records, 1), ANN).encode())))
    assert len(histories) == len(records)
    for record, history in zip(records, histories, strict=True):
        *_, final_state = history
        # pokerkit awards all odd chips to one player.
        assert final_state.stacks == pytest.approx(get_final_stacks(record), abs=2)


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize("mode", ["holdem", "omaha"])
def test_exports_with_house_rules_replay_in_both_engines(rng, mode):
    covered_combinations = set()
    for _ in range(6):
        stacks = [rng.randint(150, 300) for _ in range(4)]
        game = create_table(mode, 4, stacks=stacks, ante="2", straddle=True, twice=True)
        for player in game.players:
            player.straddles, player.runs_it_twice = rng.random() < 0.5, rng.random() < 0.8
        for is_bomb_pot in (False, True):
            game.game_format.house_rules.is_bomb_pot_called = is_bomb_pot
            if game.can_deal:
                game.deal()
            while game.actor:
                game.act(game.actor.id, *(choose_random_move(game, rng) if rng.random() < 0.5 else ("call", 0)))
            finish_round(game)
        for record in game.hand_records:
            text = export_phh(record)
            assert replay_phh(text) == get_final_stacks(record)
            covered_combinations.add((record.hand.is_bomb_pot, record.hand.runs_twice))
            [[*_, final_state]] = HandHistory.load_all(io.BytesIO(text.encode()))
            if not record.hand.runs_twice:  # pokerkit plays only the first board
                assert final_state.stacks == pytest.approx(get_final_stacks(record), abs=2)
    assert len(covered_combinations) >= 3


def test_export_and_log_contain_only_hole_cards_visible_to_reader(rng):
    hidden_hand_count = 0
    for record in generate_random_records(rng, 150, leave_rate=0.05):
        for reader in record.hand.seats:
            phh_text = export_phh(record, reader.player_id)
            log_text = " ".join(map(str, format_record_log(record, reader.player_id)))
            for seat in record.hand.seats:
                is_visible = seat.is_shown or seat is reader
                hidden_hand_count += not is_visible
                assert {card.code in phh_text for card in seat.hole_cards} == {is_visible}
                assert {str(card) in log_text for card in seat.hole_cards} == {is_visible}
    assert hidden_hand_count > 100


def test_export_escapes_player_names():
    names = ['"]\nvariant = "PO', "back\\slash '''\x7f\t😀"]
    game = PokerGame(names, "holdem")
    game.deal()
    play_moves(game, "fold")
    fields = tomllib.loads(export_phh(game.hand_records[0]))["1"]
    assert fields["variant"] == "NT"
    assert fields["players"] == names[::-1]
