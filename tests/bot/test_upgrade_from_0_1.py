"""Tables that release 0.1.0 (commit 0cab1a5) stored finish with the same outcome as under that release.

Each SQL dump has a JSON record of the posted message, the steps that finish the round, and the outcome of those steps
under 0.1.0 after a restart. Neither file may be edited.
"""

import json
import re
from pathlib import Path

import pytest

from bot.settings import ShardConfig
from bot.storage.database import Database
from tests.support.databases import run_sqlite_script
from tests.support.harness import get_message_text

DUMPS = Path(__file__).parents[1] / "storage" / "dumps" / "0003"
RECORDS = {path.stem: json.loads(path.read_text("utf-8")) for path in sorted(DUMPS.glob("*.json"))}
CARD_PATTERN = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")

# `exit_stack` must be set up before `harness`, so that it closes the database after the bot has stopped.
HOLE_CARDS_PREFIX = f"(?:Your cards|{CARD_PATTERN.pattern})"  # of a cards message, or of a panel

pytestmark = pytest.mark.usefixtures("exit_stack")


def extract_cards(line_prefix, text):
    """Return the cards in the lines or sentences of `text` that start with the pattern `line_prefix`."""
    return " ".join(CARD_PATTERN.findall(" ".join(re.findall(rf"(?m)(?:^|\. ){line_prefix}[^.\n]*", text))))


class RestoredTable:
    """Drives a restored table through Discord, and reads what its players see."""

    def __init__(self, harness, members, record):
        self.harness, self.members, self.record = harness, members, record

    async def click_button(self, name, custom_id):
        return await self.harness.click_custom_id(self.members[name], self.harness.get_table_message(), custom_id)

    async def get_private_cards(self):
        responses = {name: await self.harness.run_command(member, "cards") for name, member in self.members.items()}
        return {
            name: cards
            for name, response in responses.items()
            if (cards := extract_cards(HOLE_CARDS_PREFIX, response.text))
        }

    async def wait_for_text(self, pattern):
        """Advance the time until the table matches `pattern`, in 1-second steps so that no new hand is dealt."""
        for _ in range(30):
            if re.search(pattern, self.harness.get_table_text()):
                return
            await self.harness.advance_time(1)
        pytest.fail(f"{pattern!r} did not appear in:\n{self.harness.get_table_text()}")

    def get_results(self):
        return [
            {
                "result": result[0],
                "board": extract_cards("(?:Board|Dealer):", text),
                "shown": {name: cards for name in self.members if (cards := extract_cards(f"{name}:", text))},
            }
            for text in map(get_message_text, self.harness.get_table_messages())
            if (result := re.search("🏆.*?(?= · |$)", text, re.MULTILINE))
        ]

    async def get_history(self):
        """Return the lines of Ann's hand history, without timestamps."""
        response = await self.harness.run_command(self.members["Ann"], "history")
        files = [file for message in response.messages for file in message.attachments]
        text = "".join(
            self.harness.read_attachment(file).decode("utf-8-sig") for file in files if file.filename == "hands.txt"
        )
        return [re.sub(r" · [-0-9: ]+ UTC$", "", line) for line in text.splitlines() if line]

    async def play_steps(self, steps):
        """Perform `steps`, close the table, and return the visible outcome."""
        private_cards = {}
        for step in steps:
            match step:
                case ["cards"]:
                    private_cards = await self.get_private_cards()
                case ["wait for", pattern]:
                    await self.wait_for_text(pattern)
                case ["command", name, command]:
                    await self.harness.run_command(self.members[name], command)
                case ["press", name, _label, custom_id]:
                    await self.click_button(name, custom_id)
                case _:
                    pytest.fail(f"{step} is not a valid step")
        await self.harness.run_command(self.members["Ann"], "endgame")
        return {
            "private": private_cards,
            "results": self.get_results(),
            "bankrolls": {name: self.harness.get_balance(member) for name, member in self.members.items()},
            "history": await self.get_history(),
        }


