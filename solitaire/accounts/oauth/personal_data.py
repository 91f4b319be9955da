from oauth2_provider.models import (
    AccessToken,
    Application,
    DeviceGrant,
    Grant,
    IDToken,
    RefreshToken,
)

from solitaire.accounts.export import export_rows, leave_out

export_rows("apps", Application, "user", "name redirect_uris", id="client_id", created_at="created")

leave_out("It is a secret that lasts until an app exchanges it for a token.", (Grant, "user"))
leave_out(
    "The library's table is never written to.",
    *((model, "user") for model in (AccessToken, DeviceGrant, IDToken, RefreshToken)),
)
