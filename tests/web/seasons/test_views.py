"""A season's table."""

import pytest


@pytest.mark.long
def test_a_season_shows_its_points_and_links_its_spreadsheet(read, site):
    page = read(site["season"], "ben")
    assert "1 ben 1 1 100 2 ada 1 1 75" in page.text
    assert f"/api/v1{site['season']}/standings.csv" in page.links
    assert "March 2030" in read("/seasons").text
