/* Quotation marks, much as the shell reads them. A backslash is an ordinary character. */
#ifndef QUOTES_H
#define QUOTES_H

/* Copies the text at `*at` without its quotation marks, up to the first place outside them at which
 * `is_end` holds, and moves there. The copy is never longer than the text, and may be written over
 * it. Returns 0 if a quotation is not closed. */
int take_unquoted(const char **at, int (*is_end)(const char *at), char *copy);

/* Splits a text in place into its words, and ends their list with NULL. The list needs room for
 * half the text's length, plus 2. Returns their number; or -1 if a quotation is not closed. */
int split_words(char *text, char **words);

#endif
