"""The tables and tournaments of this process: their sessions, write path and timers."""
