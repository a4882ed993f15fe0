"""The stored history of finished poker hands."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, insert, select

from bot.storage.schema import hand_players, hands
from game.histories.record import HandRecord
from game.serialization import deserialize_hand, serialize_hand


class StoredHand(NamedTuple):
    finished_at: float
    record: HandRecord
    id: int = 0  # 0 until it is stored


class HandOrigin(NamedTuple):
    """Where a hand was played. The field names are columns of `hands`."""

    channel_id: int
    table_id: int
    round_number: int


def add_hand(connection: Connection, guild_id: int, hand: StoredHand, origin: HandOrigin | None = None) -> None:
    """Store `hand` and link it to its human players. A hand with only computer players is not stored."""
    member_ids = [seat.player_id for seat in hand.record.hand.seats if seat.player_id > 0]
    if not member_ids:
        return
    row = {"title": "", "record": serialize_hand(hand.record), "finished_at": hand.finished_at}
    row |= origin._asdict() if origin else {}
    [hand_id] = connection.execute(insert(hands), row).inserted_primary_key or [None]
    common = {"guild_id": guild_id, "hand_id": hand_id}
    connection.execute(insert(hand_players), [{"member_id": member_id, **common} for member_id in member_ids])


def get_recent_hands(connection: Connection, guild_id: int, member_id: int, count: int) -> list[StoredHand]:
    """Return the member's last `count` hands in the guild, oldest first."""
    return _select_latest_hands(connection, count, _match_player(guild_id, member_id))[::-1]


def get_hand(connection: Connection, guild_id: int, member_id: int, hand_id: int) -> StoredHand | None:
    """Return the hand `hand_id`, or None unless the member played it in this guild."""
    condition = _match_player(guild_id, member_id) & (hand_players.c.hand_id == hand_id)
    return next(iter(_select_latest_hands(connection, 1, condition)), None)


def find_hand_by_origin(connection: Connection, guild_id: int, origin: HandOrigin) -> StoredHand | None:
    """Return the hand that was played at `origin` in this guild, or None if it is not stored."""
    conditions = [hands.c[name] == value for name, value in origin._asdict().items()]
    return next(iter(_select_latest_hands(connection, 1, and_(hand_players.c.guild_id == guild_id, *conditions))), None)


def get_adjacent_hand_ids(
    connection: Connection, guild_id: int, member_id: int, hand_id: int
) -> tuple[int | None, int | None]:
    """Return the ids of the member's hands before and after `hand_id`."""
    condition, id_column = _match_player(guild_id, member_id), hand_players.c.hand_id
    return (
        connection.scalar(select(func.max(id_column)).where(condition, id_column < hand_id)),
        connection.scalar(select(func.min(id_column)).where(condition, id_column > hand_id)),
    )


def _match_player(guild_id: int, member_id: int) -> ColumnElement[bool]:
    return (hand_players.c.guild_id == guild_id) & (hand_players.c.member_id == member_id)


def _select_latest_hands(connection: Connection, count: int, condition: ColumnElement[bool]) -> list[StoredHand]:
    query = select(hands).join(hand_players, hand_players.c.hand_id == hands.c.id).where(condition)
    rows = connection.execute(query.order_by(hand_players.c.hand_id.desc()).limit(count))
    return [StoredHand(row.finished_at, deserialize_hand(row.record, row.title), row.id) for row in rows]
