"""The schema at the head revision. Times are Unix timestamps; `key=` is the Python name of a column."""

from sqlalchemy import BigInteger, Boolean, CheckConstraint, Column, Double, Index, Integer, MetaData, Table, Text
from sqlalchemy.schema import SchemaItem
from sqlalchemy.sql import false, text

metadata = MetaData()
_AUTOINCREMENT_ID = BigInteger().with_variant(Integer, "sqlite")  # SQLite auto-increments only INTEGER keys


def _define_table(name: str, *items: SchemaItem) -> Table:
    return Table(name, metadata, *items)


def _create_key_columns(*names: str) -> list[Column[int]]:
    return [Column(name, BigInteger, primary_key=True) for name in names]


def _define_versioned_table(name: str, index_name: str, *columns: SchemaItem) -> Table:
    """Define a table for `versioned_rows`. Its index allows one open row for each channel."""
    is_open = text("NOT closed")
    return _define_table(
        name,
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("closed", Boolean, nullable=False),
        Column("revision", BigInteger, nullable=False),
        *columns,
        Index(index_name, "channel_id", unique=True, sqlite_where=is_open, postgresql_where=is_open),
    )


# A row is deleted once its table has closed and the closing message is delivered.
tables = _define_versioned_table(
    "tables",
    "one_table_a_channel",
    Column("game", Text, nullable=False),  # JSON: game/serialization/
    Column("owed", Text, nullable=False, key="unpublished_results"),  # JSON: results that may not be posted yet
    Column("outbox", Text, nullable=False),  # JSON: bot/delivery/outbox.py
    Column("event_id", BigInteger, key="tournament_id"),
)