@pytest.fixture
def restore_table(exit_stack, harness, stack_deck, tmp_path):
    """A function that starts the bot on a dump, with the dump's ids replaced by those that simcord generated."""

    async def restore_dump(name):
        record = RECORDS[name]
        await harness.advance_time(3_600)  # past the dump's last timestamp
        default_members = {"Ann": harness.ann, "Bo": harness.bo, "Cy": harness.cy}
        members = {name: default_members.get(name) or harness.create_member(name) for name in record["members"]}
        id_map = {record["guild"]: harness.guild.id, record["channel"]: harness.channel.id}
        for player, stored_ids in record["members"].items():
            id_map |= {stored_ids["id"]: members[player].id, stored_ids["dm"]: members[player].user.dm_channel.id}
        id_map[record["message"]] = harness.create_bot_message(record["embeds"], record["buttons"])
        dump = (DUMPS / f"{name}.sql").read_text("utf-8")
        dump = re.sub(r"\d{18,}", lambda match: str(id_map.get(int(match[0]), match[0])), dump)
        run_sqlite_script(tmp_path / "release.db", dump)
        harness.database = exit_stack.enter_context(Database(f"sqlite:///{tmp_path / 'release.db'}"))
        harness.database.lock_and_migrate(ShardConfig())
        stack_deck(*record["next_decks"])
        await harness.restart_bot()
        return RestoredTable(harness, members, record)

    return restore_dump


def test_every_dump_has_a_record():
    assert RECORDS
    assert sorted(path.stem for path in DUMPS.glob("*.sql")) == sorted(RECORDS)


@pytest.mark.parametrize("name", [name for name in RECORDS if name != "computer_to_act"])
async def test_restored_table_ends_with_the_recorded_outcome(harness, restore_table, name):
    table = await restore_table(name)
    assert harness.run_audit().problems == []
    assert await table.play_steps(table.record["steps"]) == table.record["outcome"]
    assert harness.read_stored_state()[0] == []
    assert re.search("Table closed|Final standings|Called off", harness.get_table_text())


async def test_computer_player_acts_and_the_deck_is_preserved(harness, restore_table):
    """The computer player's moves are random, so the hand may end on any street."""
    table = await restore_table("computer_to_act")
    expected = table.record["outcome"]
    response = await table.click_button("Ann", table.record["buttons"]["My cards"])
    assert extract_cards(HOLE_CARDS_PREFIX, response.text) == expected["private"]["Ann"]
    await table.wait_for_text("🏆|Ann to act")
    while "🏆" not in harness.get_table_text():
        await harness.click_button(harness.ann, "Check" if "Check" in harness.get_button_labels() else "Call")
        await table.wait_for_text("🏆|Ann to act")
    outcome = await table.play_steps([])
    board = outcome["results"][0]["board"].split()
    assert board == expected["results"][0]["board"].split()[: max(3, len(board))]
    assert outcome["bankrolls"] == expected["bankrolls"]


async def test_table_between_hands_deals_automatically(restore_table):
    table = await restore_table("between_hands")
    await table.wait_for_text("Hand 2")
    assert list(await table.get_private_cards()) == ["Ann", "Bo", "Cy"]


async def test_sit_and_go_starts_from_its_stored_lobby(harness, restore_table):
    table = await restore_table("tournament_lobby")
    await table.click_button("Ann", table.record["buttons"]["Deal"])
    assert "Hand 1" in harness.get_table_text()
    assert list(await table.get_private_cards()) == ["Ann", "Bo"]
    assert harness.get_balance(harness.ann) == 9_500
    assert harness.get_balance(harness.bo) == 9_500


async def test_paused_table_stays_paused(harness, restore_table):
    table = await restore_table("paused")
    await harness.advance_time(600)
    assert table.get_results() == []
    assert "paused" in harness.get_table_text().lower()


async def test_away_player_stays_away_until_they_return(harness, restore_table):
    table = await restore_table("away")
    assert re.search(r"Cy: [^.]*away", harness.get_table_text())
    await table.click_button("Cy", table.record["buttons"]["I'm back"])
    assert not re.search(r"Cy: [^.]*away", harness.get_table_text())
