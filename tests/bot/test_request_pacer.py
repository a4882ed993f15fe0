"""Scheduling of low-priority work relative to clicks."""

import asyncio

from bot.delivery.connection import RequestPacer


async def test_click_waits_for_at_most_one_low_priority_task():
    pacer, completed = RequestPacer(), []

    async def update_panel():
        await pacer.yield_to_interactions()
        completed.append("panel")

    async def handle_click():
        await asyncio.sleep(0)
        completed.append("click")

    await asyncio.gather(*(update_panel() for _ in range(6)), handle_click())
    assert completed.index("click") <= 1
    assert completed.count("panel") == 6
