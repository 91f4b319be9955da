from io import BytesIO
from zipfile import ZipFile

from tests.support.visitors import PASSWORD


def test_an_account_is_renamed_and_exported(client):
    client.register("Jürgen", PASSWORD)
    assert client.rename("さくら", PASSWORD)["name"] == "さくら"
    assert client.get("/players/さくら")["name"] == "さくら"
    archive = ZipFile(BytesIO(client.export_account()))
    assert archive.testzip() is None
    assert archive.read("names.ndjson").count(b"\n") == 2
