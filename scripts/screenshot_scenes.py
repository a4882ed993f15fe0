"""The scenes of `scripts.screenshots`. They use commands and the moves in custom ids, so they run in any language."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.ui.custom_ids import ADD_BOT, JOIN, TAKE_SEAT, TableCustomId, TournamentCustomId, parse_custom_id
from bot.ui.lobby import REGISTER, START
from game.modes.blackjack.round import HIT
from game.modes.poker.round import CALL, FOLD, RAISE
from tests.support.components import list_buttons
from tests.support.harness import BotHarness

type Member = Any  # simcord's handles, which only the harness imports
type Channel = Any
type Scene = Callable[[SceneDriver], Awaitable[None]]

NAMES = ("Hana", "Ben", "Carlos", "Isabella", "Dmitri", "Priya", "RiverRat", "Gus", "Maximilian", "Zoë", "Omar", "Lena")
_NINE_HANDED_DECK = "Ks9s 7d2c AdKh Js4d 8h8d Tc3h QcJc 6s5s 9d4c Ah9c8s2dKd"
_MAX_WAIT_SECONDS = 120


class SceneDriver:
    """Acts for the members in `NAMES`. The first is the host. Each `channel` defaults to the guild's text channel."""

    def __init__(
        self,
        harness: BotHarness,
        locale: str,
        stack_deck: Callable[[str], None],
        capture: Callable[[str, Member, Channel], Awaitable[None]],
    ) -> None:
        self.harness, self.stack_deck, self._capture = harness, stack_deck, capture
        self.members = [harness.create_member(name) for name in NAMES]
        self.host = self.members[0]
        harness.locales.update((member.id, locale) for member in self.members)

    async def capture(self, name: str, viewer: Member, channel: Channel = None) -> None:
        await self._capture(name, viewer, channel or self.harness.channel)

    def get_actor(self, channel: Channel = None) -> Member:
        """Return the member who is to act, or None."""
        actor = self.harness.get_game(channel).actor
        return next((member for member in self.members if actor and member.id == actor.id), None)

    async def click_move(self, member: Member, move: str, channel: Channel = None) -> None:
        """Click the first button for `move` on the newest message that has one. Raises `LookupError` if none does."""
        channel = channel or self.harness.channel
        for message in reversed(channel.history(viewer=member)):
            for button in list_buttons(message.components):
                match parse_custom_id(button.get("custom_id", "")):
                    case TableCustomId(amount=None):  # opens a modal
                        continue
                    case TableCustomId() | TournamentCustomId() as custom_id if custom_id.move == move:
                        await self.harness.click_custom_id(member, message, custom_id.custom_id, channel)
                        return
        raise LookupError(f"No message in channel {channel.id} has a button for the move {move!r}.")

    async def play_moves(self, *moves: str | int, channel: Channel = None) -> None:
        """Make each move as the member who is to act. An integer is a raise to that amount.

        The custom id is built from the table's state, so a move needs no button of its own.
        """
        for move in moves:
            await self.harness.advance_time(2)
            session, amount = self.harness.get_session(channel), move if isinstance(move, int) else 0
            state_id = session.game.state_id
            custom_id = TableCustomId(session.id, state_id, RAISE if amount else str(move), amount).custom_id
            message = self.harness.get_table_message(channel)
            reply = await self.harness.click_custom_id(self.get_actor(channel), message, custom_id, channel)
            if session.game.state_id == state_id:
                raise RuntimeError(f"The move {custom_id} was not applied: {reply.text}")

    async def call_to_showdown(self, channel: Channel = None) -> None:
        while self.get_actor(channel):
            await self.play_moves(CALL, channel=channel)
        await self.wait_until(lambda: not self.harness.get_game(channel).round)

    async def wait_until(self, condition: Callable[[], object]) -> None:
        """Advance the virtual time until `condition` is truthy. Raises `TimeoutError` after `_MAX_WAIT_SECONDS`."""
        for _ in range(_MAX_WAIT_SECONDS):
            if condition():
                return
            await self.harness.advance_time(1)
        raise TimeoutError(f"The condition is still false after {_MAX_WAIT_SECONDS} virtual seconds.")


async def play_newcomer(driver: SceneDriver) -> None:
    """A plain /newgame and its first round, then a first hold'em turn against a computer player."""
    harness, newcomer, friend = driver.harness, driver.host, driver.members[1]
    await harness.run_command(newcomer, "newgame")
    await driver.capture("newcomer-1-newgame", newcomer)
    await driver.click_move(friend, JOIN)
    await driver.capture("newcomer-2-joined", friend)
    await harness.run_command(newcomer, "deal")
    await driver.wait_until(lambda: not harness.get_game().round)
    await driver.capture("newcomer-3-showdown", newcomer)
    await harness.run_command(newcomer, "endgame")
    await harness.advance_time(30)
    await harness.run_command(newcomer, "newgame", mode="holdem")
    await driver.click_move(newcomer, ADD_BOT)
    await harness.run_command(newcomer, "deal")
    await driver.wait_until(lambda: driver.get_actor() is newcomer)
    await driver.capture("newcomer-4-first-turn", newcomer)


