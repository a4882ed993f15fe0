"""Components that all modes share, and the `Round` and `GameFormat` base classes."""
