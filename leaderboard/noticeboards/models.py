from django.db import models

from solitaire.live.feeds import announce

LONGEST_DESCRIPTION, LONGEST_NOTICE = 2000, 280


class Noticeboard(models.Model):
    """Something with a description and a pinned notice. Both are plain text."""

    description = models.CharField(max_length=LONGEST_DESCRIPTION, blank=True, default="")
    notice = models.CharField(max_length=LONGEST_NOTICE, blank=True, default="")
    notice_version = models.PositiveIntegerField(default=0, help_text="Rises with each notice.")

    class Meta:
        abstract = True

    @classmethod
    def notice_feed(cls) -> str:
        return f"{cls._meta.model_name}-notices"

    def readers(self) -> set[int] | None:
        """The ids of the players who may see it now, or None if anyone may."""
        raise NotImplementedError

    def write(self, description: str | None = None, notice: str | None = None) -> None:
        """Store those that are given. Open pages are pushed a new notice."""
        row = type(self)._default_manager.filter(pk=self.pk)
        if description is not None:
            row.update(description=description)
            self.description = description
        if notice is not None:
            version = models.F("notice_version") + 1
            if row.exclude(notice=notice).update(notice=notice, notice_version=version):
                announce(self.notice_feed(), self.pk)
            self.notice = notice

    def erase_texts(self) -> None:
        """For a moderator."""
        self.write(description="", notice="")
