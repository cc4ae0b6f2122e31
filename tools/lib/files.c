#define _XOPEN_SOURCE 700
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "text.h"

int open_file(const char *path, int flags) {
	const int file = open(path, flags | O_CLOEXEC, 0600);
	if (file < 0) die("cannot open %s: %s", path, strerror(errno));
	return file;
}

int create_file(const char *path) {
	unlink(path);
	return open_file(path, O_WRONLY | O_CREAT | O_EXCL);
}
