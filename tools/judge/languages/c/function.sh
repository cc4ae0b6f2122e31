# shellcheck shell=bash
# Builds a function in C or C++ inside its driver.

# Sets the array $driver_flags: the macros that tell the driver what to call.
set_driver_flags() {
    local owner name=$settings_function
    owner=$(find_owner)
    driver_flags=("-DFUNCTION=$name" "-DARGUMENTS=$settings_arguments")
    if [[ $owner == *' '* ]]; then name="(new ${owner#* }())->$name"; fi
    driver_flags+=("-DCALLEE=$name")
    [[ $owner != declared* ]] || driver_flags+=("-DDECLARED=${owner#* }")
    [[ $settings_arguments != tower ]] || driver_flags+=(-DTOWER)
    [[ $settings_signature != *returnSize* ]] || driver_flags+=(-DSIZED)
    if driver_has supplies; then driver_flags+=(-DSUPPLIES); fi
}

has_own_error() { grep -aF -e "$solution:" "$work/compiler" | grep -aq 'error: '; }

# After so many standards. No other standard mends an error in the driver's call.
is_enough_for_function() { [[ -n $settings_function ]] && { (($1 == 2)) || ! has_own_error; }; }

# If the file compiles alone but not with the driver's call, its function is not the one wanted.
drive() {
    local driver=$drivers/driver.c
    [[ $c_kind == c ]] || driver+=pp
    set_driver_flags
    if driver_has sanitized && has_sanitizers; then driver_flags+=(-g -fsanitize=address); fi
    write_framed "$driver"
    build_as_site "$c_kind" "${driver_flags[@]}" && return
    has_own_error && return 1
    write_framed "$driver" alone
    build_as_site "$c_kind" "${driver_flags[@]}" -fsyntax-only || return
    refuse_signature
}
