"""What logs and metrics say when something is wrong."""

import json
import logging
from datetime import timedelta

from django.db import OperationalError

from solitaire.server.logs import NoRepeats, RedactingFormatter
from tests.support.contests import give_up, sweep
from tests.support.deals import stock


def record(message, error=None, level=logging.ERROR):
    return logging.LogRecord("test", level, "here", 1, message, (), error and (None, error, None))


def test_secrets_are_hidden_wherever_they_turn_up():
    secrets = ["the-secret-key", "me:hunter2", "sol_" + "x" * 43, "0123456789abcdef" * 2, "t1-f"]
    text = "{} postgres://{}@db/cards {} {} Failing row contains ({})".format(*secrets)
    for as_json in True, False:
        line = RedactingFormatter(as_json, ["the-secret-key", ""]).format(
            record(text, ValueError(text))
        )
        assert line.count("@db/cards") == 2
        assert [secret for secret in secrets if secret in line] == []


def test_a_message_with_line_breaks_stays_one_line_of_json():
    line = RedactingFormatter(True, []).format(record('a\n{"level": "forged"}'))
    assert "\n" not in line
    assert json.loads(line)["level"] == "error"


def test_an_outage_is_not_repeated_but_a_bug_always_is():
    quiet = NoRepeats()
    assert [quiet.filter(record("", OperationalError())) for _ in "ab"] == [True, False]
    assert [quiet.filter(record("", KeyError())) for _ in "ab"] == [True, True]


def test_metrics_show_how_long_a_result_has_waited(clock, ada, client, settings):
    def waited():
        text = client.get("/metrics", headers={"Authorization": "Bearer token"}).text
        return text.partition('solitaire_oldest_pending_job_seconds{job="attempt"}')[2].split()[0]

    settings.METRICS_TOKEN = "token"
    stock("usk")
    give_up(ada)
    clock.shift(timedelta(seconds=90))
    assert waited() == "90.0"
    sweep()
    assert waited() == "0.0"
