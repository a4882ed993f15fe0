"""Measures the win rates of the computer players."""
