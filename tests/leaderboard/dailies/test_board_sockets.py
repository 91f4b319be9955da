def test_a_socket_that_names_no_board_follows_the_fair_one(server):
    with server.visitor().socket("/dailies/today/usk") as socket:
        assert socket.receive()["board"] == "fair"
