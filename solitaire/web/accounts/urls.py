from django.urls import path

from . import consent, views

urlpatterns = [
    path("account", views.account, name="account"),
    path("account/deleted", views.deleted, name="account_deleted"),
    path("account/developers", views.developers, name="developers"),
    path("account/recovery-code", views.new_code, name="new_code"),
    path("oauth/authorize", consent.authorize, name="authorize"),
    path("oauth/consent", consent.decide, name="consent"),
    path("signin", views.sign_in_or_up, {"template": "accounts/signin.html"}, name="signin"),
    path("signup", views.sign_in_or_up, {"template": "accounts/signup.html"}, name="signup"),
    path("join/<slug:code>", views.join, name="join"),
    path("recovery", views.recover, name="recover"),
    path("recovery/<slug:token>", views.reset, name="reset"),
    path("account/email/<slug:token>", views.confirm_email, name="confirm_email"),
]
