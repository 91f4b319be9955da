"""Who sees what of a club."""

import pytest


@pytest.mark.long
def test_only_the_organiser_sees_the_invitation_and_the_controls(read, site):
    for page, control in ("club", site["invitation"]), ("club", "Hand over"), ("season", "Save"):
        assert control in read(site[page], "ada").html
        assert control not in read(site[page], "ben").html


@pytest.mark.long
def test_an_outsider_sees_nothing_of_a_club(read, site):
    read(site["club"], "cy" * 15, status=404)
    read(site["season"], "cy" * 15, status=404)
    read(site["season"], status=404)
    assert read(site["club"], status=302).response.url.startswith("/signin?next=%2Fclubs%2F")
    assert site["club"] not in read(site["invitation"]).html


def test_a_member_who_follows_the_invitation_lands_in_the_club(read, site):
    assert read(site["invitation"], "ben", status=302).response.url == site["club"]
