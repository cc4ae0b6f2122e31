# shellcheck shell=bash
# Python.

signs=('memory|MemoryError')
