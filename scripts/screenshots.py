"""Renders the bot's screens at a phone's size, from the real cogs in simcord.

Usage: `python -m scripts.screenshots [SCENE_OR_LANGUAGE ...]`. The files go to `screenshots/LANGUAGE/`.
"""

import asyncio
import os
import shutil
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

from playwright.async_api import BrowserType, Page

from bot.delivery.permissions import INVITE_PERMISSIONS
from bot.settings import ShardConfig
from bot.storage.database import Database
from bot.ui.card_emojis import CARDS_BY_EMOJI_NAME
from bot.ui.images.emojis import render_emoji_png
from scripts.screenshot_scenes import SCENES, Scene, SceneDriver
from tests.support.games import StackedShuffler
from tests.support.harness import BotHarness, capture_error_logs, open_harness

OUTPUT_DIRECTORY = Path(__file__).parent.parent / "screenshots"
WIDTH, HEIGHT = 390, 844
DISCORD_LOCALES = frozendict(en="en-US", de="de")
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
_SCROLL_TO_BOTTOM_SCRIPT = """() => {
    document.getElementById("history-older").style.display = "none";
    const timeline = document.getElementById("channel-timeline");
    timeline.scrollTop = timeline.scrollHeight;
}"""

_render_cached_emoji = cache(render_emoji_png)


@contextmanager
def patch_playwright(chromium_path: str) -> Iterator[None]:
    """Make simcord's preview use `chromium_path`, and capture the bottom of a channel. It has options for neither."""
    launch, screenshot = BrowserType.launch, Page.screenshot
    arguments = ["--disable-background-networking", "--disable-component-update"]
    is_root = os.name == "posix" and os.geteuid() == 0

    async def launch_chromium(browser_type: BrowserType) -> Any:
        # Playwright passes --no-sandbox unless `chromium_sandbox` is set. Chromium's sandbox does not run as root.
        return await launch(browser_type, executable_path=chromium_path, args=arguments, chromium_sandbox=not is_root)

    async def capture_bottom(page: Page, **options: Any) -> bytes:
        await page.evaluate(_SCROLL_TO_BOTTOM_SCRIPT)
        return await screenshot(page, **options)

    with patch.object(BrowserType, "launch", launch_chromium), patch.object(Page, "screenshot", capture_bottom):
        yield


async def create_emoji_assets(harness: BotHarness) -> dict[str, tuple[str, bytes]]:
    """Create the card emojis and return their images by URL, as simcord discards an uploaded image."""
    backend = harness.env.backend
    for name in CARDS_BY_EMOJI_NAME.keys() - {emoji.name for emoji in backend.application_emojis.values()}:
        backend.create_application_emoji(name)
    await harness.restart_bot()
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
            f"{emoji.name}.png",
            _render_cached_emoji(CARDS_BY_EMOJI_NAME[emoji.name]),
        )
        for emoji in backend.application_emojis.values()
    }


async def render_scene(scene: Scene, language: str) -> None:
    """Play `scene` in a new guild and database. Raises `RuntimeError` if the bot logs an error."""
    locale, shuffler = DISCORD_LOCALES[language], StackedShuffler()

    async def capture(name: str, viewer: Any, channel: Any) -> None:
        path = OUTPUT_DIRECTORY / language / f"{name}.png"
        async with harness.env.preview(
            channel, viewers=[viewer], layout="channel", width=WIDTH, height=HEIGHT, locale=locale, assets=assets
        ) as preview:
            await preview.screenshot(path, mode="viewport", allow_incomplete=True)
        print(path)

    with (
        tempfile.TemporaryDirectory() as directory,
        Database(f"sqlite:///{Path(directory) / 'pokerbot.db'}") as database,
        patch("game.deck.SYSTEM_RNG", shuffler),
        capture_error_logs() as error_records,
    ):
        database.lock_and_migrate(ShardConfig())
        async with open_harness(database) as harness:
            assets = await create_emoji_assets(harness)
            granted = {name: True for name, is_granted in INVITE_PERMISSIONS if is_granted}
            await harness.allow_permissions(**granted, manage_events=True)  # simcord checks it for Create Events
            admin = harness.create_member("Admin", is_manager=True)
            await harness.run_command(admin, "setup set", language=language)
            await scene(SceneDriver(harness, locale, shuffler.queue_top_cards, capture))
    if error_records:
        raise RuntimeError(f"The bot logged errors: {[record.getMessage() for record in error_records]}")


def main(arguments: list[str]) -> str | None:
    """Render the scenes and languages in `arguments`, by default all. Return an error message, or None."""
    if unknown_names := set(arguments) - SCENES.keys() - DISCORD_LOCALES.keys():
        return f"Unknown: {', '.join(sorted(unknown_names))}. Choose from: {', '.join([*SCENES, *DISCORD_LOCALES])}."
    chromium_path = next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)
    if chromium_path is None:
        return f"None of {', '.join(_CHROMIUM_NAMES)} is on PATH. Install Chromium."
    failed_scenes = []
    with patch_playwright(chromium_path):
        for language in [name for name in DISCORD_LOCALES if name in arguments] or DISCORD_LOCALES:
            (OUTPUT_DIRECTORY / language).mkdir(parents=True, exist_ok=True)
            for scene_name in [name for name in SCENES if name in arguments] or SCENES:
                try:
                    asyncio.run(render_scene(SCENES[scene_name], language))
                except Exception:
                    traceback.print_exc()
                    failed_scenes.append(f"{scene_name} ({language})")
    return f"Failed scenes: {', '.join(failed_scenes)}." if failed_scenes else None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
