"""Exports a `HandRecord`, and reads the exported text back."""

import re
from collections import Counter
from dataclasses import replace

from game.histories.phh.parser import parse_hand, split_hands
from game.histories.phh.replay import replay_hand
from game.histories.phh.writer import format_phhs
from game.histories.pokerstars import format_pokerstars
from game.histories.record import HandRecord, LegacyText
from game.modes.poker.snapshot import PokerSnapshot
from tests.support.games import ANN

_POKERSTARS_BET_PATTERN = re.compile(r"^(\S+): (posts \D+|calls |bets |raises \d+ to )(\d+)", re.M)


def get_final_stacks(record):
    return [seat.stack for seat in record.hand.seats]


def export_phh(record, reader_id=ANN):
    return format_phhs([(1, record)], reader_id)


def replay_phh(text):
    """Return the final stacks of the only hand in the `.phhs` document `text`."""
    [fields] = split_hands(text, "").values()
    return replay_hand(parse_hand(fields))


def export_pokerstars(record, reader_id=ANN):
    return format_pokerstars([(7, "2026/01/02 03:04:05", record)], reader_id)


def parse_pokerstars_nets(text):
    """Return the net chips by player name, summed from the action lines of `text` as tracking software does.

    Asserts that each raise increment and the total pot agree with the other lines.
    """
    nets = Counter()
    for street in text.split("*** SUMMARY")[0].replace("*** HOLE", "").split("\n***"):
        bets = Counter()
        for name, verb, chips in _POKERSTARS_BET_PATTERN.findall(street):
            if "ante" in verb:
                nets[name] -= int(chips)
            elif verb.startswith("raises"):
                assert int(verb.split()[1]) + max(bets.values()) == int(chips)
                bets[name] = int(chips)
            else:
                bets[name] += int(chips)
        nets.subtract(bets)
    for chips, name in re.findall(r"^Uncalled bet \((\d+)\) returned to (\S+)", text, re.M):
        nets[name] += int(chips)
    payouts = re.findall(r"^(\S+) collected (\d+) from", text, re.M)
    for name, chips in payouts:
        nets[name] += int(chips)
    assert f"Total pot {sum(int(chips) for _, chips in payouts)} " in text
    return nets


def convert_to_version_1(record, title):
    """Return `record` as version 1 stored it: with a rendered `title`, and without board, events or results."""
    seats = tuple(replace(seat, has_folded=False, winnings=0, strength=0, uncalled_bet=0) for seat in record.hand.seats)
    return HandRecord(PokerSnapshot(seats, record.hand.min_bet), record.actions, legacy_text=LegacyText(title, (), ""))
