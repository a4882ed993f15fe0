"""Fixtures for seeded shuffling and for databases."""

import gc
import os
import random
import uuid

import pytest
from hypothesis import settings
from sqlalchemy import create_engine, make_url

from bot.settings import ShardConfig
from bot.storage.database import Database
from game import deck
from tests.support.games import StackedShuffler

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")


def pytest_collection_finish():
    gc.freeze()  # otherwise every full garbage collection traverses all imported modules


@pytest.fixture
def stack_deck(monkeypatch):
    """`stack_deck("AsAd KsKd 2c7d9h")` puts those cards on top at the next shuffle. Other shuffles are seeded."""
    shuffler = StackedShuffler()
    monkeypatch.setattr(deck, "SYSTEM_RNG", shuffler)
    return shuffler.queue_top_cards


@pytest.fixture
def rng(monkeypatch):
    """A seeded `Random` that also shuffles the decks."""
    seeded_rng = random.Random(20)
    monkeypatch.setattr(deck, "SYSTEM_RNG", seeded_rng)
    return seeded_rng


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'pokerbot.db'}"


@pytest.fixture
def postgres_url():
    """The URL of an empty database on the server at TEST_POSTGRES_URL."""
    if not POSTGRES_URL:
        pytest.skip("set TEST_POSTGRES_URL to test against PostgreSQL")
    server_url, name = make_url(POSTGRES_URL), f"pokerbot_{uuid.uuid4().hex}"
    admin_engine = create_engine(server_url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with admin_engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield server_url.set(database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin_engine.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def database(database_url):
    with Database(database_url) as database:
        database.lock_and_migrate(ShardConfig())
        yield database
