"""Benchmarks. README.md in this directory explains how to run them, and docs/performance.md has the results."""
