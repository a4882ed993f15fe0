"""Builds the messages of /leaderboard and /stats."""

from collections.abc import Sequence

import discord

from bot.storage.standings import LeaderboardRow, PlayerStats
from bot.ui.images import render_chart_png
from bot.ui.markdown import escape_markdown
from bot.ui.payload import EMBED_GREEN, FilePayload, MessagePayload
from game.ranking.names import describe_poker_hand
from game.table.bank import StatsDelta
from game.text import EMPTY_TEXT, FormattedNumber, Text, format_ordinal, format_percent, format_signed, join_text


def build_leaderboard_message(title: str, rows: Sequence[LeaderboardRow]) -> MessagePayload:
    lines = []
    for row in rows:
        result = f"{format_signed(row.net)} · {Text('{n} hand', '{n} hands', n=row.hand_count)}"
        # Bold, or Discord would parse the German ordinal `1.` as a list item and renumber ties.
        lines.append(f"**{format_ordinal(row.rank)} {escape_markdown(row.name)}** {result}")
    embed = discord.Embed(title=title, description="\n".join(lines), colour=EMBED_GREEN)
    embed.set_footer(text=str(Text("Net winnings. Grants, top-ups and practice do not count.")))
    return MessagePayload(embeds=(embed,))


def build_stats_message(
    name: str, all_stats: Sequence[PlayerStats], cash_stats: PlayerStats | None, championship_count: int
) -> MessagePayload:
    """Return an embed for each game category in `all_stats`, with a chart if it has a net history."""
    embeds, files = [], []
    for totals, net_history in all_stats:
        if totals.category == "poker":
            title, details = Text("Poker"), _format_poker_stats(totals, cash_stats, championship_count)
        else:
            title, details = Text("Blackjack"), _format_blackjack_stats(totals)
        lines = join_text("\n", (Text("Net: **{net}**", net=format_signed(totals.net)), *details))
        embed = discord.Embed(title=str(title), description=str(lines), colour=EMBED_GREEN)
        if net_history:
            nets = [net for _, net in net_history]
            alt_text = Text(
                "Net chips over time: from {first} to {last}, at best {best} and at worst {worst}.",
                first=format_signed(nets[0]),
                last=format_signed(nets[-1]),
                best=format_signed(max(nets)),
                worst=format_signed(min(nets)),
            )
            files.append(FilePayload(f"{totals.category}.png", render_chart_png(net_history), str(alt_text)))
            embed.set_image(url=f"attachment://{totals.category}.png")
        embeds.append(embed)
    return MessagePayload(str(Text("Stats for **{name}**", name=escape_markdown(name))), tuple(embeds), tuple(files))


def _format_poker_stats(totals: StatsDelta, cash_stats: PlayerStats | None, championship_count: int) -> list[Text]:
    lines = [Text("Hands: {n}, won {wins}", n=totals.hand_count, wins=totals.win_count)]
    if totals.hand_count:
        vpip = format_percent(totals.vpip_count / totals.hand_count)
        pfr = format_percent(totals.pfr_count / totals.hand_count)
        best_hand = describe_poker_hand(totals.best_hand) if totals.best_hand else Text("none yet")
        lines += [
            Text("Preflop: VPIP {enters}, PFR {raises}", enters=vpip, raises=pfr),
            Text("Showdowns won: {wins} of {n}", wins=totals.showdown_win_count, n=totals.showdown_count),
            # `biggest_win` excludes tournament pots, which are not bankroll chips.
            Text("Biggest pot: {chips}", chips=totals.biggest_win) if totals.biggest_win else EMPTY_TEXT,
            Text("Best hand shown: {hand}", hand=best_hand),
        ]
    if cash_stats:
        lines.append(_format_win_rate(cash_stats.totals))
    if totals.first_place_count or championship_count:
        lines.append(_format_titles(totals.first_place_count, championship_count))
    lines.append(Text("Tournaments: {n}", n=totals.tournament_count))
    place_counts = totals.first_place_count, totals.second_place_count, totals.third_place_count
    finishes = [
        Text("{place} once", "{place} {n} times", place=format_ordinal(place), n=count)
        for place, count in enumerate(place_counts, 1)
        if count
    ]
    if finishes:
        lines.append(Text("In fields of four or more: {finishes}", finishes=join_text(", ", finishes)))
    return lines


def _format_win_rate(totals: StatsDelta) -> Text:
    rate = round(totals.milli_blinds / 10 / totals.hand_count, 1)
    return Text(
        "Cash games: {rate} big blinds per 100 hands, over {hands}",
        rate=FormattedNumber(f"{rate:+,.1f}".replace("-", "−") if rate else "±0"),
        hands=Text("{n} hand", "{n} hands", n=totals.hand_count),
    )


def _format_titles(win_count: int, championship_count: int) -> Text:
    seasons = Text("{n} season", "{n} seasons", n=championship_count) if championship_count else EMPTY_TEXT
    tournaments = Text("{n} tournament", "{n} tournaments", n=win_count) if win_count else EMPTY_TEXT
    return Text("Titles: {titles}", titles=join_text(", ", (seasons, tournaments)))


def _format_blackjack_stats(totals: StatsDelta) -> list[Text]:
    return [
        Text("Rounds: {n}, won {wins}", n=totals.hand_count, wins=totals.win_count),
        Text("Biggest win: {n}", n=totals.biggest_win),
    ]
