from functools import cache

import pytest

from .releases import RELEASES, unpack

pytest.register_assert_rewrite("tests.upgrade.past")


@pytest.fixture(scope="session")
def source_of(tmp_path_factory):
    return cache(lambda version: unpack(RELEASES[version], tmp_path_factory.mktemp("release")))


@pytest.fixture(scope="module", params=RELEASES)
def release(request, source_of):
    """The folder that holds a release's source, for each release in turn."""
    return source_of(request.param)


@pytest.fixture(scope="module")
def sample(source_of):
    """Source that never changes, for the tests of the comparisons themselves."""
    return source_of("0.1.0")
