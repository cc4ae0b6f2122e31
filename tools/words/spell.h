/* Messages as words in the user's language, for the judge and the viewer. A message is a key of
 * tools/messages.txt and its values, with tabs between them. */
#ifndef SPELL_H
#define SPELL_H

/* The table, built in: key, English, Chinese; and so on until NULL. */
extern const char *const message_rows[];

int has_message(const char *key);

/* The words last until the next call. No value in them can steer a terminal. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
const char *
words_of(const char *format, ...);

/* The message from its value number `index` on; 0 is its key. Empty if it has fewer values. */
const char *field_of(const char *message, int index);

#endif
