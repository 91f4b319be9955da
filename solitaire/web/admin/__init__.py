"""What the admin's pages add to Django's own. `solitaire.server.admin_site` serves them."""
