#define _XOPEN_SOURCE 700
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int open_file(const char *path, int flags) {
	const int file = open(path, flags | O_CLOEXEC, 0666);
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

/* The command, since on macOS the function is not in libc. */
Text recoded(Text text, const char *from) {
	FILE *const given = tmpfile(), *const result = tmpfile();
	const int drops = !strcmp(from, "UTF-8");
	int status = 1;
	if (!given || !result || fwrite(text.bytes, 1, text.length, given) < text.length ||
		fseek(given, 0, SEEK_SET) != 0)
		die("machine.full");
	const pid_t child = fork();
	if (child == 0) {
		dup2(fileno(given), 0);
		dup2(fileno(result), 1);
		dup2(open_file("/dev/null", O_WRONLY), 2);
		execlp("iconv", "iconv", "-f", from, "-t", "UTF-8", drops ? "-c" : NULL, (char *)NULL);
		_exit(127);
	}
	if (child > 0) waitpid(child, &status, 0);
	fclose(given);
	rewind(result);
	const Text converted = read_file(result, "iconv");
	const int worked = status == 0 || (drops && converted.length > 0);
	free(worked ? text.bytes : converted.bytes);
	return worked ? converted : text;
}

int is_utf16(const Text *text) {
	return starts_with(text->bytes, "\xFF\xFE") || starts_with(text->bytes, "\xFE\xFF");
}

Text without_utf16(Text text) {
	return is_utf16(&text) ? recoded(text, "UTF-16") : text;
}

Text as_utf8(Text text) {
	return is_utf8(&text) ? text : recoded(text, "GBK");
}

static uint64_t counted_bytes, most_bytes;

/* An empty file takes room too, and a folder that cannot be read may hold any amount. */
static int count_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
	enum { BLOCK = 4096 };
	(void)path, (void)place;
	counted_bytes += BLOCK + (kind == FTW_F ? (uint64_t)facts->st_size : 0);
	if (kind == FTW_DNR) counted_bytes += most_bytes;
	return counted_bytes > most_bytes;
}

uint64_t folder_bytes(const char *path, uint64_t most) {
	counted_bytes = 0;
	most_bytes = most;
	nftw(path, count_entry, 16, FTW_PHYS);
	return counted_bytes;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
	(void)facts, (void)kind, (void)place;
	remove(path);
	return 0;
}

void remove_folder(const char *path) {
	nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
