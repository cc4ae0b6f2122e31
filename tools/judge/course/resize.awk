# SIZE=TEXT awk -v literal=N -v try=K -v comment=SIGN -f tokens.awk -f resize.awk SOURCE: the source
# with one guess at where its number of disks is written, changed from N to TEXT. "N+" stands for any
# number from N on. The likeliest guess is number 1. Prints on stderr a message that says what was
# changed. Only N itself is changed: a program that says 3 and moves 2 must not pass.
# Exits with 1 if there is no such guess, and with 3 if it changes a pile and TEXT is no number.

# Sets word[1..words] to the tokens that are code, each with its token's index and its line.
function find_words(    i, line, in_comment) {
    line = 1
    for (i = 1; i <= tokens; i++) {
        in_comment = token[i] != "\n" && (in_comment || (comment == "#" && token[i] == "#"))
        if (token[i] == "\n" || !(in_comment || is_filler(token[i]))) {
            word[++words] = token[i]
            index_of[words] = i
            line_of[words] = line
        }
        line += gsub(/\n/, "\n", token[i])
    }
}

function is_size(text) {
    if (text !~ /^[0-9]+$/) return 0
    return literal ~ /[+]/ ? text + 0 >= literal + 0 && text + 0 <= 100 : text + 0 == literal + 0
}

# How much the word w looks like the place where a size is given: from 0 to 3.
function likeness(w,    before, after) {
    before = word[w - 1]
    after = word[w + 1]
    if (word[w - 2] == "define") return 3
    if (before == "=" && word[w - 2] !~ /^[=!<>]$/ && after ~ /^[;,)\n]$/) return 3
    if (before == "(" && after ~ /^[,)]$/) return 2
    return before == "," && after ~ /^[,)]$/ || before ~ /^(or|else|:|=|<)$/
}

# Is there a pile typed out from the word w on, as 3, 2, 1 or as 1, 2, 3?
function is_pile(w, count,    i, falls) {
    falls = word[w] == count
    if (word[w - 1] !~ /^[[{(]$/ || word[w + 2 * count - 1] !~ /^[]})]$/) return 0
    for (i = 0; i < count; i++) {
        if (word[w + 2 * i] != (falls ? count - i : i + 1) "") return 0
        if (i > 0 && word[w + 2 * i - 1] != ",") return 0
    }
    return 1
}

function change_pile(w, count,    i, falls, text) {
    falls = word[w] == count
    for (i = 0; i < size + 0; i++) text = text (i ? ", " : "") (falls ? size - i : i + 1)
    for (i = index_of[w]; i <= index_of[w + 2 * count - 2]; i++) token[i] = ""
    token[index_of[w]] = text
}

# A guess changes the word w, if that is not 0; and the piles too, if `with_piles`.
function add_guess(w, with_piles) {
    guessed_word[++guesses] = w
    guessed_piles[guesses] = with_piles
}

# The likeliest first; of two alike, the later one, since main is usually last.
function add_likeliest(most, with_piles,    rank, w) {
    for (rank = 3; rank >= 0; rank--)
        for (w = words; w > 0 && most > 0; w--)
            if (is_size(word[w]) && !(w in in_pile) && likeness(w) == rank) {
                add_guess(w, with_piles)
                most--
            }
}

function change_word(w, value) {
    if (!first_line) first_line = line_of[w]
    if (old == "") old = word[w]
    token[index_of[w]] = value
}

END {
    size = ENVIRON["SIZE"]
    find_words()
    for (w = 1; w <= words && literal !~ /[+]/ && literal > 1; w++) {
        if (!is_pile(w, literal)) continue
        pile[++piles] = w
        for (i = 0; i < literal; i++) in_pile[w + 2 * i] = 1
    }
    for (w = 1; w <= words; w++) matches += is_size(word[w]) && !(w in in_pile)
    add_likeliest(piles ? 1 : 2, 0)
    if (piles) add_likeliest(2, 1)
    if (piles) add_guess(0, 1)
    if (matches > 1) add_guess("all", piles)
    add_likeliest(6, 0)

    for (g = 1; g <= guesses && try > 0; g++)
        if (!seen[guessed_word[g], guessed_piles[g]]++ && --try == 0) chosen = g
    if (!chosen) exit 1
    if (guessed_piles[chosen] && size !~ /^[0-9]+$/) exit 3
    for (w = 1; w <= words; w++) {
        if (guessed_word[chosen] == "all" && is_size(word[w]) && !(w in in_pile)) change_word(w, size)
        if (guessed_word[chosen] == w) change_word(w, size)
    }
    for (p = 1; p <= piles && guessed_piles[chosen]; p++) change_pile(pile[p], literal)
    for (i = 1; i <= tokens; i++) printf "%s", token[i]

    kind = guessed_word[chosen] == "all" ? "all" : guessed_piles[chosen] ? "with-pile" : "one"
    if (!first_line) printf "changed.pile\t%d\n", line_of[pile[1]] >"/dev/stderr"
    else printf "changed.%s\t%s\t%d\n", kind, old, first_line >"/dev/stderr"
}
