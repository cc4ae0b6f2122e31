# shellcheck shell=bash
# Free Pascal.

signs=('source.reads|read(' 'source.reads|readln('
    'uncaught|Runtime error ' 'uncaught|An unhandled exception')

smallest_program='begin writeln end.'

# A confined compiler has another home folder, and so is told where its settings are.
build() {
    local own_settings=()
    [[ ! -f ${HOME:-}/.fpc.cfg ]] || own_settings=(-n "@$HOME/.fpc.cfg")
    in_box fpc "${own_settings[@]}" ${ONLINE_JUDGE:+-dONLINE_JUDGE} -O2 -l- -v0e \
        -omain "main.$suffix"
}

set_command() { program=("$box/main"); }

toolchain() {
    local path
    path=$(real_command fpc)
    print_installed fpc
    printf 'read %s\n' "${path%/bin/*}/etc/fpc.cfg" "${HOME:-}/.fpc.cfg"
}
