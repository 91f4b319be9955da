"""OAuth 2 with PKCE: other people's apps get a token without seeing a password."""
