"""Slash command options: their types and choices, and the parsers for start times and time zones."""
