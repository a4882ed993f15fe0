"""Converts dataclasses to and from JSON values by their annotations, so that no mode needs its own serializer.

A missing key takes the field's default, so adding a field needs no upgrade step. Keys and tags are declared with
`game.stored_names`.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from game.card import Card, decode_cards, encode_cards
from game.hand import Hand
from game.stored_names import STORED_TAGS, StoredAs

type Converter = Callable[[Any], Any]
DECODE_ERRORS = (ValueError, TypeError, LookupError, AttributeError)


class StoredField(NamedTuple):
    name: str
    key: str
    annotation: Any


def get_stored_fields(cls: Any) -> list[StoredField]:
    """Return the fields of the dataclass `cls` that are serialized, each with its JSON key."""
    annotations, extras = get_type_hints(cls), get_type_hints(cls, include_extras=True)
    keys = {name: extra.key for name, hint in extras.items() for extra in get_args(hint) if isinstance(extra, StoredAs)}
    return [
        StoredField(field.name, keys.get(field.name, field.name), annotations[field.name])
        for field in fields(cls)
        if field.metadata.get("saved", True)
    ]


def encode_value[T](cls: type[T], value: T) -> Any:
    return _get_converters(cls)[0](value)


def decode_value[T](cls: type[T], data: Any) -> T:
    """Build an instance of `cls` from `data`. Raises one of `DECODE_ERRORS` if `data` does not match it."""
    value: T = _get_converters(cls)[1](data)
    return value


def _identity(value: Any) -> Any:
    return value


def _allow_none(convert: Converter) -> Converter:
    return lambda value: None if value is None else convert(value)


def _build_type_check(*allowed_types: type) -> Converter:
    def check_type(value: Any) -> Any:
        if type(value) not in allowed_types:
            raise TypeError(f"expected {allowed_types[0].__name__}, found {type(value).__name__}")
        return value

    return check_type


def _build_converters(annotation: Any) -> tuple[Converter, Converter]:
    """Return the encoder and the decoder for `annotation`."""
    origin, args = get_origin(annotation), get_args(annotation)
    if annotation in (int, str, bool):
        return _identity, _build_type_check(annotation)
    if annotation is float:
        return _identity, _build_type_check(float, int)
    if origin is Literal:
        return _identity, {choice: choice for choice in args}.__getitem__
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return (lambda member: member.value), annotation
    if annotation is Hand:
        return encode_cards, lambda codes: Hand(decode_cards(codes))
    if origin is tuple and args[0] is Card:
        return encode_cards, decode_cards
    if origin in (UnionType, Union):  # every stored union is treated as optional
        encode, decode = _build_union_converters([arg for arg in args if arg is not NoneType])
        return _allow_none(encode), _allow_none(decode)
    if origin in (list, tuple):
        encode, decode = _get_converters(args[0])
        encode_items: Converter = list if encode is _identity else lambda items: list(map(encode, items))
        return encode_items, lambda items: origin(map(decode, items))
    if origin is dict:  # keys are always integers
        encode, decode = _get_converters(args[1])
        return (
            lambda items: {str(key): encode(value) for key, value in items.items()},
            lambda items: {int(key): decode(value) for key, value in items.items()},
        )
    if is_dataclass(annotation) and isinstance(annotation, type):
        return _build_dataclass_converters(annotation)
    return _build_named_tuple_converters(annotation)


def _build_named_tuple_converters(cls: Any) -> tuple[Converter, Converter]:
    """A `NamedTuple` is stored as a list. Missing trailing items take their defaults."""
    encoders, decoders = zip(*map(_get_converters, get_type_hints(cls).values()), strict=True)

    def encode_items(items: Any) -> Any:
        return [encoders[index](item) for index, item in enumerate(items)]

    def decode_items(items: Any) -> Any:
        return cls(*[decoders[index](item) for index, item in enumerate(items)])

    return list if all(encoder is _identity for encoder in encoders) else encode_items, decode_items


def _build_dataclass_converters(cls: type) -> tuple[Converter, Converter]:
    """Scalar fields skip their converter call, because every move serializes its table."""
    stored_fields = get_stored_fields(cls)
    names = {field.key: field.name for field in stored_fields}
    converters = {field.key: _get_converters(field.annotation) for field in stored_fields}
    encoders = [(key, encoder) for key, (encoder, _) in converters.items() if encoder is not _identity]
    decoders = {key: decoder for key, (_, decoder) in converters.items()}
    scalar_types = {
        field.key: field.annotation if field.annotation in (int, str, bool, float) else None for field in stored_fields
    }

    def encode_record(record: Any) -> Any:
        data = {key: getattr(record, name) for key, name in names.items()}
        for key, encoder in encoders:
            data[key] = encoder(data[key])
        return data

    def decode_record(data: Any) -> Any:
        return cls(
            **{
                names[key]: value if type(value) is scalar_types[key] else decoders[key](value)
                for key, value in data.items()
            }
        )

    return encode_record, decode_record


def _build_union_converters(member_types: list[type]) -> tuple[Converter, Converter]:
    """A value is stored as `{tag: value}`, unless there is only one member type."""
    if len(member_types) == 1:
        return _get_converters(member_types[0])
    classes_by_tag = {STORED_TAGS[cls]: cls for cls in member_types}

    def decode_member(data: Any) -> Any:
        [(tag, value)] = data.items()
        return decode_value(classes_by_tag[tag], value)

    return lambda value: {STORED_TAGS[type(value)]: encode_value(type(value), value)}, decode_member


_get_converters: Callable[[Any], tuple[Converter, Converter]] = cache(_build_converters)
