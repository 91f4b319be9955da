from solitaire.accounts.export import export_rows

from .models import Series

export_rows(
    "series-organised",
    Series,
    "organiser",
    "id name description notice every time_zone status created_at",
)
export_rows("series-co-organised", Series.co_organisers.through, "player", "series")
