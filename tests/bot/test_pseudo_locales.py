"""With one pseudo-locale for the guild and one for members, no message has English text or mixes the two."""

import re
from gettext import NullTranslations

import pytest

from bot import locales
from bot.ui.images import canvas
from game.modes import MODES
from game.text import Locale
from tests.support.fuzzer import Coverage, FuzzSession, get_raw_message_text, run_fuzz_session

GUILD_LETTER, MEMBER_LETTER = "λ", "ж"
# Never translated: names of players, commands, modes and options, Discord markup, and user input.
UNTRANSLATED_PATTERN = re.compile(
    r"<[^>]+>|`/?[a-z ]+`|“[^”]*”|'[^']*'|\b\w+ Bot\b|\b(?:Ann|UTC|user\d*|TestBot|Test|[2-9TJQKA][csdh])\b"
    r"|\b(?:Winter|Spring|Friday night|everyone|Europe/London|America/New.York|Asia/Kolkata|EST)\b"
    rf"|\b(?:{'|'.join(MODES)}|easy|hard|expert|slow|normal|turbo|buy.{{1,2}}in|blinds|timer|speed|ante|straddle|twice)\b"
    r"|\b(?:Jan|Ace|Blaze|Chip|Deuce|Flint|Jinx|Rio|Slick|Trey|Bot)\b"
)


class PseudoTranslations(NullTranslations):
    """Replaces every ASCII letter outside a placeholder with `letter`."""

    def __init__(self, letter):
        super().__init__()
        self.letter = letter

    def gettext(self, template):
        return re.sub(r"\{\w+\}|([A-Za-z])", lambda match: self.letter if match[1] else match[0], template)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


class RecordingSession(FuzzSession):
    """Appends (is_public, text) for each new or edited message to `recorded_messages`."""

    recorded_messages = None

    def check_messages(self, source=None):
        for channel in self.all_channels + [member.user.dm_channel for member in self.members]:
            for message in self.iter_changed_messages(channel):
                is_public = message.visible_to(None) and channel in self.all_channels
                authors = [embed.get("author", {}).get("name", "") for embed in message.embeds]
                self.recorded_messages.append((is_public, "\n".join([get_raw_message_text(message), *authors])))

    async def close_tables(self):
        await self.clear_faults()
        for channel in self.channels:
            await self.run_command(self.manager, "endgame", channel)
        await self.run_command(self.manager, "tournament end", self.harness.channel)
        await self.advance_time(200)


class AllModesSession(RecordingSession):
    """Plays every mode and a multi-table tournament instead of random steps."""

    async def run_steps(self, step_count):
        await super().run_steps(0)
        harness, channel = self.harness, self.harness.channel
        await harness.run_command(self.manager, "season start", name="Winter")
        for mode in MODES:
            await harness.start_game(harness.ann, harness.bo, mode=mode)
            await self.play_turns_everywhere(step_count)
            await self.run_command(self.manager, "endgame", channel)
            await self.play_turns_everywhere(100)
            assert not harness.get_game()
        await self.start_tournament(channel)
        await self.play_turns_everywhere(4 * step_count)
        await self.close_tables()
        for command in ("help", "balance", "stats", "leaderboard", "history", "season standings"):
            await self.run_command(harness.ann, command, channel)
        await self.use_replayer(channel)

    async def play_turns_everywhere(self, turn_count):
        for _ in range(turn_count):
            for channel in self.tournament_threads or [self.harness.channel]:
                if self.harness.get_game(channel):
                    await self.play_turn(channel)
                    self.check_messages()


@pytest.mark.parametrize(("session_class", "step_count"), [(AllModesSession, 3), (RecordingSession, 80)])
async def test_every_message_is_translated_into_its_readers_locale(monkeypatch, session_class, step_count):
    recorded_messages, image_texts, render_text_line = [], set(), canvas.render_text_line
    monkeypatch.setattr(RecordingSession, "recorded_messages", recorded_messages)
    monkeypatch.setattr(locales, "get_guild_locale", lambda *_: Locale(translations=PseudoTranslations(GUILD_LETTER)))
    monkeypatch.setattr(locales, "get_member_locale", lambda _: Locale(translations=PseudoTranslations(MEMBER_LETTER)))
    monkeypatch.setattr(
        canvas, "render_text_line", lambda text, *arguments: image_texts.add(text) or render_text_line(text, *arguments)
    )
    await run_fuzz_session(1, step_count, Coverage(), session_class)

    texts = [*image_texts, *(text for _, text in recorded_messages)]
    assert len(recorded_messages) > 50
    assert any(GUILD_LETTER in text for text in image_texts)
    english = {word: text for text in texts for word in re.findall("[A-Za-z]{3,}", UNTRANSLATED_PATTERN.sub("", text))}
    assert not english, "\n".join(f"{word}: {text[:300]!r}" for word, text in english.items())
    assert [text for is_public, text in recorded_messages if is_public and MEMBER_LETTER in text] == []
    assert [
        text
        for is_public, text in recorded_messages
        if not is_public and GUILD_LETTER in text and MEMBER_LETTER in text
    ] == []
