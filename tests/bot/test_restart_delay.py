"""A crash loop stays below Discord's daily login limit for every shard count."""

import math
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.__main__ import calculate_restart_delay, main
from tests.support.databases import isolate_settings

DEPLOY_DIRECTORY = Path(__file__).parents[2] / "deploy"
requires_shell = pytest.mark.skipif(sys.platform == "win32", reason="requires a POSIX shell")


def test_crash_loop_stays_below_1000_logins_a_day():
    for shard_count in range(1, 1_000):
        start_count = math.ceil(86_400 / calculate_restart_delay(shard_count))
        assert start_count * shard_count < 1_000, shard_count


@pytest.mark.parametrize(
    ("settings", "expected_seconds"),
    [("", 120), ("SHARD_COUNT=2", 240), ("SHARD_COUNT=16\nSHARD_IDS=3", 1_920), ("SHARD_COUNT=4096", 86_400)],
)
def test_command_prints_the_delay(tmp_path, monkeypatch, capsys, settings, expected_seconds):
    isolate_settings(tmp_path, monkeypatch)
    Path(".env").write_text(settings)
    assert main(["restart-delay"]) == 0
    assert capsys.readouterr().out == f"{expected_seconds}\n"


@requires_shell
@pytest.mark.parametrize(
    ("status", "delay_command", "arguments", "expected_output"),
    [
        (0, "echo 240", [], ""),
        (1, "echo 240", [], "sleep 240\n"),
        (1, "echo 240", ["--exit-on-config-error"], "sleep 240\n"),
        (78, "false", [], "sleep 120\n"),
        (78, "echo 240", ["--exit-on-config-error"], ""),
    ],
)
def test_wrapper_sleeps_after_a_failure(tmp_path, status, delay_command, arguments, expected_output):
    stubs = {
        "pokerbot": f'if [ "$1" = restart-delay ]; then {delay_command}; else exit {status}; fi',
        "sleep": 'echo "sleep $1"',
    }
    for name, body in stubs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    result = subprocess.run(
        ["/bin/sh", DEPLOY_DIRECTORY / "keep-running.sh", *arguments],
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=10,
    )
    assert result.returncode == status
    assert result.stdout == expected_output


def test_systemd_unit_runs_the_wrapper():
    unit_lines = (DEPLOY_DIRECTORY / "pokerbot.service").read_text().splitlines()
    assert "ExecStart=/opt/pokerbot/bin/keep-running --exit-on-config-error" in unit_lines
