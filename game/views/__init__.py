"""View models, and the functions that build them from game state. Nothing here mutates a game."""
