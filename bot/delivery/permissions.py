"""The permissions that the bot requires, and checks for them in an interaction's channel."""

from collections.abc import Iterable

import discord

from game.text import EMPTY_TEXT, Text, format_list

PERMISSION_NAMES = frozendict(  # the invite link's permissions, with their names in Discord's settings
    view_channel=Text("View Channel"),
    send_messages=Text("Send Messages"),
    embed_links=Text("Embed Links"),
    attach_files=Text("Attach Files"),
    read_message_history=Text("Read Message History"),
    create_public_threads=Text("Create Public Threads"),
    send_messages_in_threads=Text("Send Messages in Threads"),
    create_events=Text("Create Events"),
)
INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))
TOURNAMENT_PERMISSIONS = ("create_public_threads", "send_messages_in_threads")


def build_invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def get_posting_permissions(interaction: discord.Interaction) -> tuple[str, ...]:
    is_in_thread = isinstance(interaction.channel, discord.Thread)
    send_permission = "send_messages_in_threads" if is_in_thread else "send_messages"
    return "view_channel", send_permission, "embed_links", "attach_files"


def find_missing_permissions(interaction: discord.Interaction, required_permissions: Iterable[str]) -> list[str]:
    granted = interaction.app_permissions
    return [flag for flag in required_permissions if not (granted.administrator or getattr(granted, flag))]


def describe_missing_permissions(interaction: discord.Interaction, extra_permissions: Iterable[str] = ()) -> Text:
    """Return a phrase such as `the Embed Links and Attach Files permissions`, or empty text if none is missing."""
    required = dict.fromkeys((*get_posting_permissions(interaction), *extra_permissions))
    missing = find_missing_permissions(interaction, required)
    if not missing:
        return EMPTY_TEXT
    names = format_list(PERMISSION_NAMES[flag] for flag in missing)
    return Text("the {names} permission", "the {names} permissions", n=len(missing), names=names)
