"""Builds a season's announcements and standings."""

from math import ceil

import discord

from bot.storage.seasons import Season, SeasonStanding, SeasonStandings, SeasonTournament
from bot.ui.custom_ids import SeasonPageCustomId
from bot.ui.images import render_standings_png
from bot.ui.images.avatars import AvatarImages
from bot.ui.images.fonts import strip_unrenderable
from bot.ui.images.standings import MAX_STANDINGS_ROWS
from bot.ui.markdown import TROPHY, escape_markdown, format_truncated_list
from bot.ui.payload import EMBED_GOLD, EMBED_GREEN, FilePayload, MessagePayload, build_components
from bot.ui.table import format_standings_alt_text
from game.text import EMPTY_TEXT, Text, create_literal, format_ordinal, join_sentences, join_text, join_with_dots
from game.views.models import ButtonSpec, StandingRow
from game.views.tournament import format_season_points

_PAGE_SIZE = 20
_MAX_CHAMPIONS_SHOWN = 10
_IMAGE_FILENAME = "season.png"


def format_season_start(season: Season) -> Text:
    return join_sentences(
        Text("{name} has begun.", name=season.name),
        Text("An organiser's tournament earns points if four or more people play, and no computer player."),
        _format_counting_rule(season),
        Text("/season standings shows who leads."),
    )


def build_strike_announcement(organiser_name: str, season: Season, tournament: SeasonTournament) -> MessagePayload:
    text = Text(
        "{organiser} struck **{night}** of {date} from {season}. Its points are gone; its prizes stand.",
        organiser=escape_markdown(organiser_name),
        night=escape_markdown(tournament.name),
        date=_format_date(tournament.finished_at),
        season=escape_markdown(season.name),
    )
    return MessagePayload(str(text))


def build_season_standings_message(standings: SeasonStandings, page: int, avatars: AvatarImages) -> MessagePayload:
    """Return the 1-based `page`, clamped because a strike may have shortened the list since a button was posted."""
    season, rows = standings.season, standings.rows
    page_count = max(1, ceil(len(rows) / _PAGE_SIZE))
    page = min(max(page, 1), page_count)
    lines = [_format_standing(row) for row in rows[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]]
    if season.ended_at is None:
        dates = Text("Since {date}", date=_format_date(season.started_at))
        empty_text = Text("No night has counted yet.")
    else:
        dates = Text("{first} to {last}", first=_format_date(season.started_at), last=_format_date(season.ended_at))
        empty_text = Text("No night counted.")
    player_count = Text("{n} player", "{n} players", n=len(rows))
    summary = join_with_dots(dates, _format_tournament_count(standings.tournament_count), player_count)
    embed = discord.Embed(
        title=escape_markdown(season.name),
        description="\n".join([str(summary), "", *(lines or [str(empty_text)])]),
        colour=EMBED_GREEN if season.ended_at is None else EMBED_GOLD,
    )
    position = Text("Page {page} of {pages}.", page=page, pages=page_count) if page_count > 1 else EMPTY_TEXT
    inactivity_rule = Text("A player who never acts in a tournament gets no points for it.")
    embed.set_footer(text=str(join_sentences(position, _format_counting_rule(season), inactivity_rule)))
    if rows:
        embed.set_image(url=f"attachment://{_IMAGE_FILENAME}")
    files = (_build_standings_image(standings, avatars),) if rows else ()
    return MessagePayload(_format_champions(standings), (embed,), files, _build_page_buttons(season, page, page_count))


def _format_champions(standings: SeasonStandings) -> str | None:
    """Announce the champions, or return None while the season is open."""
    if standings.season.ended_at is None:
        return None
    season_name, leaders = escape_markdown(standings.season.name), standings.leaders
    if not leaders:
        return str(Text("{season} ended with no champion.", season=season_name))
    text = Text(
        "{names} is the champion of {season}, with {points}.",
        "{names} share the title of {season}, with {points} each.",
        n=len(leaders),
        names=format_truncated_list([f"**{escape_markdown(row.name)}**" for row in leaders], _MAX_CHAMPIONS_SHOWN),
        season=season_name,
        points=format_season_points(leaders[0].points),
    )
    return f"{TROPHY} {text}"


def _build_standings_image(standings: SeasonStandings, avatars: AvatarImages) -> FilePayload:
    rows = [
        StandingRow(row.rank, row.member_id, row.name, format_season_points(row.points))
        for row in standings.rows[:MAX_STANDINGS_ROWS]
    ]
    alt_text = join_text("; ", format_standings_alt_text(rows))
    title = create_literal(strip_unrenderable(standings.season.name)) or Text("Season standings")
    return FilePayload(_IMAGE_FILENAME, render_standings_png(title, rows, avatars), str(alt_text))


def _build_page_buttons(season: Season, page: int, page_count: int) -> discord.ui.View | None:
    if page_count == 1:
        return None
    return build_components(
        [SeasonPageCustomId(season.id, page - 1), SeasonPageCustomId(season.id, page + 1)],
        [ButtonSpec("", Text("Previous"), enabled=page > 1), ButtonSpec("", Text("Next"), enabled=page < page_count)],
    )


def _format_standing(standing: SeasonStanding) -> str:
    wins = Text("{n} win", "{n} wins", n=standing.win_count) if standing.win_count else EMPTY_TEXT
    totals = join_with_dots(
        format_season_points(standing.points), _format_tournament_count(standing.tournament_count), wins
    )
    return f"**{format_ordinal(standing.rank)} {escape_markdown(standing.name)}** {totals}"


def _format_counting_rule(season: Season) -> Text:
    if (limit := season.counted_result_limit) is None:
        return Text("Every night counts.")
    return Text("Each player's best night counts.", "Each player's best {n} nights count.", n=limit)


def _format_tournament_count(count: int) -> Text:
    return Text("{n} night", "{n} nights", n=count)


def _format_date(timestamp: float) -> str:
    return f"<t:{int(timestamp)}:D>"
