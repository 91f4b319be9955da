MAX_BYTES = 256 * 1024  # in a request's body, or a socket's message
MAX_FILE_BYTES = 1024 * 1024  # in an upload, since the longest game exports to about 700 KB
