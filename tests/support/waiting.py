import time

TIMEOUT = 60


def eventually(look, patience=TIMEOUT):
    """The first truthy thing that `look` returns."""
    give_up = time.monotonic() + patience
    while not (found := look()):
        assert time.monotonic() < give_up, f"Still {found!r} after {patience} s"
        time.sleep(0.05)
    return found
