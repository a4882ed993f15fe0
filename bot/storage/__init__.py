"""Persistent storage. A function that takes a `connection` runs in the caller's transaction."""