damaged_tables = _define_table(
    "damaged_tables",
    Column("id", _AUTOINCREMENT_ID, primary_key=True),
    Column("table_id", BigInteger, nullable=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("at", Double, nullable=False, key="created_at"),
)

bankrolls = _define_table(
    "bankrolls",
    *_create_key_columns("guild_id", "member_id"),
    Column("balance", BigInteger, nullable=False),
    Column("topped_up_on", Integer),  # the epoch day of the last /daily
    CheckConstraint("balance >= 0", name="no_debt"),
)

# Append-only. A member's entries sum to their balance; a table's entries sum to its negated escrow.
ledger_entries = _define_table(
    "ledger",
    Column("id", _AUTOINCREMENT_ID, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("member_id", BigInteger, nullable=False),  # 0 is the blackjack dealer
    Column("amount", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("table_id", BigInteger),
    Column("granted_by", BigInteger),
    Column("at", Double, nullable=False, key="created_at"),
)

# Stored separately from the game's JSON, so that chips can be refunded even if that is corrupt.
escrow = _define_table(
    "stakes",
    *_create_key_columns("table_id", "member_id"),
    Column("guild_id", BigInteger, nullable=False),
    Column("chips", BigInteger, nullable=False),
    Index("stakes_by_member", "guild_id", "member_id"),
)

# Maps each field of `StatsDelta` to its SQL column name.
SUM_COLUMNS = frozendict(
    net="net",
    hand_count="hands",
    win_count="wins",
    vpip_count="entered",
    pfr_count="raised",
    showdown_count="showdowns",
    showdown_win_count="showdowns_won",
    tournament_count="tournaments",
    first_place_count="firsts",
    second_place_count="seconds",
    third_place_count="thirds",
    milli_blinds="milli_blinds",
)
MAX_COLUMNS = frozendict(biggest_win="biggest_win", best_hand="best_hand")

# Running totals, so that no command reads every hand: one row for each day, and day 0 for all time.
standings = _define_table(
    "standings",
    Column("guild_id", BigInteger, primary_key=True),
    Column("family", Text, primary_key=True, key="category"),
    Column("day", Integer, primary_key=True),
    Column("member_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    *(Column(name, BigInteger, nullable=False, key=key) for key, name in (SUM_COLUMNS | MAX_COLUMNS).items()),
)

# Each period's totals, indexed in leaderboard order, so that a query neither aggregates nor sorts.
leaderboard_totals = _define_table(
    "leaders",
    Column("guild_id", BigInteger, primary_key=True),
    Column("family", Text, primary_key=True, key="category"),
    Column("days", Integer, primary_key=True),  # 0 for all time
    Column("member_id", BigInteger, primary_key=True),
    Column("net", BigInteger, nullable=False),
    Column("hands", BigInteger, nullable=False, key="hand_count"),
    Index("leaders_in_order", "guild_id", "category", "days", "net", "hand_count", "member_id"),
)

# The first day included in a period's `leaderboard_totals`. A period with no row here is not aggregated yet.
leaderboard_periods = _define_table(
    "leader_periods",
    Column("guild_id", BigInteger, primary_key=True),
    Column("family", Text, primary_key=True, key="category"),
    Column("days", Integer, primary_key=True),
    Column("since", Integer, nullable=False, key="start_day"),
)

# Each gain or loss, for the chart.
results = _define_table(
    "results",
    Column("id", _AUTOINCREMENT_ID, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("member_id", BigInteger, nullable=False),
    Column("family", Text, nullable=False, key="category"),
    Column("net", BigInteger, nullable=False),
    Column("at", Double, nullable=False, key="created_at"),
    Index("results_by_member", "guild_id", "member_id", "category", "id"),
)

hands = _define_table(
    "hands",
    Column("id", _AUTOINCREMENT_ID, primary_key=True),
    Column("title", Text, nullable=False),  # set only for a version 1 record
    Column("record", Text, nullable=False),  # JSON: game/serialization/
    Column("at", Double, nullable=False, key="finished_at"),
    # `history.HandOrigin`; NULL in a hand that was stored before revision 0005.
    Column("channel_id", BigInteger),
    Column("table_id", BigInteger),
    Column("round_number", BigInteger),
    Index("hands_by_age", "finished_at"),
    Index("hands_by_table", "table_id", "round_number"),
)

hand_players = _define_table(
    "hand_players",
    *_create_key_columns("guild_id", "member_id", "hand_id"),
    Index("players_by_hand", "hand_id"),
)

dm_channels = _define_table(
    "dm_channels",
    Column("member_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, nullable=False),
)

# NULL means the default value.
preferences = _define_table(
    "preferences",
    *_create_key_columns("guild_id", "member_id"),
    Column("dms", Boolean),
    Column("pings", Text),
)

# A row is deleted once the results are posted and the tournament's tables are deleted. The prize pool is in
# `ledger_entries` and `escrow`, with the tournament's id as `table_id`.
tournaments = _define_versioned_table(
    "events",
    "one_event_a_channel",
    Column("night", Text, nullable=False, key="state"),  # JSON: game/serialization/
    Column("outbox", Text, nullable=False),  # JSON: bot/delivery/lobby.py
)

# NULL means the default value.
guild_settings = _define_table(
    "server_settings",
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("timezone", Text),
    Column("organisers", BigInteger),
    Column("mode", Text),
    Column("blinds", Text),
    Column("timer", Integer),
    Column("bankroll", BigInteger),
    Column("daily", BigInteger),
    Column("dms", Boolean),
    Column("language", Text),
    Column("resets", Integer, key="reset_count"),  # the number of bankroll resets
)

seasons = _define_table(
    "seasons",
    Column("id", _AUTOINCREMENT_ID, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("best", Integer, key="counted_result_limit"),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    Index("seasons_by_server", "guild_id"),
)

season_tournaments = _define_table(
    "nights",
    Column("season_id", BigInteger, primary_key=True),
    Column("event_id", BigInteger, primary_key=True, key="tournament_id"),
    Column("name", Text, nullable=False),
    Column("at", Double, nullable=False, key="finished_at"),
    Column("struck_by", BigInteger),
)

season_results = _define_table(
    "night_results",
    Column("season_id", BigInteger, primary_key=True),
    Column("event_id", BigInteger, primary_key=True, key="tournament_id"),
    Column("player_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("points", Double, nullable=False),
    Column("is_win", Boolean, nullable=False, server_default=false()),
)

champions = _define_table(
    "champions",
    *_create_key_columns("guild_id", "member_id", "season_id"),
)

# The all-time `standings` at the start of each season, and at its end.
season_snapshots = _define_table(
    "season_marks",
    Column("season_id", BigInteger, primary_key=True),
    Column("family", Text, primary_key=True, key="category"),
    Column("member_id", BigInteger, primary_key=True),
    Column("closing", Boolean, primary_key=True, key="is_closing"),
    Column("name", Text, nullable=False),
    Column("net", BigInteger, nullable=False),
    Column("hands", BigInteger, nullable=False, key="hand_count"),
)

# The bankroll of an erased member, under a keyed hash of their id.
retained_balances = _define_table(
    "forgotten",
    Column("guild_id", BigInteger, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("balance", BigInteger, nullable=False),
    Column("topped_up_on", Integer),
    Column("until", Double, nullable=False, key="expires_at"),
)

# Maintained only while REMOVED_SERVER_DAYS is set.
removed_guilds = _define_table(
    "removed_servers",
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("since", Double, nullable=False, key="removed_at"),
)
