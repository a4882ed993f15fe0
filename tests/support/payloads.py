"""Builds Discord's JSON payloads, with the fields that discord.py requires."""

import itertools
import time

BOT_ID = 900_000_000_000_000_001
_EPOCH_MS = 1_420_070_400_000
_sequence = itertools.count()


def create_snowflake(age_seconds=0):
    """Return a unique id whose timestamp is `age_seconds` in the past."""
    return (int((time.time() - age_seconds) * 1000) - _EPOCH_MS << 22) + next(_sequence) % 2**22


def create_user(user_id):
    name = "Dealer" if user_id == BOT_ID else f"Player {user_id}"
    return {
        "id": str(user_id),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def create_member(user_id):
    return {
        "user": create_user(user_id),
        "roles": [],
        "joined_at": "2024-01-01T00:00:00+00:00",
        "flags": 0,
        "permissions": "0",
    }


def create_application():
    return {
        "id": str(BOT_ID),
        "name": "Dealer",
        "description": "",
        "icon": None,
        "verify_key": "",
        "flags": 0,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": create_user(1),
    }


def create_channel(guild_id, channel_id):
    return {"id": str(channel_id), "guild_id": str(guild_id), "type": 0, "name": "poker", "position": 0}


def create_thread(guild_id, parent_id, name):
    return {
        **create_channel(guild_id, create_snowflake()),
        "type": 11,
        "name": name,
        "parent_id": str(parent_id),
        "owner_id": str(BOT_ID),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 1_440,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        },
    }


def create_guild(guild_id, channel_ids):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": "0", "colors": {"primary_color": 0}}
    channels = [create_channel(guild_id, channel_id) for channel_id in channel_ids]
    return {
        "id": str(guild_id),
        "name": "Club",
        "channels": channels,
        "roles": [everyone],
        "members": [create_member(BOT_ID)],
        "member_count": 9,
    }


def create_message(channel_id, guild_id):
    return {
        "id": str(create_snowflake()),
        "channel_id": str(channel_id),
        "author": create_user(BOT_ID),
        "type": 0,
        "flags": 0,
        **({"guild_id": str(guild_id)} if guild_id else {}),
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "timestamp": "2026-01-01T00:00:00+00:00",
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
    }


def create_attachment(upload):
    return {**upload, "id": str(create_snowflake()), "size": 1, "url": "", "proxy_url": ""}


def create_interaction(interaction_type, guild_id, channel_id, user_id, data, age_seconds=0):
    interaction_id = create_snowflake(age_seconds=age_seconds)
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "token": f"token{interaction_id}",
        "type": interaction_type,
        "version": 1,
        "data": data,
        "member": create_member(user_id),
        "context": 0,
        "guild_id": str(guild_id),
        "channel_id": str(channel_id),
        "channel": create_channel(guild_id, channel_id),
        "app_permissions": "17901423807488",
        "attachment_size_limit": 10 * 2**20,
    }
