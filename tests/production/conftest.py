import pytest

from tests.support.services import Postgres

from .cluster import Clock, Cluster

pytest.register_assert_rewrite("tests.production.crowd", "tests.production.faults")


@pytest.fixture(scope="module")
def postgres():
    with Postgres("fsync=off") as postgres:
        yield postgres


@pytest.fixture(scope="module")
def at_noon(tmp_path_factory):
    """Settings that keep a server's day from ending in the middle of a test."""
    return Clock(tmp_path_factory.mktemp("clock")).settings


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster.start()
