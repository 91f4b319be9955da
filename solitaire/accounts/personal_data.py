from django.contrib.admin.models import LogEntry

from .export import export_rows, leave_out
from .models import Letter, NameClaim, Notice, Place, Player, RecoveryCode, Ticket, Token

export_rows(
    "account",
    Player,
    "username",
    "email email_confirmed is_bot is_staff created_at registered_at renamed_at last_login",
    name="username",
    recovery_code_made_at="recovery_code__created_at",
)
export_rows("names", NameClaim, "player", "until", name="name_key")
export_rows("roles", Player.groups.through, "player", "", group="group__name")
export_rows(
    "permissions", Player.user_permissions.through, "player", "", permission="permission__name"
)
export_rows("tokens", Token, "player", "id label scopes created_at used_at", app="app__name")
export_rows("letters", Letter, "player", "kind created_at sent_at")
export_rows("known-devices", Place, "player", "seen_at")
export_rows("admin-actions", LogEntry, "user", "action_time change_message")

leave_out("It is a hash, and the account has its date.", (RecoveryCode, "player"))
leave_out("It is a hash that lasts for 30 seconds.", (Ticket, "player"))
leave_out("It is a passing copy of a hint, an analysis or a verdict.", (Notice, "player"))
