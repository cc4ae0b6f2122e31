# shellcheck shell=bash
# One more run of C or C++, with the compiler's checks of indexes, pointers and division.

sanitizers=-fsanitize=address,bounds,null,integer-divide-by-zero

# In a side folder: the settings of a run with checks.
set_sanitizer_options() {
    widen_limits
    put settings variable ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never
    put settings variable UBSAN_OPTIONS=color=never
}

# On some systems they link, and then hang or crash before main; on WSL 2 only now and then.
try_sanitizers() (
    local starts=12345678901234567890 # it starts itself again for each of these characters
    enter_side trial
    echo '#include <unistd.h>
        int main(int count, char **words) {
            return count > 1 && *words[1] && execl(*words, *words, words[1] + 1, (char *)0);
        }' >"$box/empty.c"
    set_standards "$c_kind"
    compile_as "$c_kind" "$usual_standard" "$box/empty.c" "$sanitizers" || exit 1
    chmod +x "$box/main"
    put settings time_ms 1000
    set_sanitizer_options
    await_helper run /dev/null /dev/null "$box/main" "$starts" >"$work/result"
    load result
    [[ $result_verdict == OK ]]
) 2>/dev/null

# They are tried once for the whole call.
has_sanitizers() {
    local answer=$top_work/sanitizers-$c_kind
    if [[ ! -f $answer.yes && ! -f $answer.no ]]; then
        if try_sanitizers; then : >"$answer.yes"; else : >"$answer.no"; fi
    fi
    [[ -f $answer.yes ]]
}

prepare_sanitized() (
    has_sanitizers || exit
    enter_side sanitized
    checking_flags=(-O0 -g "$sanitizers" -fno-sanitize-recover=all)
    [[ $c_kind == c ]] || checking_flags+=(-fsanitize=return)
    [[ -f $box/main ]] || build_solution || exit
    set_sanitizer_options
    set_program
    keep_command "$work" "${program[@]}"
) 2>/dev/null
