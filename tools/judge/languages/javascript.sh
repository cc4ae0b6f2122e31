# shellcheck shell=bash
# JavaScript.

signs=('memory|heap out of memory' 'stack|Maximum call stack size' 'source.float|' 'source.bigint|')

drive() {
    entry=$drivers/driver.cjs
    in_box node --check "main.$suffix" || rename_copy
}