async def play_to_flop_bet(driver: SceneDriver, mode: str) -> None:
    """Deal to nine players. Six see the flop, where the first checks and the second bets."""
    await driver.harness.start_game(*driver.members[:9], mode=mode)
    await driver.play_moves(CALL, FOLD, CALL, FOLD, CALL, CALL, FOLD, CALL, CALL)
    await driver.wait_until(driver.get_actor)
    await driver.play_moves(CALL, 40)


async def play_holdem(driver: SceneDriver) -> None:
    driver.stack_deck(_NINE_HANDED_DECK)
    await play_to_flop_bet(driver, "holdem")
    viewer = driver.get_actor()
    await driver.capture("holdem-turn", viewer)
    await driver.capture("holdem-waiting", driver.members[5])
    await driver.play_moves(CALL, CALL, FOLD, FOLD, CALL)
    await driver.call_to_showdown()
    await driver.capture("holdem-result", viewer)
    await driver.harness.run_command(driver.host, "endgame")
    await driver.capture("cash-ledger", driver.members[-1])


async def play_omaha(driver: SceneDriver) -> None:
    await play_to_flop_bet(driver, "omaha")
    await driver.capture("omaha-turn", driver.get_actor())


async def play_blackjack(driver: SceneDriver) -> None:
    driver.stack_deck("5h 3d 4c 2s 6d 7c 5s 9h 4d")
    await driver.harness.start_game(*driver.members[:3], mode="blackjack")
    await driver.wait_until(driver.get_actor)
    await driver.play_moves(HIT)
    await driver.capture("blackjack-turn", driver.get_actor())


async def open_lobby(driver: SceneDriver, entrant_count: int, **options: object) -> None:
    await driver.harness.run_command(driver.host, "tournament create", name="Friday Night Poker", **options)
    for member in driver.members[:entrant_count]:
        await driver.click_move(member, REGISTER)
    await driver.harness.advance_time(30)  # edits of the lobby are throttled


async def start_tournament(driver: SceneDriver) -> list[Channel]:
    """Start the tournament, seat every entrant, and return the tables' threads once each has dealt."""
    harness = driver.harness
    await driver.click_move(driver.host, START)
    await harness.advance_time(2)
    threads: list[Channel] = harness.get_threads()
    for thread in threads:
        player_ids = {player.id for player in harness.get_game(thread).players}
        for member in driver.members:
            if member.id in player_ids:
                await driver.click_move(member, TAKE_SEAT, thread)
    await driver.wait_until(lambda: all(map(driver.get_actor, threads)))
    return threads


async def play_all_in(driver: SceneDriver, thread: Channel) -> None:
    """Play a hand in which the first player goes all-in, the second calls, and the others fold."""
    [max_amount] = [move.high for move in driver.harness.get_game(thread).legal_moves() if move.move == RAISE]
    await driver.play_moves(max_amount, CALL, channel=thread)
    while driver.get_actor(thread):
        await driver.play_moves(FOLD, channel=thread)
    await driver.call_to_showdown(thread)


async def play_scheduled_lobby(driver: SceneDriver) -> None:
    await open_lobby(driver, 7, start="friday 20:00", late=30, reentries=1, repeat="weekly")
    await driver.capture("lobby-before", driver.members[-1])


async def play_running_lobby(driver: SceneDriver) -> None:
    await open_lobby(driver, 11, seats=6, timer=120)
    await play_all_in(driver, (await start_tournament(driver))[0])
    await driver.harness.advance_time(30)
    await driver.capture("lobby-during", driver.members[-1])


async def play_icm_deal(driver: SceneDriver) -> None:
    await open_lobby(driver, 4, timer=120)
    [thread] = await start_tournament(driver)
    await play_all_in(driver, thread)
    await driver.harness.run_command(driver.host, "tournament deal")
    await driver.harness.advance_time(15)
    await driver.capture("deal-lobby", driver.members[-1])
    await driver.capture("deal-thread", driver.members[1], thread)


async def play_help(driver: SceneDriver) -> None:
    await driver.harness.run_command(driver.host, "help")
    await driver.capture("help", driver.host)


SCENES: frozendict[str, Scene] = frozendict(
    newcomer=play_newcomer,
    holdem=play_holdem,
    omaha=play_omaha,
    blackjack=play_blackjack,
    lobby=play_scheduled_lobby,
    tournament=play_running_lobby,
    deal=play_icm_deal,
    help=play_help,
)
