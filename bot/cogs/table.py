"""A player's commands at a table, and the buttons, amount modal and mode menu of the table message."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.cogs import redirects
from bot.cogs.base import Member, PokerCog, create_player, is_organiser
from bot.cogs.host import add_computer_players, restrict_to_host
from bot.cogs.options.definitions import MODE_CHOICES, SPEED_CHOICES, AmountOption, BlindsOption
from bot.delivery.diagnostics import explain_post_failure
from bot.delivery.permissions import describe_missing_permissions
from bot.delivery.responder import InteractionResponder, handle_interaction
from bot.runtime.session import TableSession
from bot.runtime.tournament_manager import TournamentRuntime
from bot.storage import preferences
from bot.ui.custom_ids import ACCEPT_STAKES, ADD_BOT, BACK, CHANGE_GAME, JOIN, MY_CARDS, TAKE_SEAT, TableCustomId
from bot.ui.markdown import escape_markdown
from bot.ui.panel import build_cards_message
from bot.ui.payload import MessagePayload, build_amount_modal, get_modal_input
from bot.ui.replies import format_bankroll_change, format_leave_reply, format_seat_cost, format_waitlist_reply
from bot.ui.table import SELECT_MODE_PREFIX, build_join_confirmation, build_mode_menu
from game import PokerGame, labels
from game.engine.table_state import format_owed_blind
from game.errors import PriceNotShownError, Refusal, TableFullError
from game.table.game_format import TableOptions
from game.table.round import LEAVE
from game.table.timing import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from game.text import EMPTY_TEXT, Text, join_sentences
from game.views.models import DEAL, parse_prompt_input
from game.views.snapshot import format_table_title

_STALE_CLICK_TEXT = Text("The table had moved on, so that did nothing; use its newest buttons, or /table to see them.")


class TableCog(PokerCog):
    """/newgame, /join, /deal, /cards, /leave, /rebuy and /table."""

    @app_commands.command(name="newgame", description="Open a table in this channel and sit down as its host")
    @app_commands.describe(
        mode="What to play (default: the server's choice, or showdown)",
        blinds="Cash game: the small and big blind (default: the server's choice, or 5/10)",
        buy_in="The buy-in, from your bankroll (default: 100 big blinds, or 1,000 for a tournament)",
        timer="Seconds for each decision (default: the server's choice, or 45)",
        speed="Tournament: how fast the blinds rise (default: normal)",
        ante="Cash game: what everyone puts in before each hand (default: none)",
        straddle="Cash game: let players opt in to straddling",
        twice="Cash game: let players opt in to running an all-in twice",
    )
    @app_commands.choices(mode=MODE_CHOICES, speed=SPEED_CHOICES)
    async def open_table(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        blinds: BlindsOption | None = None,
        buy_in: AmountOption | None = None,
        timer: app_commands.Range[int, MIN_TURN_SECONDS, MAX_TURN_SECONDS] | None = None,
        speed: str | None = None,
        ante: AmountOption | None = None,
        straddle: bool = False,
        twice: bool = False,
    ) -> None:
        def seat_host(game: PokerGame) -> Text:
            host = create_player(interaction.user)
            if blinds or buy_in:
                game.join(host)
            else:
                game.seat_host(host)
            cost_text, cards_text = format_seat_cost(game, host.id), _format_card_delivery(game, dms_enabled)
            return join_sentences(cost_text, cards_text) or Text("Your table is open.")

        async with handle_interaction(interaction) as responder:
            _require_permissions(interaction)
            dms_enabled = await self._has_dms_enabled(interaction)
            settings = await self.load_settings(interaction)
            options = TableOptions(blinds, buy_in, timer, speed, ante, straddle or None, twice or None)
            is_official = is_organiser(interaction, settings)
            game = PokerGame.from_options(
                mode or settings.mode, options, settings.default_options, is_official=is_official
            )
            await self.tables.open_table(game, seat_host, responder, is_organiser=is_official)

    @app_commands.command(name="join", description="Take a seat at this channel's table")
    async def join_table(self, interaction: discord.Interaction) -> None:
        def mutate(game: PokerGame) -> Text:
            was_seated, is_round_active = game.seats.is_seated(interaction.user.id), game.round is not None
            cost_text = _seat_member(game, interaction.user)
            if not game.seats.is_seated(interaction.user.id):
                return cost_text
            must_wait = is_round_active and not was_seated
            seat_text = Text("You have a seat, from the next deal.") if must_wait else Text("You have a seat.")
            return join_sentences(seat_text, cost_text, _format_card_delivery(game, dms_enabled))

        async with handle_interaction(interaction) as responder:
            dms_enabled = await self._has_dms_enabled(interaction)
            await self.tables.apply_and_respond(self.require_member_table(interaction), mutate, responder)

    @app_commands.command(name="deal", description="Deal the cards")
    async def deal_round(self, interaction: discord.Interaction) -> None:
        def mutate(game: PokerGame) -> Text:
            game.deal(interaction.user.id)
            if not game.round_number:
                return Text("You are ready. It starts when the host, {host}, deals.", host=str(game.seats.host))
            return Text("Good luck!")

        async with handle_interaction(interaction) as responder:
            runtime = self.tournaments.find_by_channel(interaction.channel_id)
            if runtime and self.is_table_missing_for_member(interaction):
                raise redirects.create_deal_redirect(runtime)
            await self.tables.apply_and_respond(self.require_table(interaction), mutate, responder, repost=True)

    @app_commands.command(name="cards", description="See your cards, privately")
    async def show_hand(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            await _send_cards(self.require_member_table(interaction), responder)

    @app_commands.command(
        name="leave",
        description="Leave the table. Your stack goes to your bankroll; a place in a tournament is given up",
    )
    async def leave_table(self, interaction: discord.Interaction) -> None:
        def mutate(game: PokerGame) -> Text:
            game.leave(interaction.user.id)
            return join_sentences(Text("You have left the table."), format_leave_reply(game, interaction.user.id))

        async with handle_interaction(interaction) as responder:
            session = self.require_member_table(interaction, is_leaving=True)
            await self.tables.apply_and_respond(session, mutate, responder)

    @app_commands.command(
        name="rebuy", description="Top your stack up from your bankroll, now or when this hand is over"
    )
    @app_commands.describe(amount="How many chips (default: back up to the buy-in)")
    async def rebuy_chips(self, interaction: discord.Interaction, amount: AmountOption | None = None) -> None:
        def mutate(game: PokerGame) -> Text:
            reply_text = game.rebuy(interaction.user.id, amount)
            return join_sentences(reply_text, format_bankroll_change(game.bankrolls, interaction.user.id))

        async with handle_interaction(interaction) as responder:
            await self.tables.apply_and_respond(self.require_member_table(interaction), mutate, responder)

    @app_commands.command(name="table", description="Post the table again at the bottom of the channel")
    async def repost_table(self, interaction: discord.Interaction) -> None:
        async with handle_interaction(interaction) as responder:
            if not self.tables.find_by_channel(interaction.channel_id):
                if runtime := self.tournaments.find_by_channel(interaction.channel_id):
                    await _repost_lobby(runtime, responder)
                    return
                self.redirect_to_tournament(interaction)
            delivery = self.require_table(interaction).delivery
            delivery.messages.repost_requested = True
            await delivery.publish_now()
            await responder.send(explain_post_failure(interaction, delivery) or Text("Here is the table."))

    async def _has_dms_enabled(self, interaction: discord.Interaction) -> bool:
        guild_id, member_id = interaction.guild_id or 0, interaction.user.id
        return (await self.database.read(preferences.get_preferences, guild_id, [member_id]))[member_id].dms


async def handle_table_click(cog: PokerCog, custom_id: TableCustomId, responder: InteractionResponder) -> None:
    interaction, member_id = responder.interaction, responder.interaction.user.id
    session = cog.require_clicked_table(interaction, custom_id.table_id)
    if cog.is_table_missing_for_member(interaction):
        cog.redirect_to_tournament(interaction)
    if custom_id.move == MY_CARDS:
        await _send_cards(session, responder)
    elif custom_id.move == TAKE_SEAT:
        await _take_seat(session, responder)
    elif custom_id.move == ADD_BOT:
        mutation = await restrict_to_host(session, interaction, add_computer_players)
        await cog.tables.apply_and_respond(session, mutation, responder)
    elif custom_id.move == CHANGE_GAME:
        require_host = await restrict_to_host(session, interaction, lambda game: None)
        require_host(session.game)
        await responder.send(build_mode_menu(session.id))
    elif custom_id.move.startswith(SELECT_MODE_PREFIX):
        await _handle_mode_selection(cog, session, custom_id.move.removeprefix(SELECT_MODE_PREFIX), responder)
    elif custom_id.amount is None:
        await _handle_amount_prompt(cog, session, custom_id, responder)
    elif custom_id.move == JOIN:
        await _join_at_shown_price(cog, session, custom_id, responder)
    else:
        await cog.tables.apply_and_respond(session, partial(_apply_table_click, custom_id, member_id), responder)


async def _join_at_shown_price(
    cog: PokerCog, session: TableSession, custom_id: TableCustomId, responder: InteractionResponder
) -> None:
    """Seat the member, or ask for confirmation if the price exceeds the one that the button's message showed."""

    def join(game: PokerGame) -> Text:
        reply_text = _seat_member(game, responder.interaction.user)
        game.verify_join_price(responder.interaction.user.id, custom_id.state_id, custom_id.amount or 0)
        return reply_text

    try:
        await cog.tables.apply_and_respond(session, join, responder)
    except PriceNotShownError as error:
        game = session.game
        title = format_table_title(game.mode.name, game.get_snapshot(None).stakes, is_practice=False)
        await responder.send(build_join_confirmation(session.id, game.state_id, title, error.price))


