"""Speed and memory, measured on loopback. docs/performance.md has the figures."""
