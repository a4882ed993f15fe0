"""`python -m game`: the only part of the package that prints or reads files."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli.replay import replay_files
from game.errors import Refusal
from game.modes import DEFAULT_MODE, MODES
lazy from game.cli.play import play_game, run_demo  # `replay` needs no table or computer player


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command in `arguments`, and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe's own encoding has no suits
    parser = _build_parser()
    options = parser.parse_args(arguments)
    try:
        if options.command == "replay":
            return replay_files(options.files)
        mode = MODES[options.mode]
        min_players, max_players = mode.min_seats, mode.max_seats if mode.allows_computers else 1
        player_count = options.players
        if player_count is None:
            player_count = min(4 if options.command else 2, max_players)
        if not min_players <= player_count <= max_players:
            allowed = f"{min_players} to {max_players} players" if max_players > 1 else "one player in the terminal"
            parser.error(f"{mode.name} is for {allowed}, not {player_count}")
        if options.command == "play":
            play_game(mode.name, player_count - 1, options.level)
        else:
            run_demo(mode.name, player_count)
    except Refusal as refusal:
        parser.error(str(refusal))
    except BrokenPipeError:  # for example when piped to `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _build_parser() -> argparse.ArgumentParser:
    interactive_modes = [name for name, mode in MODES.items() if mode.has_decisions]
    parser = argparse.ArgumentParser(prog="python -m game", description="Deal a round of poker in the terminal.")
    demo_modes = [name for name in MODES if name not in interactive_modes]
    parser.add_argument("--mode", choices=demo_modes, default=DEFAULT_MODE)
    parser.add_argument("--players", type=int, metavar="N", help="default: 2")
    commands = parser.add_subparsers(dest="command")

    play_parser = commands.add_parser("play", help="play against the computer")
    play_parser.add_argument("--mode", choices=interactive_modes, default=interactive_modes[0])
    play_parser.add_argument(
        "--players", type=int, default=argparse.SUPPRESS, metavar="N", help="you and the computer players; default: 4"
    )
    play_parser.add_argument("--level", choices=("easy", "hard", "expert"), default="hard", help="default: hard")

    replay_parser = commands.add_parser("replay", help="replay hold'em and Omaha hand histories (PHH)")
    replay_parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .phh or .phhs file")
    return parser