async def _handle_amount_prompt(
    cog: PokerCog, session: TableSession, custom_id: TableCustomId, responder: InteractionResponder
) -> None:
    """Open the amount modal on a click, or apply the move when that modal is submitted."""
    interaction, member_id = responder.interaction, responder.interaction.user.id
    _require_current_state(session.game, custom_id, member_id)
    prompts = (button.prompt for button in session.view.buttons if button.move == custom_id.move)
    prompt = next(filter(None, prompts), None)
    if prompt is None:
        raise Refusal(_STALE_CLICK_TEXT)
    if interaction.type is discord.InteractionType.component:
        await responder.send_modal(build_amount_modal(custom_id, prompt))
        return
    text = get_modal_input(interaction.data)
    if prompt.presets and not text:
        raise Refusal("You entered no amount; choose a size or type one.")
    submitted_id = replace(custom_id, amount=parse_prompt_input(text, prompt))
    await cog.tables.apply_and_respond(session, partial(_apply_table_click, submitted_id, member_id), responder)


def _apply_table_click(custom_id: TableCustomId, member_id: int, game: PokerGame) -> Text | None:
    if custom_id.move == LEAVE:
        if custom_id.state_id != game.state_id:  # leaving after a deal can forfeit a blind or an entry fee
            raise Refusal("The table had moved on, so that did nothing; use /leave if you still want to go.")
        game.leave(member_id)
        return format_leave_reply(game, member_id)
    if custom_id.move == BACK:
        game.sit_in(member_id)
        return format_owed_blind(game, member_id)
    if custom_id.move == ACCEPT_STAKES:
        game.accept_stakes(member_id, custom_id.amount or 0)
        return format_owed_blind(game, member_id)
    if custom_id.move == DEAL:
        if game.round is None:  # during a round, `deal` raises a more specific refusal
            _require_current_state(game, custom_id, member_id)
        game.deal(member_id)
        return None
    _require_current_state(game, custom_id, member_id)
    return game.act(member_id, custom_id.move, custom_id.amount or 0)


