from solitaire.api.throttle import LIMITS


def set_limit(monkeypatch, action, most):
    monkeypatch.setitem(LIMITS, action, LIMITS[action]._replace(most=most))
