"""The handle through which private content is edited or deleted."""

from typing import Self

import discord

from bot import clock
from bot.ui.payload import MessagePayload


class EphemeralMessage:
    """A message that Discord has reported as ephemeral, with an interaction token that can change it."""

    __slots__ = ("_interaction", "_is_original", "expires_at", "id")

    def __init__(
        self, message: discord.Message, interaction: discord.Interaction, expires_at: float, *, is_original: bool
    ) -> None:
        """Set `is_original` only if the token's `@original` is known to be `message`.

        Raises `ValueError` if `message` is public.
        """
        if not message.flags.ephemeral:
            raise ValueError(f"Message {message.id} is not ephemeral")
        self.id = message.id
        self._interaction, self.expires_at, self._is_original = interaction, expires_at, is_original

    @classmethod
    def from_message(
        cls, message: discord.Message, interaction: discord.Interaction, expires_at: float, *, is_original: bool
    ) -> Self | None:
        """Like the constructor, but return None if `message` is public."""
        if not message.flags.ephemeral:
            return None
        return cls(message, interaction, expires_at, is_original=is_original)

    @property
    def is_usable(self) -> bool:
        return clock.monotonic() < self.expires_at

    async def edit(self, payload: MessagePayload) -> None:
        if self._is_original:
            await self._interaction.edit_original_response(**payload.to_edit_kwargs())
        else:
            await self._interaction.followup.edit_message(self.id, **payload.to_edit_kwargs())

    async def delete(self) -> None:
        if self._is_original:
            await self._interaction.delete_original_response()
        else:
            await self._interaction.followup.delete_message(self.id)
