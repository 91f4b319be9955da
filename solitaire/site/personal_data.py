from django.utils.translation import gettext_lazy

from solitaire.site.privacy import Section, disclose

from .models import Invitation

disclose(
    Section.ACCOUNT,
    gettext_lazy(
        "An invitation to the site has a note on whom it is for, until staff delete it. It does "
        "not record who registered with it."
    ),
    when=Invitation.objects.exists,
)
