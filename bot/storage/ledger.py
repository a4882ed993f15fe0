"""Bankrolls and escrow. Every change of a balance is written together with a ledger entry."""

import hmac
import secrets
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from bot.clock import SECONDS_PER_DAY, to_epoch_day
from bot.storage import guild_settings
from bot.storage.engines import build_upsert
from bot.storage.schema import bankrolls, escrow, ledger_entries, retained_balances, tables, tournaments
from game.errors import Refusal
from game.table.bank import STARTING_BANKROLL, InsufficientChipsError, LedgerEntry
from game.table.round import DEALER_ID
from game.text import Text

BALANCE_RETENTION_DAYS = 30
MAX_GRANTED_BANKROLL = 1_000_000_000_000
_SELECT_ESCROW_BY_CHANNEL = (  # `table_id` is the id of a table or a tournament
    select(func.coalesce(tables.c.channel_id, tournaments.c.channel_id), escrow.c.chips)
    .outerjoin_from(escrow, tables, escrow.c.table_id == tables.c.id)
    .outerjoin(tournaments, escrow.c.table_id == tournaments.c.id)
)

type AccountKey = tuple[int, int]  # guild id and member id


class RetainedBalance(NamedTuple):
    """An erased member's bankroll, retained so that erasing and rejoining creates no chips."""

    digest: str
    balance: int
    topped_up_on: int | None


class MemberBalances(NamedTuple):
    """A member's chips in one guild."""

    bankroll: int
    escrow_by_channel: dict[int, int]

    @property
    def total(self) -> int:
        return self.bankroll + sum(self.escrow_by_channel.values())


def get_balance(connection: Connection, guild_id: int, member_id: int) -> int:
    """Return the member's balance or, if they have no account, their retained balance or the starting bankroll."""
    balance = connection.scalar(select(bankrolls.c.balance).where(_match_account(guild_id, member_id)))
    if balance is not None:
        return int(balance)
    retained = find_retained_balances(connection, [(guild_id, member_id)]).get((guild_id, member_id))
    return retained.balance if retained else guild_settings.get_settings(connection, guild_id).bankroll


def get_balances(connection: Connection, accounts: Collection[AccountKey]) -> dict[AccountKey, int]:
    """Return what `get_balance` would for each of `accounts`, with a constant number of queries."""
    query = select(bankrolls).where(_match_ids(bankrolls.c.member_id, {member_id for _, member_id in accounts}))
    balances = {(row.guild_id, row.member_id): row.balance for row in connection.execute(query)}
    retained = find_retained_balances(connection, set(accounts) - balances.keys())
    balances |= {account: row.balance for account, row in retained.items()}
    overrides = guild_settings.get_overrides(connection, "bankroll")
    return {account: balances.get(account, overrides.get(account[0], STARTING_BANKROLL)) for account in accounts}


def get_member_balances(connection: Connection, guild_id: int, member_id: int) -> MemberBalances:
    query = _SELECT_ESCROW_BY_CHANNEL.where(escrow.c.guild_id == guild_id, escrow.c.member_id == member_id)
    escrow_by_channel: Counter[int] = Counter()
    for channel_id, chips in connection.execute(query):
        escrow_by_channel[channel_id] += chips
    return MemberBalances(get_balance(connection, guild_id, member_id), escrow_by_channel)


def get_escrow_channel_ids(connection: Connection, guild_id: int) -> list[int]:
    query = _SELECT_ESCROW_BY_CHANNEL.where(escrow.c.guild_id == guild_id, escrow.c.chips != 0)
    return sorted(set(connection.scalars(query)))


