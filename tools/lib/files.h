/* Files to start a program on. These functions die if they fail, and their files close on exec. */
#ifndef FILES_H
#define FILES_H

#include "text.h"

int open_file(const char *path, int flags);

/* A new file each time: some file systems write a truncated one straight through to the disk. */
int create_file(const char *path);

/* Writes a new file with this text, and with a last newline if the text lacks one. */
void write_lines(const char *path, const Text *text);

/* Removes a folder and what is in it, as far as it can. Links are not followed. */
void remove_folder(const char *path);

#endif
