"""Bankrolls, the ledger, and the chips at each table."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "bankrolls",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("balance", sa.BigInteger, nullable=False),
        sa.Column("topped_up_on", sa.Integer),
        sa.CheckConstraint("balance >= 0", name="no_debt"),
    )
    op.create_table(
        "ledger",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("member_id", sa.BigInteger, nullable=False),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("table_id", sa.BigInteger),
        sa.Column("granted_by", sa.BigInteger),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "stakes",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("member_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("chips", sa.BigInteger, nullable=False),
    )
    op.create_index("stakes_by_member", "stakes", ["guild_id", "member_id"])
