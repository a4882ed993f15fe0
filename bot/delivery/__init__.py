"""Publishes committed state to Discord. A delivery failure never undoes or repeats a move."""
