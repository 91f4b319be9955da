from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _


class BlankPasswordValidator:
    """Django's own validators take eight spaces for a password."""

    def validate(self, password: str, user: object = None) -> None:
        if not any(each.isprintable() and not each.isspace() for each in password):
            raise ValidationError(_("This password is nothing but spaces."), "password_blank")

    def get_help_text(self) -> str:
        return _("Your password can’t be nothing but spaces.")
