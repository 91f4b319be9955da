from solitaire.accounts.export import export_rows

from .models import Invention, Review

export_rows("inventions", Invention, "owner", "id name definition based_on imported created_at")
export_rows("variant-reviews", Review, "asked_by", "variant finished created_at")
