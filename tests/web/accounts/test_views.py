"""The account page, and the pages for signing in."""

from urllib.parse import urlencode

import pytest

from solitaire.accounts.models import RecoveryCode


def test_the_account_asks_for_a_code_and_the_developers_page_knows_an_unused_token(read, ada):
    assert "Never used" in read("/account/developers", "ada").text
    assert "no recovery code yet" not in read("/account", "ada").text
    ada.get("/me")
    RecoveryCode.objects.all().delete()
    assert "Last used" in read("/account/developers", "ada").text
    assert "no recovery code yet" in read("/account", "ada").text


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("/clubs?a=1", "/clubs?a=1"),
        ("/{name}", "/%7Bname%7D"),
        ("https://elsewhere.test/", "/"),
        ("//elsewhere.test", "/"),
        ("/\\elsewhere.test", "/"),
        ("/\t/elsewhere.test", "/"),
        ("javascript:alert(1)", "/"),
        ("account", "/"),
    ],
)
@pytest.mark.parametrize("form", ["/signin", "/signup"])
def test_signing_in_leads_only_to_this_site(read, ada, form, asked, given):
    path = f"{form}?{urlencode({'next': asked})}"
    page = read(path)
    assert f'data-then="{given}"' in page.html or page.links[-1] == given
    assert read(path, "ada", status=302).response.url == given
