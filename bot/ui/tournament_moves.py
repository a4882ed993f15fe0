"""The moves of a tournament's buttons, and the components that carry them."""

from collections.abc import Sequence

import discord

from bot.ui.custom_ids import TournamentCustomId
from bot.ui.payload import Component, MessagePayload, build_button_rows, build_components, build_text_display
from game.views.models import ButtonSpec

# Values of `TournamentCustomId.move`
REGISTER, UNREGISTER, START, CHECK_IN = "register", "unregister", "start", "confirm"
START_NOW = "startnow"  # confirms a start long before the scheduled time
CONFIRM_END = "end"  # its amount is 1 if the tournament was running when the confirmation was built
# These carry `ButtonSpec.amount`: the number of a deal, or the page index of a list.
ACCEPT_ICM_DEAL, DECLINE_ICM_DEAL = "accept", "decline"
LIST_MOVES = ENTRANTS, STACKS, TABLES, KNOCKOUTS, PRIZES = "entrants", "stacks", "tables", "knockouts", "prizes"


def build_tournament_components(tournament_id: int, buttons: Sequence[ButtonSpec]) -> discord.ui.View | None:
    return build_components(_build_custom_ids(tournament_id, buttons), buttons)


def build_sectioned_message(
    tournament_id: int, sections: Sequence[str], buttons: Sequence[ButtonSpec]
) -> MessagePayload:
    """Return a Components V2 message with a divider between the markdown `sections`, followed by `buttons`."""
    layout: list[Component] = []
    for section in sections:
        layout += [{"type": discord.ComponentType.separator.value}] if layout else []
        layout.append(build_text_display(section))
    return MessagePayload(layout=(*layout, *build_button_rows(_build_custom_ids(tournament_id, buttons), buttons)))


def _build_custom_ids(tournament_id: int, buttons: Sequence[ButtonSpec]) -> list[TournamentCustomId]:
    return [TournamentCustomId(tournament_id, button.move, button.amount or 0) for button in buttons]