def post_entries(
    connection: Connection,
    guild_id: int,
    entries: Sequence[LedgerEntry],
    now: float,
    *,
    table_id: int | None = None,
    granted_by: int | None = None,
) -> None:
    """Append `entries` to the ledger and update the balances.

    Raises `InsufficientChipsError` if a balance would become negative, as after a concurrent debit at another table.
    """
    deltas: Counter[int] = Counter()
    for entry in entries:
        deltas[entry.player_id] += entry.amount
    for member_id in sorted(deltas.keys() - {DEALER_ID}):  # a fixed lock order prevents deadlocks
        _ensure_account(connection, guild_id, member_id, now)
        new_balance = bankrolls.c.balance + deltas[member_id]
        statement = update(bankrolls).where(_match_account(guild_id, member_id), new_balance >= 0)
        if connection.execute(statement.values(balance=new_balance)).rowcount != 1:
            raise InsufficientChipsError(-deltas[member_id], get_balance(connection, guild_id, member_id))
    common = {"guild_id": guild_id, "table_id": table_id, "granted_by": granted_by, "created_at": now}
    rows = [{"member_id": entry.player_id, "amount": entry.amount, "kind": entry.kind, **common} for entry in entries]
    if rows:
        connection.execute(insert(ledger_entries), rows)


def apply_daily_top_up(connection: Connection, guild_id: int, member_id: int, now: float) -> int:
    """Top the member up to the guild's limit and return the amount. Escrow counts, or a buy-in could qualify them."""
    account, today = _match_account(guild_id, member_id), to_epoch_day(now)
    if not (limit := guild_settings.get_settings(connection, guild_id).daily):
        raise Refusal("This server has no daily top-up; ask someone with Manage Server for a /grant.")
    _ensure_account(connection, guild_id, member_id, now)
    last_top_up_day = connection.scalar(select(bankrolls.c.topped_up_on).where(account).with_for_update())
    total = get_member_balances(connection, guild_id, member_id).total
    if total >= limit:
        raise Refusal(
            Text(
                "You have {n} chip in all; /daily tops you up once you are below {limit}.",
                "You have {n} chips in all; /daily tops you up once you are below {limit}.",
                n=total,
                limit=limit,
            )
        )
    if last_top_up_day == today:
        raise Refusal("You have had today's top-up; try again after midnight UTC.")
    connection.execute(update(bankrolls).where(account).values(topped_up_on=today))
    post_entries(connection, guild_id, [LedgerEntry(member_id, limit - total, "daily")], now)
    return limit - total


def grant_chips(
    connection: Connection, guild_id: int, member_id: int, amount: int, granted_by: int, now: float
) -> None:
    """Add `amount`, which may be negative, to the bankroll. Raises `Refusal` if the result is out of range."""
    balance = get_balance(connection, guild_id, member_id)
    if balance + amount < 0:
        raise Refusal("That bankroll has {n}; take at most that.", n=balance)
    if amount > 0 and balance + amount > MAX_GRANTED_BANKROLL:
        raise Refusal("Grants stop at a bankroll of {n}; grant less.", n=MAX_GRANTED_BANKROLL)
    post_entries(connection, guild_id, [LedgerEntry(member_id, amount, "grant")], now, granted_by=granted_by)


def reset_bankrolls(connection: Connection, guild_id: int, chips: int, reset_by: int, now: float) -> None:
    """Set every bankroll in the guild to `chips`. The rows stay locked until the transaction ends."""
    query = select(bankrolls).filter_by(guild_id=guild_id).order_by(bankrolls.c.member_id).with_for_update()
    # Includes retained balances, or erasure would preserve a bankroll across a reset.
    connection.execute(update(retained_balances).filter_by(guild_id=guild_id).values(balance=chips))
    deltas = {row.member_id: chips - row.balance for row in connection.execute(query) if row.balance != chips}
    if deltas:
        statement = update(bankrolls).filter_by(guild_id=guild_id).where(_match_ids(bankrolls.c.member_id, deltas))
        connection.execute(statement.values(balance=chips))
        common = {"guild_id": guild_id, "kind": "reset", "granted_by": reset_by, "created_at": now}
        rows = [{"member_id": member_id, "amount": amount, **common} for member_id, amount in deltas.items()]
        connection.execute(insert(ledger_entries), rows)


def get_escrow(connection: Connection, table_id: int) -> dict[int, int]:
    return get_escrow_by_table(connection, [table_id])[table_id]


