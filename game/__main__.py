"""Entry point of `python -m game`."""

import gc
import sys

from game.cli import main

gc.set_threshold(100_000)  # parsing a hand history file allocates many objects, none of them garbage
sys.exit(main())
