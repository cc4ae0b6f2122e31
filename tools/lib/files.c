#define _XOPEN_SOURCE 700
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int open_file(const char *path, int flags) {
	const int file = open(path, flags | O_CLOEXEC, 0600);
	if (file < 0) die("file.open\t%s\t%s", path, strerror(errno));
	return file;
}

int create_file(const char *path) {
	unlink(path);
	return open_file(path, O_WRONLY | O_CREAT | O_EXCL);
}

void write_lines(const char *path, const Text *text) {
	FILE *const file = fdopen(create_file(path), "wb");
	if (!file) die("file.write\t%s\t%s", path, strerror(errno));
	fwrite(text->bytes, 1, text->length, file);
	if (text->length > 0 && text->bytes[text->length - 1] != '\n') fputc('\n', file);
	if (ferror(file) || fclose(file) != 0) die("file.write\t%s\t%s", path, strerror(errno));
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
	(void)facts, (void)kind, (void)place;
	remove(path);
	return 0;
}

void remove_folder(const char *path) {
	nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
