"""Parses the views that version 1 saves stored as JSON, with their text already rendered."""

import json
from typing import Any

from game.card import decode_cards
from game.engine.snapshot import LegacyView
from game.table.game_format import SeatStatus
from game.text import create_literal
from game.views.models import HandView, SeatView, TableView


def parse_legacy_view(legacy_view: LegacyView) -> TableView:
    data = json.loads(legacy_view.json)
    return TableView(
        create_literal(data["stage"]),
        tuple(map(_parse_seat, data["seats"])),
        data["layout"],
        _parse_hand(data["board"]),
        highlighted_cards=decode_cards(data["lit"]),
        banner=create_literal(data["banner"]),
        result=create_literal(data["result"]),
        detail_lines=tuple(map(create_literal, data["lines"])),
        title=create_literal(data["title"]),
        round_number=data["page"],
    )


def _parse_seat(data: dict[str, Any]) -> SeatView:
    return SeatView(
        data["player_id"],
        data["name"],
        tuple(map(_parse_hand, data["hands"])),
        data["chips"],
        SeatStatus(data["status"]),
        create_literal(data["caption"]),
        data["button"],
        data["username"],
    )


def _parse_hand(data: dict[str, Any]) -> HandView:
    description, label = create_literal(data["name"]), create_literal(data["tag"])
    return HandView(
        decode_cards(data["cards"]), data["hidden"], description, label, is_winner=data["won"], net=data["net"]
    )
