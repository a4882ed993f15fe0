"""Refusals that redirect a member to a tournament's channel, lobby or table thread."""

import discord

from bot.errors import MarkdownRefusal
from bot.runtime.tournament_manager import TournamentManager, TournamentRuntime
from bot.ui.markdown import escape_markdown
from game import labels
from game.text import EMPTY_TEXT, Text
from game.views.tournament import format_tournament_name


def find_relevant_tournament(
    tournaments: TournamentManager, interaction: discord.Interaction
) -> TournamentRuntime | None:
    """Return the channel's tournament, else the one where the member is seated, else a visible one (entered first)."""
    if runtime := tournaments.find_by_channel(interaction.channel_id):
        return runtime
    guild_id, member_id = interaction.guild_id, interaction.user.id
    candidates = [other for other in tournaments if other.session.guild_id == guild_id and not other.session.is_closed]
    for candidate in candidates:
        if find_thread_mention(candidate, member_id):
            return candidate
    visible = [candidate for candidate in candidates if _can_view_channel(interaction, candidate.session.channel_id)]
    return max(visible, key=lambda candidate: member_id in candidate.session.tournament.entrants, default=None)


def create_channel_redirect(runtime: TournamentRuntime) -> MarkdownRefusal:
    return MarkdownRefusal(
        "{name} is in {channel}; try there.",
        name=escape_markdown(format_tournament_name(runtime.session.tournament)),
        channel=f"<#{runtime.session.channel_id}>",
    )


def find_thread_mention(runtime: TournamentRuntime, member_id: int) -> str | None:
    """Return the mention of the thread in which `member_id` plays, or None if they have no table."""
    entrant = runtime.session.tournament.entrants.get(member_id)
    session = runtime.tables.open_sessions.get(entrant.table_number) if entrant and entrant.is_active else None
    return f"<#{session.channel_id}>" if session else None


def format_table_directions(runtime: TournamentRuntime, member_id: int) -> Text:
    thread = find_thread_mention(runtime, member_id)
    return Text("Your table is {thread}; go there.", thread=thread) if thread else EMPTY_TEXT


def create_seat_redirect(
    runtime: TournamentRuntime, member_id: int, *, is_in_channel: bool, is_leaving: bool
) -> MarkdownRefusal:
    """Return the refusal for a seat command that was used away from the member's tournament table."""
    tournament, link = runtime.session.tournament, f"<{runtime.lobby.jump_url}>"
    is_active_entrant = any(entrant.id == member_id for entrant in tournament.remaining_players)
    if table_pointer := format_table_directions(runtime, member_id):
        return MarkdownRefusal(table_pointer)
    if not is_in_channel:
        return MarkdownRefusal(
            "There is no table here; use /newgame to open one, or find {name} in {channel}.",
            name=escape_markdown(format_tournament_name(tournament)),
            channel=f"<#{runtime.session.channel_id}>",
        )
    if is_active_entrant and is_leaving and not tournament.is_running:
        return MarkdownRefusal(
            "To withdraw, press {unregister} in [the lobby]({link}).", unregister=labels.UNREGISTER, link=link
        )
    if is_active_entrant:
        return MarkdownRefusal("You are registered; wait for my ping at your table.")
    if tournament.can_enter(member_id) and not is_leaving:
        return MarkdownRefusal("To play, press {register} in [the lobby]({link}).", register=labels.REGISTER, link=link)
    return MarkdownRefusal("You have no seat in this tournament; /tournament status shows how it stands.")


def create_deal_redirect(runtime: TournamentRuntime) -> MarkdownRefusal:
    """Return the refusal for /deal from a member who has no table in a tournament's channel."""
    if runtime.session.tournament.is_running:
        return MarkdownRefusal(
            "Tournament hands are dealt automatically; to chop the prizes, the organiser uses /tournament deal."
        )
    return MarkdownRefusal(
        "To begin now, the organiser presses {start} in [the lobby]({link}).",
        start=labels.START,
        link=f"<{runtime.lobby.jump_url}>",
    )


def _can_view_channel(interaction: discord.Interaction, channel_id: int) -> bool:
    channel, member = interaction.guild and interaction.guild.get_channel(channel_id), interaction.user
    return bool(channel and isinstance(member, discord.Member) and channel.permissions_for(member).view_channel)
