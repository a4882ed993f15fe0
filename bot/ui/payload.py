"""Message payloads, and the buttons and modals that go with them."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord

from bot.ui.card_emojis import substitute_in_content, substitute_in_embeds, substitute_in_layout
from bot.ui.custom_ids import CustomId, TableCustomId
from game.parsing import MAX_AMOUNT_LENGTH
from game.text import Text
from game.views.models import AmountPreset, AmountPrompt, ButtonSpec, ButtonStyle

EMBED_GREEN, EMBED_GOLD = 0x1F8B5F, 0xFAC850
MAX_DESCRIPTION_LENGTH = 4_096
MAX_LAYOUT_TEXT_LENGTH = 4_000  # of all text displays in one message
MAX_ALT_TEXT_LENGTH = 1_024
_MAX_GRID_SIZE = 5  # Discord's limit for rows in a message, and for buttons in a row
_AMOUNT_FIELD, _PRESET_FIELD = "amount", "preset"  # custom ids in the amount modal
_ROW_TYPE, _BUTTON_TYPE = discord.ComponentType.action_row.value, discord.ComponentType.button.value

type Component = dict[str, Any]  # Discord's JSON


class FilePayload(NamedTuple):
    filename: str
    data: bytes
    alt_text: str | None = None  # set for images only


class _AcyclicBytesIO(io.BytesIO):
    """Ignores assignments: discord.py stores a file's `close` on it, a cycle that would keep each image in memory."""

    def __setattr__(self, name: str, value: object) -> None:
        pass

    def close(self) -> None:
        pass


@dataclass(frozen=True, slots=True)
class MessagePayload:
    """A message as data, so that it can be sent again. A used `discord.File` would upload nothing.

    With a `layout` it uses Components V2, which excludes `content`, `embeds` and `components`.
    """

    content: str | None = None
    embeds: tuple[discord.Embed, ...] = ()
    files: tuple[FilePayload, ...] = ()
    components: discord.ui.View | None = None
    mention_ids: tuple[int, ...] = ()  # the only members that the message may notify
    is_silent: bool = False  # sent without a push notification
    layout: tuple[Component, ...] = ()
    layout_without_files: tuple[Component, ...] = ()  # required if there are a `layout` and `files`

    def strip_files(self) -> MessagePayload:
        """Return a copy without files. It says so unless all were images, which only repeat the text."""
        if not self.files:
            return self
        if self.layout:
            return replace(self, layout=self.layout_without_files, files=())
        embeds = tuple(embed.copy().set_image(url=None) for embed in self.embeds)
        content = self.content
        if any(file.alt_text is None for file in self.files):
            content = str(Text("This server is not taking uploads now, so the files are missing."))
        return replace(self, content=content, embeds=embeds, files=())

    def to_send_kwargs(self) -> dict[str, Any]:
        kwargs: dict[str, Any] = {
            "content": substitute_in_content(self.content),
            "embeds": substitute_in_embeds(self.embeds),
        }
        if self.files:
            kwargs["files"] = self._create_discord_files()
        if view := self._get_view():
            kwargs["view"] = view
        if self.is_silent:
            kwargs["silent"] = True
        if self.mention_ids:
            kwargs["allowed_mentions"] = discord.AllowedMentions(users=list(map(discord.Object, self.mention_ids)))
        return kwargs

    def to_edit_kwargs(self) -> dict[str, Any]:
        return {
            "content": substitute_in_content(self.content),
            "embeds": substitute_in_embeds(self.embeds),
            "view": self._get_view(),
            "attachments": self._create_discord_files(),
        }

    def _get_view(self) -> discord.ui.View | None:
        return _RawComponentsView(substitute_in_layout(self.layout), is_layout=True) if self.layout else self.components

    def _create_discord_files(self) -> list[discord.File]:
        return [
            discord.File(_AcyclicBytesIO(data), filename, description=alt_text and alt_text[:MAX_ALT_TEXT_LENGTH])
            for filename, data, alt_text in self.files
        ]


class _RawComponentsView(discord.ui.View):
    """Holds rows as Discord's JSON. A `discord.ui.Button` is slow to create, and needs the garbage collector."""

    def __init__(self, rows: list[Component], *, is_layout: bool = False) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self._uses_components_v2 = is_layout
        self.stop()  # discord.py keeps no reference to a stopped view

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows

    def has_components_v2(self) -> bool:
        return self._uses_components_v2


def build_text_display(markdown: str) -> Component:
    return {"type": discord.ComponentType.text_display.value, "content": markdown}


