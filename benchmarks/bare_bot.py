"""The baseline for `load`: discord.py alone, repeating recorded calls with prebuilt messages."""

import gc
import io
import itertools
import json
import os
import sys
from collections import deque
from pathlib import Path

import discord
from yarl import URL

discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{sys.argv[1]}/gateway")
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1, max_messages=None)
MAX_MOVE_COUNT, PICTURE = 2_000, b"\x89PNG" + bytes(200_000)
recorded_calls = json.loads(Path("calls.json").read_text())
moves, panels, posts = [], deque(), deque()


class RecordedView(discord.ui.View):
    """Sends recorded components unchanged, including those of Components V2."""

    def __init__(self, components):
        super().__init__(timeout=None)
        self.recorded_components = components
        self.stop()

    def to_components(self):
        return self.recorded_components

    def has_components_v2(self):
        return any(
            component["type"] != discord.ComponentType.action_row.value for component in self.recorded_components
        )


def build_message_arguments(body):
    embeds = list(map(discord.Embed.from_dict, body.get("embeds") or ()))
    return {"embeds": embeds, "view": RecordedView(body.get("components") or [])}


@client.event
async def setup_hook():
    """Group the recorded calls into moves. A move is a response and every call before the next response."""
    for kind, body, upload_size in recorded_calls:
        if kind == "response":
            if len(moves) == MAX_MOVE_COUNT:
                break
            moves.append([])
        if moves:
            moves[-1].append((kind, build_message_arguments(body), upload_size))
    client.moves = itertools.cycle(moves)
    gc.freeze()


@client.event
async def on_interaction(interaction):
    for kind, message, upload_size in next(client.moves):
        files = [discord.File(io.BytesIO(PICTURE[:upload_size]), "picture.png")] if upload_size else []
        edit_arguments = message | {"attachments": files} if files else message
        match kind:
            case "response" if not message["view"].recorded_components:
                await interaction.response.defer()
            case "response":
                await interaction.response.edit_message(**edit_arguments)
            case "edit by token":
                await interaction.edit_original_response(**edit_arguments)
            case "edit":
                await interaction.channel.get_partial_message(interaction.message.id).edit(**edit_arguments)
            case "post":
                posts.append(await interaction.channel.send(**message, files=files))
            case "delete" if posts:
                await posts.pop().delete()
            case "panel":
                panels.append(await interaction.followup.send(**message, files=files, ephemeral=True, wait=True))
            case "panel edit" if panels:
                await panels[-1].edit(**edit_arguments)
            case "panel delete" if len(panels) > 50:  # the oldest panel is no longer being edited
                await panels.popleft().delete()


client.run(os.environ["DISCORD_TOKEN"])