def _require_current_state(game: PokerGame, custom_id: TableCustomId, member_id: int) -> None:
    """Raise `Refusal` if the member is not seated, or a turn-based move is stale or out of turn."""
    game.seats.require_player(member_id)
    if not game.requires_turn(custom_id.move):
        return  # a rebuy or a standing bet is valid in any state
    if custom_id.state_id != game.state_id:
        raise Refusal(_STALE_CLICK_TEXT)
    if game.round:
        game.round.require_turn(member_id)


async def _take_seat(session: TableSession, responder: InteractionResponder) -> None:
    """Acquire the member's interaction token, which is required to send their panel in a tournament thread."""
    if not session.game.seats.is_seated(responder.interaction.user.id):
        raise Refusal("This is not your table; /tournament status links to yours.")
    player = session.game.seats.require_player(responder.interaction.user.id)
    if not ((player.cards or player.is_away) and await session.delivery.panels.resend_panel(responder)):
        await responder.send(Text("You are seated. Your cards come here at the next deal."))
        session.delivery.cache_token(responder)


async def _handle_mode_selection(
    cog: PokerCog, session: TableSession, mode: str, responder: InteractionResponder
) -> None:
    def change_mode(game: PokerGame) -> Text:
        game.change_mode(mode, default_options)
        cost_text = format_seat_cost(game, game.seats.host_id or 0)
        return join_sentences(Text("The game is now {game}.", game=game.mode.title), cost_text)

    default_options = (await cog.load_settings(responder.interaction)).default_options
    mutation = await restrict_to_host(session, responder.interaction, change_mode)
    reply_text = await cog.tables.apply_and_publish(session, mutation, responder)
    await responder.update_private(MessagePayload(escape_markdown(reply_text)))
    session.delivery.cache_token(responder)