def get_escrow_by_table(connection: Connection, table_ids: Collection[int]) -> dict[int, dict[int, int]]:
    escrows: dict[int, dict[int, int]] = {table_id: {} for table_id in table_ids}
    for row in connection.execute(select(escrow).where(_match_ids(escrow.c.table_id, table_ids))):
        escrows[row.table_id][row.member_id] = row.chips
    return escrows


def save_escrow(connection: Connection, guild_id: int, table_id: int, chips: Mapping[int, int]) -> None:
    connection.execute(delete(escrow).where(escrow.c.table_id == table_id))
    common = {"guild_id": guild_id, "table_id": table_id}
    if rows := [{"member_id": member_id, "chips": amount, **common} for member_id, amount in chips.items()]:
        connection.execute(insert(escrow), rows)


def refund_escrow(connection: Connection, guild_id: int, table_id: int, chips: Mapping[int, int], now: float) -> None:
    """Credit `chips`, the escrow of `table_id`, to the members' bankrolls, and clear that escrow."""
    refunds = [LedgerEntry(member_id, amount, "refund") for member_id, amount in chips.items()]
    post_entries(connection, guild_id, refunds, now, table_id=table_id)
    save_escrow(connection, guild_id, table_id, {})


def retain_balance(
    connection: Connection, account: AccountKey, balance: int, topped_up_on: int | None, now: float
) -> None:
    """Store `balance` under an HMAC of the member id. Each row has its own secret, so rows cannot be correlated."""
    secret = secrets.token_hex(32)
    guild_id, member_id = account
    row = RetainedBalance(_hash_member_id(secret, member_id), balance, topped_up_on)._asdict()
    row |= {"guild_id": guild_id, "secret": secret, "expires_at": now + BALANCE_RETENTION_DAYS * SECONDS_PER_DAY}
    connection.execute(insert(retained_balances), row)


def find_retained_balances(
    connection: Connection, accounts: Collection[AccountKey]
) -> dict[AccountKey, RetainedBalance]:
    guild_ids = {guild_id for guild_id, _ in accounts}
    return {
        (guild_id, member_id): RetainedBalance(row.digest, row.balance, row.topped_up_on)
        for row in connection.execute(select(retained_balances).where(retained_balances.c.guild_id.in_(guild_ids)))
        for guild_id, member_id in accounts
        if guild_id == row.guild_id and row.digest == _hash_member_id(row.secret, member_id)
    }


def delete_expired_balances(connection: Connection, now: float) -> None:
    connection.execute(delete(retained_balances).where(retained_balances.c.expires_at <= now))


def _hash_member_id(secret: str, member_id: int) -> str:
    return hmac.new(bytes.fromhex(secret), str(member_id).encode(), "sha256").hexdigest()


def _match_ids(column: ColumnElement[int], ids: Collection[int]) -> ColumnElement[bool]:
    """Return `column IN ids` with the ids inlined, because both databases limit the number of bound parameters."""
    return column.in_(bindparam(None, list(ids), expanding=True, literal_execute=True))


def _match_account(guild_id: int, member_id: int) -> ColumnElement[bool]:
    return (bankrolls.c.guild_id == guild_id) & (bankrolls.c.member_id == member_id)


def _ensure_account(connection: Connection, guild_id: int, member_id: int, now: float) -> None:
    """Create the member's account if it is missing, from their retained balance or else the starting bankroll."""
    key = {"guild_id": guild_id, "member_id": member_id}
    statement = build_upsert(connection.dialect.name, bankrolls).on_conflict_do_nothing()
    balance = guild_settings.get_settings(connection, guild_id).bankroll
    if connection.execute(statement.execution_options(preserve_rowcount=True), {**key, "balance": balance}).rowcount:
        if retained := find_retained_balances(connection, [(guild_id, member_id)]).get((guild_id, member_id)):
            connection.execute(delete(retained_balances).filter_by(guild_id=guild_id, digest=retained.digest))
            balance = retained.balance
            restore = update(bankrolls).filter_by(**key).values(balance=balance, topped_up_on=retained.topped_up_on)
            connection.execute(restore)
        connection.execute(insert(ledger_entries), {**key, "amount": balance, "kind": "start", "created_at": now})
