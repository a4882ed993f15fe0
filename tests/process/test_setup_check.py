"""`/setup check` against the fake Discord server, with each permission missing in turn."""

import io
import re

from aiohttp import web
from discord import Permissions
from PIL import Image

from bot.delivery.permissions import INVITE_PERMISSIONS, PERMISSION_NAMES
from tests.support import payloads
from tests.support.fake_discord import get_buttons

ADMIN_ID, POST_CHECK = 1, "Post with a picture"
FAILED_CHECKS_BY_PERMISSION = {
    "view_channel": [POST_CHECK, "Thread"],
    "send_messages": [POST_CHECK],
    "embed_links": [POST_CHECK, "Edit"],  # Discord accepts the post, so only the permission check fails
    "attach_files": [POST_CHECK],
    "read_message_history": [],
    "create_public_threads": ["Thread"],
    "send_messages_in_threads": ["Post in the thread"],
    "create_events": ["Scheduled event"],
}


def get_required_permissions(request, discord, channel):
    if request.method != "POST":
        return set()
    permissions_by_path = {
        f"/api/channels/{channel}/messages": {"view_channel", "send_messages", "attach_files"},
        f"/api/channels/{channel}/threads": {"view_channel", "create_public_threads"},
        f"/api/guilds/{discord.guild_id_by_channel[channel]}/scheduled-events": {"create_events"},
        **{f"/api/channels/{thread}/messages": {"send_messages_in_threads"} for thread in discord.threads},
    }
    return permissions_by_path.get(request.path, set())


async def test_report_names_each_missing_permission_and_cleans_up(fake_discord, create_bot, monkeypatch):
    Image.new("RGB", (128, 128)).save(file := io.BytesIO(), "PNG")
    fake_discord.avatars[ADMIN_ID] = file.getvalue()
    channel, missing, create_interaction = fake_discord.create_channel(), set(), payloads.create_interaction

    def create_admin_interaction(*arguments):
        payload = create_interaction(*arguments)
        payload["member"]["permissions"] = str(Permissions(manage_guild=True).value)
        granted = INVITE_PERMISSIONS.value & ~Permissions(**dict.fromkeys(missing, True)).value
        return payload | {"app_permissions": str(granted)}

    def reject_unpermitted_request(request):
        if denied := get_required_permissions(request, fake_discord, channel) & missing:
            body = b'{"code": %d}' % (50001 if "view_channel" in denied else 50013)
            return web.Response(body=body, status=403, headers={"Content-Type": "application/json"})
        return None

    async def run_check(*denied_permissions):
        missing.clear()
        missing.update(denied_permissions)
        command = await fake_discord.send_command(channel, ADMIN_ID, "setup check")
        await fake_discord.wait_until(lambda: "```" in command.text)
        assert not any(fake_discord.messages.values())
        assert not fake_discord.get_open_thread_ids()
        assert not fake_discord.scheduled_events
        _, report = fake_discord.interaction_messages[channel, ADMIN_ID].values()
        fake_discord.interaction_messages.clear()
        return report, dict(re.findall(r"^FAIL  (.*?): (.*)", report["content"], re.MULTILINE))

    monkeypatch.setattr(payloads, "create_interaction", create_admin_interaction)
    fake_discord.intercept_request = reject_unpermitted_request
    bot = await create_bot().start()

    assert FAILED_CHECKS_BY_PERMISSION.keys() == PERMISSION_NAMES.keys()
    for flag, check_names in FAILED_CHECKS_BY_PERMISSION.items():
        _, failures = await run_check(flag)
        assert list(failures) == ["Permissions", *check_names]
        assert all(f"I lack {PERMISSION_NAMES[flag]};" in reason for reason in failures.values())
    report, failures = await run_check(*FAILED_CHECKS_BY_PERMISSION)
    assert len(report["content"]) <= 2_000
    assert "Tidying up" in report["content"]

    report, failures = await run_check()
    assert not failures
    assert len(re.findall(r"^OK    .*, [\d,]+ ms$", report["content"], re.MULTILINE)) == 10
    assert re.search(r"pokerbot \d.* discord.py \d.* Python 3.* sqlite 3", report["content"])
    assert not re.search(r"\d{7}|token|Player", report["content"])
    assert "OK    Avatar" in bot.log
    previous_content = report["content"]
    fake_discord.interaction_messages[channel, ADMIN_ID][report["id"]] = report
    await fake_discord.click_custom_id(report, ADMIN_ID, get_buttons(report)["Test button"])
    await fake_discord.wait_until(lambda: not report["components"])
    assert report["content"] == re.sub("TODO.*", "OK    Button", previous_content)