def _require_permissions(interaction: discord.Interaction) -> None:
    if missing := describe_missing_permissions(interaction):
        raise Refusal("I need {missing} in this channel; ask an admin, or try another channel.", missing=missing)


async def _repost_lobby(runtime: TournamentRuntime, responder: InteractionResponder) -> None:
    _require_permissions(responder.interaction)
    if not await runtime.lobby.repost():
        raise Refusal("Discord did not take my answer; try again in a moment.")
    table_pointer = redirects.format_table_directions(runtime, responder.interaction.user.id)
    await responder.send(MessagePayload(str(join_sentences(Text("Here is the lobby."), table_pointer))))


def _format_card_delivery(game: PokerGame, dms_enabled: bool) -> Text:
    if not game.mode.has_private_cards:
        return EMPTY_TEXT
    if dms_enabled:
        return Text("Your cards will come by DM.")
    return Text("{my_cards} will show you your cards.", my_cards=labels.MY_CARDS)


def _seat_member(game: PokerGame, member: Member) -> Text:
    """Seat `member`, or add them to a full table's waitlist. Returns the cost and any wait, as reply text."""
    player = create_player(member)
    try:
        game.join(player)
    except TableFullError:
        return format_waitlist_reply(game, game.join_waitlist(player))
    return join_sentences(format_bankroll_change(game.bankrolls, member.id), format_owed_blind(game, member.id))


async def _send_cards(session: TableSession, responder: InteractionResponder) -> None:
    game, view, member_id = session.game, session.view, responder.interaction.user.id
    if await session.delivery.panels.resend_panel(responder):
        return
    private_view = game.get_private_view(member_id)
    if private_view is None:
        game.seats.require_player(member_id)
        if not game.mode.has_private_cards:
            raise Refusal("All your cards are face up in this game; use /table to see them.")
        raise Refusal("You have no cards yet; you get them at the next deal.")
    await responder.send(build_cards_message(private_view, view))