def build_image(file: FilePayload) -> Component:
    """Return the component that shows `file`, which must be among the message's files."""
    alt_text = (file.alt_text or "")[:MAX_ALT_TEXT_LENGTH]
    item = {"media": {"url": f"attachment://{file.filename}"}, "description": alt_text}
    return {"type": discord.ComponentType.media_gallery.value, "items": [item]}


def build_file(file: FilePayload) -> Component:
    """Return the component that offers `file` for download. It must be among the message's files."""
    return {"type": discord.ComponentType.file.value, "file": {"url": f"attachment://{file.filename}"}}


def build_components(custom_ids: Sequence[CustomId], buttons: Sequence[ButtonSpec]) -> discord.ui.View | None:
    """Return `buttons` with their `custom_ids`, or None if there are none."""
    return _RawComponentsView(build_button_rows(custom_ids, buttons)) if buttons else None


def build_button_rows(custom_ids: Sequence[CustomId], buttons: Sequence[ButtonSpec]) -> list[Component]:
    """Return the action rows of `buttons` with their `custom_ids`. Raises `ValueError` if they do not fit."""
    rows: dict[int, list[dict[str, Any]]] = {}
    for custom_id, button in zip(custom_ids, buttons, strict=True):
        rows.setdefault(button.row, []).append(
            {
                "type": _BUTTON_TYPE,
                "style": discord.ButtonStyle[button.style].value,
                "label": str(button.label),
                "custom_id": custom_id.custom_id,
                "disabled": not button.enabled,
            }
        )
    row_sizes = [len(row) for row in rows.values()]
    if max([len(rows), *row_sizes]) > _MAX_GRID_SIZE:
        raise ValueError(f"Row sizes {row_sizes} exceed Discord's limit of {_MAX_GRID_SIZE}×{_MAX_GRID_SIZE} buttons.")
    return [{"type": _ROW_TYPE, "components": rows[index]} for index in sorted(rows)]


def build_single_button(custom_id: CustomId, label: Text, style: ButtonStyle = "secondary") -> discord.ui.View | None:
    return build_components([custom_id], [ButtonSpec("", label, style=style)])


def build_amount_modal(custom_id: TableCustomId, prompt: AmountPrompt) -> discord.ui.Modal:
    """Return a modal with a text field, below the presets of `prompt` if it has any. No preset is preselected."""
    modal = discord.ui.Modal(title=str(prompt.title), custom_id=custom_id.custom_id)
    description = prompt.description
    if prompt.presets:
        modal.add_item(discord.ui.Label(text=str(Text("Choose a size")), component=_build_preset_input(prompt.presets)))
        description = Text("Or type an amount, which overrides the size above.")
    if prompt.pot:
        placeholder = Text("For example 150, 3x, half, pot or all")
    else:
        placeholder = Text("For example {n}", n=prompt.max_amount // 20)
    text_input: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=_AMOUNT_FIELD, placeholder=str(placeholder), max_length=MAX_AMOUNT_LENGTH, required=not prompt.presets
    )
    label = Text("From {low} to {high}", low=prompt.min_amount, high=prompt.max_amount)
    modal.add_item(discord.ui.Label(text=str(label), description=str(description) or None, component=text_input))
    modal.stop()
    return modal


def _build_preset_input(presets: Sequence[AmountPreset]) -> discord.ui.Item[discord.ui.Modal]:
    """Return a radio group, or a select for a single preset: a radio group needs two options."""
    preset_input: discord.ui.RadioGroup[discord.ui.Modal] | discord.ui.Select[discord.ui.Modal]
    if len(presets) > 1:
        preset_input = discord.ui.RadioGroup(custom_id=_PRESET_FIELD, required=False)
    else:
        preset_input = discord.ui.Select(custom_id=_PRESET_FIELD, required=False)
    for label, amount in presets:
        preset_input.add_option(label=str(label), value=str(amount))
    return preset_input


def get_modal_input(data: Any) -> str:
    """Return the typed amount in a modal submission's `data`, or else the selected preset, or else ""."""
    value_by_id = dict(_iterate_modal_values(data))
    return value_by_id.get(_AMOUNT_FIELD, "").strip() or value_by_id.get(_PRESET_FIELD, "")


def _iterate_modal_values(component: Component) -> Iterator[tuple[str, str]]:
    """Yield the custom id and value of each filled input in `component`, at any nesting depth."""
    if value := component.get("value") or next(iter(component.get("values") or ()), None):
        yield component.get("custom_id", _AMOUNT_FIELD), str(value)
    for child in [component["component"]] if "component" in component else component.get("components", ()):
        yield from _iterate_modal_values(child)
