"""Discord's rate limits and their `X-RateLimit-*` headers, for the loopback server.

Discord publishes only the global limit. The others are third-party measurements.
"""

import json
import math
import time
from collections import Counter, deque
from dataclasses import dataclass
from typing import NamedTuple

from aiohttp import web

GLOBAL_REQUESTS_PER_SECOND = 50
_MIN_SWEEP_SIZE = 4_096


class Limit(NamedTuple):
    name: str
    request_count: int
    seconds: float
    is_scalable: bool = True
    scope: str = "user"


THREADS = Limit("threads", 50, 300, is_scalable=False)
POSTS = Limit("posts", 5, 5)
EDITS = Limit("edits", 5, 5)
TOKEN_CALLS = Limit("token", 5, 2)
FOLLOW_UPS = Limit("follow-ups", 30, 60, scope="shared")
UNMEASURED = Limit("unmeasured", GLOBAL_REQUESTS_PER_SECOND, 1)

_CHANNEL_LIMITS = {
    "POST /api/channels/{channel}/threads": THREADS,
    "POST /api/channels/{channel}/messages": POSTS,
    "PATCH /api/channels/{channel}/messages/{id}": EDITS,
}


@dataclass
class _Window:
    limit: Limit
    reset_at: float
    remaining: int


def create_429(retry_after, *, is_global=False, code=0, scope="user"):
    headers = {
        "Content-Type": "application/json",
        "Via": "1.1 stand-in",
        "Retry-After": str(math.ceil(retry_after)),
        "X-RateLimit-Scope": "global" if is_global else scope,
        **({"X-RateLimit-Global": "true"} if is_global else {}),
    }
    body = {"message": "Rate limited", "retry_after": retry_after, "global": is_global, "code": code}
    return web.Response(body=json.dumps(body).encode(), status=429, headers=headers)


class RateLimiter:
    def __init__(self, *, is_enforced=True):
        self.is_enforced = is_enforced  # if False, headers are sent but no request is counted
        self.speed = 1  # divides every window except that of THREADS
        self.rejection_counts = Counter()  # by limit name
        self._windows = {}  # by limit name and key
        self._global_timestamps = deque()
        self._sweep_size = _MIN_SWEEP_SIZE

    def exhaust(self, limit, key, seconds):
        """Leave no requests in the bucket of `key`, a channel id or a token, for `seconds`."""
        self._windows[limit.name, key] = _Window(limit, time.monotonic() + seconds, 0)

    def check_request(self, request, channel_id):
        """Count `request`. Return its 429 response or None, and the headers for either response."""
        now = time.monotonic()
        is_global = self.is_enforced and "token" not in request.match_info
        if is_global and (retry_after := self._count_global_request(now)):
            self.rejection_counts["global"] += 1
            return create_429(retry_after, is_global=True), {}
        buckets = _select_buckets(request, channel_id)
        windows = [self._get_window(limit, key, now) for limit, key in buckets]
        window = min(windows, key=lambda window: (window.remaining, -window.reset_at))
        reset_after, rejection = math.ceil(1_000 * (window.reset_at - now)) / 1_000, None
        if not window.remaining:
            self.rejection_counts[window.limit.name] += 1
            rejection = create_429(reset_after, scope=window.limit.scope)
        elif self.is_enforced:
            for counted_window in windows:
                counted_window.remaining -= 1
        return rejection, {
            "X-RateLimit-Bucket": buckets[0][0].name,
            "X-RateLimit-Limit": str(window.limit.request_count),
            "X-RateLimit-Remaining": str(window.remaining),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{reset_after:.3f}",
        }

    def _count_global_request(self, now):
        """Return the seconds to wait, or 0. The window slides, which is the strictest interpretation."""
        timestamps, seconds = self._global_timestamps, 1 / self.speed
        while timestamps and timestamps[0] + seconds <= now:
            timestamps.popleft()
        if len(timestamps) >= GLOBAL_REQUESTS_PER_SECOND:
            return timestamps[0] + seconds - now
        timestamps.append(now)
        return 0

    def _get_window(self, limit, key, now):
        if len(self._windows) > self._sweep_size:
            self._windows = {key: window for key, window in self._windows.items() if window.reset_at > now}
            self._sweep_size = max(_MIN_SWEEP_SIZE, 2 * len(self._windows))
        window = self._windows.get((limit.name, key))
        if window is None or window.reset_at <= now:
            seconds = limit.seconds / self.speed if limit.is_scalable else limit.seconds
            window = self._windows[limit.name, key] = _Window(limit, now + seconds, limit.request_count)
        return window


def _select_buckets(request, channel_id):
    """Return each limit that applies to `request`, with its key. The first names the route's bucket."""
    route = f"{request.method} {request.match_info.route.resource.canonical}"
    token = request.match_info.get("token")
    if route in _CHANNEL_LIMITS:
        return [(_CHANNEL_LIMITS[route], channel_id)]
    if request.path.startswith("/api/webhooks/"):
        follow_ups = [(FOLLOW_UPS, channel_id)] if request.method == "POST" else []
        return [*follow_ups, (TOKEN_CALLS, token)]
    return [(UNMEASURED._replace(name=route), token or request.match_info.get("guild", channel_id))]
