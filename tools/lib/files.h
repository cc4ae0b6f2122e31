/* Files, and their encodings. These functions die if they fail, and their files close on exec. */
#ifndef FILES_H
#define FILES_H

#include "text.h"

int open_file(const char *path, int flags);

/* A new file each time: some file systems write a truncated one straight through to the disk. */
int create_file(const char *path);

/* Writes a new file with this text, and with a last newline if the text lacks one. */
void write_lines(const char *path, const Text *text);

/* The text as `iconv -f FROM` turns it into UTF-8; or as it is, if that fails. It takes the text
 * over. From "UTF-8" it drops whatever is not that. */
Text recoded(Text text, const char *from);

/* Has it the byte-order mark of UTF-16? Then the second turns it into UTF-8. */
int is_utf16(const Text *text);
Text without_utf16(Text text);

/* The text itself if it is UTF-8; or else read as GBK, if it is that. */
Text as_utf8(Text text);

/* The room that a folder's files take; but the count stops once it is over `most`. */
uint64_t folder_bytes(const char *path, uint64_t most);

/* Removes a folder and what is in it, as far as it can. Links are not followed. */
void remove_folder(const char *path);

#endif
