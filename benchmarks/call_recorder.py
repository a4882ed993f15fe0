"""Records the bot's API calls for `bare_bot.py` to repeat."""

import json
from collections import Counter

from tests.support.fake_discord import BODY_KEY

_FILE_NAME = "calls.json"
_CALL_KINDS = {
    ("POST", "interactions"): "response",
    ("POST", "channels"): "post",
    ("PATCH", "channels"): "edit",
    ("DELETE", "channels"): "delete",
    ("POST", "webhooks"): "panel",
    ("PATCH", "webhooks"): "panel edit",
    ("DELETE", "webhooks"): "panel delete",
}


class CallRecorder:
    """Records every call that `discord`, a `FakeDiscordServer`, receives until `save`."""

    def __init__(self, discord):
        self.calls = []  # (kind, message body, upload size in bytes)
        self._discord, discord.get_request_delay = discord, self._record_request

    def save(self, directory):
        self._discord.get_request_delay = lambda request: 0
        (directory / _FILE_NAME).write_text(json.dumps(self.calls))

    def format_calls_per_move(self, move_count):
        kinds = Counter(kind for kind, _, _ in self.calls)
        return ", ".join(f"{kind} {count / move_count:.2f}" for kind, count in kinds.most_common())

    @staticmethod
    def load_table_message(directory):
        """Return a recorded table message. A click includes its message, and discord.py spends time parsing it."""
        calls = json.loads((directory / _FILE_NAME).read_text())
        body = next(body for kind, body, _ in calls if kind == "response" and body.get("components"))
        return {"flags": body.get("flags", 0), "components": body["components"]}

    def _record_request(self, request):
        if kind := _CALL_KINDS.get((request.method, request.path.split("/")[2])):
            body = request[BODY_KEY] or {}
            upload_size = (
                request.content_length - len(json.dumps(body)) if request.content_type.startswith("multi") else 0
            )
            kind = "edit by token" if request.path.endswith("@original") else kind
            self.calls.append((kind, body.get("data", body), upload_size))
        return 0
