"""Runs the bot against a `FakeDiscordServer`. Arguments: its loopback port, and a factor that divides the delays."""

import os
import sys

import discord
from yarl import URL

from bot import lifecycle
from bot.__main__ import main
from bot.delivery import connection, follow_ups, retry, table_messages
from bot.runtime import scheduler
from game.engine import configuration, transitions
from game.modes.poker.cash import CashGame
from game.tournament.formats import TournamentTableFormat

port, speed = int(sys.argv[1]), float(sys.argv[2])
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/gateway")
transitions.DEALER_STEP_SECONDS /= speed
CashGame.next_deal_seconds /= speed
TournamentTableFormat.next_deal_seconds /= speed
follow_ups.WINDOW_SECONDS /= speed
retry.JOB_TIMEOUT_SECONDS /= min(speed, 8)
table_messages.EDIT_RECHECK_SECONDS /= min(speed, 8)
lifecycle.LOGIN_TIMEOUT_SECONDS = int(os.environ.get("TEST_LOGIN_SECONDS", lifecycle.LOGIN_TIMEOUT_SECONDS))
if os.environ.get("TEST_SHORT_TURNS"):
    configuration.MIN_TURN_SECONDS = 1
    connection.HEARTBEAT_TIMEOUT_SECONDS, scheduler.RETRY_DELAY_SECONDS = 0.3, 0.3
sys.exit(main([]))
