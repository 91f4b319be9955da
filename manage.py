#!/usr/bin/env python
from solitaire.server.cli import main

if __name__ == "__main__":
    main()
