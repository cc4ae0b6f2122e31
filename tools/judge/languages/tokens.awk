# Splits source code of the C family, or Java, into token[1..tokens]: comments, strings, words, runs
# of white space and single signs. Together they are the whole text.

function is_filler(text) { return text ~ /^([ \t\n]|\/[\/*])/ }

# The length of the token, or of the piece of a comment, with which `text` starts.
function token_length(text) {
    if (is_in_comment) return index(text, "*/") ? index(text, "*/") + 1 : length(text)
    if (match(text, /^(\/\*|\/\/[^\n]*|"([^"\\]|\\.)*"|'([^'\\]|\\[^']*'?)'|[ \t]+)/)) return RLENGTH
    return match(text, "^[A-Za-z0-9_$\200-\377]+") ? RLENGTH : 1
}

function take_token(text) {
    if (is_in_comment) {
        token[tokens] = token[tokens] text
        is_in_comment = text !~ /\*\/$/
    } else {
        token[++tokens] = text
        is_in_comment = text == "/*"
    }
}

# Taking a token off a text copies the rest of it. So a long line is looked at through a window,
# which grows only if a token may reach past its end.
function split_line(line,    at, end, window, size) {
    end = length(line)
    for (at = 1; window != "" || at <= end;) {
        size = token_length(window)
        if (at <= end && (size > length(window) - 16 || (size == 1 && window ~ /^"/))) {
            size = length(window) + 512
            window = window substr(line, at, size)
            at += size
        } else {
            take_token(substr(window, 1, size))
            window = substr(window, size + 1)
        }
    }
}

{ split_line($0 "\n") }
