MAX_BYTES = 256 * 1024  # in a request's body, or a socket's message
