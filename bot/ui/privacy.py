"""Builds the privacy notice and the messages of /forgetme."""

import discord

from bot.settings import RetentionPolicy
from bot.storage.ledger import BALANCE_RETENTION_DAYS
from bot.ui.custom_ids import EraseCustomId
from bot.ui.payload import EMBED_GREEN, MessagePayload, build_single_button
from game.text import Text, join_sentences, join_text

_RETAINED_BALANCE_TEXT = Text(
    "So that erasing makes no chips, I keep your balance and the day of your last top-up for {n} days, under "
    "a keyed hash in place of your id. If you play here again in that time, you get that balance back.",
    n=BALANCE_RETENTION_DAYS,
)


def build_privacy_notice(policy: RetentionPolicy) -> MessagePayload:
    history_days, removed_guild_days = policy.history_days, policy.removed_guild_days
    paragraphs = (
        Text(
            "**What is stored.** Your Discord id, the names that you play under, your chips and their "
            "movements, your results, your poker hands, your /prefs, and the id of your DM channel with the "
            "bot. It is used only to run the games. The bot cannot read your messages."
        ),
        Text(
            "**Who sees it.** Members of this server see your name, your play and your results. "
            "**Whoever runs this bot can see everything, including all cards, even during a hand.**"
        ),
        join_sentences(
            Text(
                "**How long.** Hands are deleted after {n} day.",
                "**How long.** Hands are deleted after {n} days.",
                n=history_days,
            )
            if history_days
            else Text("**How long.** Hands have no time limit."),
            Text(
                "The rest is kept until you erase it, or until {n} day after the bot leaves this server.",
                "The rest is kept until you erase it, or until {n} days after the bot leaves this server.",
                n=removed_guild_days,
            )
            if removed_guild_days
            else Text("The rest is kept until you erase it."),
        ),
        join_sentences(
            Text("**Erasing it.** /forgetme removes your id and names from this server's data."),
            _RETAINED_BALANCE_TEXT,
            Text("For backups, or anything else, ask whoever runs this bot."),
        ),
    )
    text = str(join_text("\n\n", paragraphs))
    return MessagePayload(embeds=(discord.Embed(title=str(Text("Privacy")), description=text, colour=EMBED_GREEN),))


def build_erasure_confirmation() -> MessagePayload:
    paragraphs = (
        Text("**Erase your data in this server?** This cannot be undone."),
        Text(
            "Your id, names, statistics, history and preferences go. In other players' hands and in past "
            "tournaments you become a former member, with no name. Messages already posted in Discord stay."
        ),
        _RETAINED_BALANCE_TEXT,
    )
    button = build_single_button(EraseCustomId(), Text("Erase"), "danger")
    return MessagePayload(str(join_text("\n\n", paragraphs)), components=button)


def build_erasure_result() -> MessagePayload:
    return MessagePayload(str(join_sentences(Text("Your data in this server is erased."), _RETAINED_BALANCE_TEXT)))
