/* Files to start a program on. Both functions die if they fail, and their files close on exec. */
#ifndef FILES_H
#define FILES_H

int open_file(const char *path, int flags);

/* A new file each time: some file systems write a truncated one straight through to the disk. */
int create_file(const char *path);

#endif
