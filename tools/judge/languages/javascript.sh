# shellcheck shell=bash
# JavaScript.

signs=('memory|heap out of memory')
