from solitaire.api.routes import api_path

from . import recovery_views, views

urlpatterns = [
    api_path("players", views.PlayersView),
    api_path("tokens", views.TokensView),
    api_path("tokens/<slug:id>", views.TokenView),
    api_path("tickets", views.TicketsView),
    api_path("session", views.SessionView),
    api_path("session/registration", views.RegistrationView),
    api_path("me", views.MeView),
    api_path("me/language", views.LanguageView),
    api_path("me/export", views.ExportView),
    api_path("me/recovery", recovery_views.SafeguardsView),
    api_path("me/email", recovery_views.EmailView),
    api_path("me/email/confirmation", recovery_views.EmailConfirmationView),
    api_path("recovery", recovery_views.RecoveryView),
    api_path("recovery/link", recovery_views.ResetLinkView),
    api_path("recovery/reset", recovery_views.ResetView),
]
