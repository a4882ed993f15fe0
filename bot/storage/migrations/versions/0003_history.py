"""Standings and hand histories."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    counts = (
        *("net", "hands", "wins", "entered", "raised", "showdowns", "showdowns_won"),
        *("tournaments", "firsts", "seconds", "thirds", "biggest_win", "best_hand"),
    )
    op.create_table(
        "standings",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("family", sa.Text, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in counts),
    )
    op.create_table(
        "results",
        sa.Column("id", serial, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("member_id", sa.BigInteger, nullable=False),
        sa.Column("family", sa.Text, nullable=False),
        sa.Column("net", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("results_by_member", "results", ["guild_id", "member_id", "family", "id"])
    op.create_table(
        "hands",
        sa.Column("id", serial, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "hand_players",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("hand_id", sa.BigInteger, primary_key=True),
    )
