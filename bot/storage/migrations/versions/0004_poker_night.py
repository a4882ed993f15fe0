"""Events, seasons, settings and preferences, ordered leaderboards, DM channels, and what erasure keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("event_id", sa.BigInteger))
    op.create_table(
        "events",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("night", sa.Text, nullable=False),
        sa.Column("outbox", sa.Text, nullable=False),
    )
    still_open = sa.text("NOT closed")
    op.create_index(
        "one_event_a_channel",
        "events",
        ["channel_id"],
        unique=True,
        sqlite_where=still_open,
        postgresql_where=still_open,
    )
    op.create_table(
        "leaders",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("family", sa.Text, primary_key=True),
        sa.Column("days", sa.Integer, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("net", sa.BigInteger, nullable=False),
        sa.Column("hands", sa.BigInteger, nullable=False),
    )
    op.create_index(
        "leaders_in_order", "leaders", ["guild_id", "family", "days", "net", "hands", "member_id"]
    )
    op.create_table(
        "leader_periods",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("family", sa.Text, primary_key=True),
        sa.Column("days", sa.Integer, primary_key=True),
        sa.Column("since", sa.Integer, nullable=False),
    )
    op.create_table(
        "dm_channels",
        sa.Column("member_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "preferences",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("dms", sa.Boolean),
        sa.Column("pings", sa.Text),
    )
    op.create_table(
        "server_settings",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("timezone", sa.Text),
        sa.Column("organisers", sa.BigInteger),
        sa.Column("mode", sa.Text),
        sa.Column("blinds", sa.Text),
        sa.Column("timer", sa.Integer),
        sa.Column("bankroll", sa.BigInteger),
        sa.Column("daily", sa.BigInteger),
        sa.Column("dms", sa.Boolean),
        sa.Column("language", sa.Text),
        sa.Column("resets", sa.Integer),
    )
    op.add_column("standings", sa.Column("milli_blinds", sa.BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "seasons",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("best", sa.Integer),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
    )
    op.create_table(
        "nights",
        sa.Column("season_id", sa.BigInteger, primary_key=True),
        sa.Column("event_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("struck_by", sa.BigInteger),
    )
    op.create_table(
        "night_results",
        sa.Column("season_id", sa.BigInteger, primary_key=True),
        sa.Column("event_id", sa.BigInteger, primary_key=True),
        sa.Column("player_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("points", sa.Double, nullable=False),
    )
    op.create_table(
        "champions",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("season_id", sa.BigInteger, primary_key=True),
    )
    op.create_table(
        "season_marks",
        sa.Column("season_id", sa.BigInteger, primary_key=True),
        sa.Column("family", sa.Text, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("closing", sa.Boolean, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("net", sa.BigInteger, nullable=False),
        sa.Column("hands", sa.BigInteger, nullable=False),
    )
    op.create_index("seasons_by_server", "seasons", ["guild_id"])
    op.create_table(
        "forgotten",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("balance", sa.BigInteger, nullable=False),
        sa.Column("topped_up_on", sa.Integer),
        sa.Column("until", sa.Double, nullable=False),
    )
    op.create_table(
        "removed_servers",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_index("hands_by_age", "hands", ["at"])
    op.create_index("players_by_hand", "hand_players", ["hand_id"])
