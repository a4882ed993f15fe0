"""Whether a season result is a win, and the channel, table and round in which a hand was played."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # The chip leader at an early end has place 1 and no win.
    op.add_column("night_results", sa.Column("is_win", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE night_results SET is_win = (place = 1)")
    for name in ("channel_id", "table_id", "round_number"):
        op.add_column("hands", sa.Column(name, sa.BigInteger))
    op.create_index("hands_by_table", "hands", ["table_id", "round_number"])
