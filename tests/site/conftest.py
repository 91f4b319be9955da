from io import BytesIO

import pytest
from django.test import Client
from PIL import Image

from solitaire.accounts.models import Player
from solitaire.site.models import Site

SETTINGS = "/admin/site/site/1/change/"


@pytest.fixture
def boss(visitor):
    browser = Client()
    browser.force_login(Player.objects.create_superuser("boss"))
    return browser


@pytest.fixture
def choose(boss):
    """Saves the admin's form of settings with these changes. Returns the form's errors."""

    def choose(**changes):
        site, _ = Site.objects.get_or_create()
        form = {name: value for name, value in vars(site).items() if value is not None}
        response = boss.post(SETTINGS, form | changes)
        return {} if response.status_code == 302 else response.context["adminform"].form.errors

    return choose


@pytest.fixture
def picture():
    def picture(colour="red", size=(300, 200), format="PNG", mode="RGB", **options):
        file = BytesIO()
        Image.new(mode, size, colour).save(file, format, **options)
        file.name = "logo"
        file.seek(0)
        return file

    return picture
