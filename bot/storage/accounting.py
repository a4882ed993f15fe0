"""Writes the ledger entries, escrow and statistics that one table or tournament mutation produces."""

from collections.abc import Mapping

from sqlalchemy import Connection

from bot.storage import ledger, seasons, standings
from bot.storage.database import Database
from game.table.bank import Bank
from game.tournament.season_points import calculate_season_results
from game.tournament.tournament import Tournament
from game.views.tournament import format_tournament_name

type Escrow = dict[int, int]  # chips by member id


def create_bank(database: Database, guild_id: int, channel_id: int, prefetched: Mapping[tuple[int, int], int]) -> Bank:
    """Return a `Bank` that takes balances from `prefetched`, by guild id and member id, or else from `database`."""

    def load_balance(member_id: int) -> int:
        if (guild_id, member_id) in prefetched:
            return prefetched[guild_id, member_id]
        with database.read_transaction() as connection:
            return ledger.get_balance(connection, guild_id, member_id)

    def load_escrow_elsewhere(member_id: int) -> int:
        with database.read_transaction() as connection:
            escrow = ledger.get_member_balances(connection, guild_id, member_id).escrow_by_channel
        return sum(chips for other_id, chips in escrow.items() if other_id != channel_id)

    return Bank(load_balance, load_escrow_elsewhere)


def verify_chip_conservation(bank: Bank, before: Escrow, after: Escrow, tournament: Tournament | None) -> None:
    """Raise `RuntimeError` if chips were created or destroyed between `before` and `after`, so it is not stored."""
    net_credit = sum(entry.amount for entry in bank.ledger_entries)
    if drift := sum(after.values()) + net_credit - sum(before.values()):
        raise RuntimeError(f"the game's chips differ from the ledger's by {drift:+,}")
    if tournament:
        tournament.verify_stacks()


def write_accounting(
    connection: Connection,
    guild_id: int,
    owner_id: int,
    bank: Bank,
    before: Escrow,
    after: Escrow,
    tournament: Tournament | None,
    now: float,
) -> None:
    """Verify and write the changes in `bank` for `owner_id`, a table or tournament that never changes once finished."""
    verify_chip_conservation(bank, before, after, tournament)
    ledger.post_entries(connection, guild_id, bank.ledger_entries, now, table_id=owner_id)
    if after != before:
        ledger.save_escrow(connection, guild_id, owner_id, after)
    standings.add_stats(connection, guild_id, bank.stats_deltas, now)
    if tournament and bank.stats_deltas and (results := calculate_season_results(tournament)):
        seasons.add_tournament(connection, guild_id, owner_id, str(format_tournament_name(tournament)), results, now)
