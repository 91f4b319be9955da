"""The OpenAPI schema, derived from the routes' declarations, and the page that shows it."""
