"""Plays tables through the real commit path, without Discord or an event loop."""

import discord

from bot.concurrency import TaskTracker
from bot.runtime.table_manager import TableManager
from bot.settings import ShardConfig
from bot.storage import commits
from bot.ui.table_view import build_table_view
from game import Player, PokerGame
from game.table.game_format import TableOptions
from tests.support.games import NAMES

GUILD_ID = 1_456_074_443_980_800_021
NOW = 1_790_000_000.0
_TABLE_MUTATIONS = frozendict(deal=PokerGame.deal, tick=PokerGame.handle_timeout, end=PokerGame.request_close)


class StoredTable:
    """A table whose every mutation is committed to `database`."""

    def __init__(self, database, table_id, mode, member_ids, **options):
        self.database, self.now = database, NOW
        game = PokerGame.from_options(mode, TableOptions(**options))
        self.state = commits.create_unsaved_table(table_id, GUILD_ID, table_id, game, build_view=build_table_view)
        for member_id in member_ids:
            self.join(member_id)

    @property
    def game(self):
        return self.state.game

    def apply_mutation(self, mutation):
        self.state, _ = commits.commit_table(
            self.database,
            self.state,
            mutation,
            self.now,
            elapsed_seconds=0,
            last_finalized_round=self.game.round_number - 1,
            build_view=build_table_view,
        )

    def join(self, member_id):
        self.apply_mutation(lambda game: game.join(Player(NAMES[(member_id - 1) % len(NAMES)], id=member_id)))

    def play_moves(self, moves):
        """Commit each of `moves`, such as "deal, raise 30, call". A name in `_TABLE_MUTATIONS` needs no actor."""
        for name, *amount in map(str.split, moves.split(",")):
            if name in _TABLE_MUTATIONS:
                self.apply_mutation(_TABLE_MUTATIONS[name])
            else:
                self.apply_mutation(
                    lambda game, name=name, amount=amount: game.act(game.actor.id, name, *map(int, amount))
                )


async def load_table_manager(database):
    """Return a `TableManager` that has loaded the tables in `database`, with a client that never connects."""
    manager = TableManager(discord.Client(intents=discord.Intents.none()), database, ShardConfig(), TaskTracker())
    await manager.load({})
    return manager
