from solitaire.client import Client
from tests.support.visitors import PASSWORD


def test_two_follow_challenge_and_block_each_other(client, network, server):
    server.stock("freecell")
    with Client(network.url) as friend:
        friend.guest()
        mine, theirs = names = [each.me()["name"] for each in (client, friend)]
        for each, name in zip((client, friend), names, strict=True):
            each.request("PATCH", "/me", {"username": name, "password": PASSWORD})
        friend.follow(mine)
        friend.take_challenges(following_only=True)
        assert [each["name"] for each in friend.following()] == [mine]
        duel = client.challenge_player("freecell", theirs)
        (waiting,) = friend.challenges()
        assert friend.accept_challenge(waiting["id"])["mode"] == "live"
        assert client.duel(duel["id"])["opponent"] == theirs
        assert client.record_against(theirs)["played"] == 0
        friend.unfollow(mine), friend.block(mine)
        assert [each["name"] for each in friend.blocks()] == [mine]
        friend.unblock(mine)
        assert [*friend.blocks(), *friend.following()] == []
