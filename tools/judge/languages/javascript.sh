# shellcheck shell=bash
# JavaScript.

signs=('memory|heap out of memory' 'stack|Maximum call stack size' 'source.float|' 'source.bigint|')
