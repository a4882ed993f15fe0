"""A table's timers and deadlines. The caller supplies the current time."""

from dataclasses import dataclass
from math import ceil
from typing import Annotated

from game.errors import Refusal
from game.stored_names import StoredAs

DEALER_STEP_SECONDS = 2.0  # between the dealer's cards
COMPUTER_DELAY_SECONDS = 1.5  # before a computer player moves
DEFAULT_TURN_SECONDS = 45
TIME_BANK_TOP_UP_SECONDS = 5  # every ten hands
IDLE_SEAT_SECONDS = 15 * 60
KICK_COOLDOWN_SECONDS = 60
# Timeouts after which the players no longer need an unresponsive host.
START_WITHOUT_HOST_SECONDS, UNPAUSE_WITHOUT_HOST_SECONDS = 5 * 60, 15 * 60
MIN_TURN_SECONDS, MAX_TURN_SECONDS = 10, 300
# Longer than any turn with its time bank, so repeated pauses cannot keep a hand from ending.
PAUSE_COOLDOWN_SECONDS = 10 * 60


def require_pause_allowed(cooldown_seconds: float) -> None:
    """Raise `Refusal` if `cooldown_seconds` of the pause cooldown remain."""
    if cooldown_seconds > 0:
        raise Refusal(
            "Play has only just resumed; you can pause again in {n} minute.",
            "Play has only just resumed; you can pause again in {n} minutes.",
            n=ceil(cooldown_seconds / 60),
        )


@dataclass(slots=True)
class Timing:
    turn_seconds: int = DEFAULT_TURN_SECONDS
    now: float = 0.0
    deadline: Annotated[float | None, StoredAs("due")] = None  # the timestamp of the next automatic step
    play_seconds: Annotated[float, StoredAs("played")] = 0.0  # advances only while unpaused with a deadline
    elapsed_seconds: Annotated[float, StoredAs("age")] = 0.0  # since the table opened, excluding outages
    is_paused: Annotated[bool, StoredAs("paused")] = False
    # The `elapsed_seconds` of the pause, or of the lobby's latest join or new vote to start.
    host_wait_started_at: Annotated[float, StoredAs("on_host_since")] = 0.0
    time_bank_player_id: Annotated[int | None, StoredAs("time_bank_of")] = None  # the player whose time bank is running
    pause_allowed_at: float = 0.0  # in `elapsed_seconds`

    def advance_time(self, now: float) -> None:
        delta_seconds = max(0.0, now - self.now)
        self.elapsed_seconds += delta_seconds
        if self.deadline is not None and not self.is_paused:
            self.play_seconds += delta_seconds
        self.now = now

    def rebase_clock(self, now: float) -> None:
        """Shift the timestamps to `now` without advancing time, as after a change to the system clock."""
        if abs(now - self.now) < 1:
            return  # ignore clock jitter, since a changed countdown costs a message edit
        if self.deadline is not None:
            self.deadline += now - self.now
        self.now = now

    def is_host_timeout_expired(self, seconds: float) -> bool:
        return self.elapsed_seconds >= self.host_wait_started_at + seconds

    def to_timestamp(self, elapsed_seconds: float) -> float:
        """Convert a value of `elapsed_seconds` to a timestamp."""
        return self.now + elapsed_seconds - self.elapsed_seconds

    def set_deadline(self, seconds: float | None, *, reset: bool) -> None:
        """Set the deadline to `seconds` from now, or clear it if None. An existing one is kept unless `reset`."""
        if seconds is None:
            self.deadline = None
        elif reset or self.deadline is None:
            self.deadline = self.now + seconds
