/* Reads a tar file, plain or gzipped, in the forms of POSIX and of GNU. */
#define _XOPEN_SOURCE 700
#include "class.h"

enum { BLOCK = 512, NAME_SIZE = 100, PREFIX_SIZE = 155 };
enum { SIZE_AT = 124, TIME_AT = 136, KIND_AT = 156, MAGIC_AT = 257, PREFIX_AT = 345 };

static int skip(FILE *tar, uint64_t count) {
	for (char bytes[1 << 16]; count > 0;) {
		const size_t read =
			fread(bytes, 1, count < sizeof bytes ? (size_t)count : sizeof bytes, tar);
		if (read == 0) return 0;
		count -= read;
	}
	return 1;
}

/* A member of the kind L holds the next one's name; one of the kind x may, in a line "N path=". */
static int read_long_name(FILE *tar, char kind, uint64_t size, char name[PATH_ROOM]) {
	char text[PATH_ROOM] = "";
	if (size >= PATH_ROOM) return skip(tar, size);
	if (fread(text, 1, (size_t)size, tar) < size) return 0;
	const char *const path = strstr(text, " path=");
	if (kind == 'L') memcpy(name, text, PATH_ROOM);
	if (kind == 'x' && path)
		snprintf(name, PATH_ROOM, "%.*s", (int)strcspn(path + 6, "\n"), path + 6);
	return 1;
}

static Opening read_member(FILE *tar, const char *header, const char *name, const char *folder,
						   Budget *budget) {
	const Member member = {{name, strlen(name)},
						   strtoull(header + SIZE_AT, NULL, 8),
						   (time_t)strtoll(header + TIME_AT, NULL, 8)};
	const int is_file = header[KIND_AT] == '0' || header[KIND_AT] == '\0';
	char *const path = is_file ? admit(&member, folder, budget) : NULL;
	const int is_needed = path && needs_content(&member, path);
	Opening opening = is_spent(budget) ? TOO_LARGE : OPENED;
	if (opening == OPENED && path && !write_member(&member, path, is_needed ? tar : NULL))
		opening = DAMAGED;
	if (opening == OPENED && !is_needed && !skip(tar, member.size)) opening = DAMAGED;
	free(path);
	return opening;
}

/* gzip checks its sum only at the very end. */
static Opening read_to_end(FILE *tar, Budget *budget) {
	while (!is_spent(budget) && skip(tar, BLOCK)) budget->unpacked -= BLOCK;
	return is_spent(budget) ? TOO_LARGE : OPENED;
}

static Opening read_members(FILE *tar, const char *folder, Budget *budget) {
	char header[BLOCK + 1] = "", name[PATH_ROOM] = "";
	while (fread(header, 1, BLOCK, tar) == BLOCK) {
		const uint64_t size = strtoull(header + SIZE_AT, NULL, 8);
		const char kind = header[KIND_AT];
		if (!*header) return read_to_end(tar, budget);
		if (!starts_with(header + MAGIC_AT, "ustar")) return DAMAGED;
		if (size + BLOCK > (uint64_t)budget->unpacked || size > INT64_MAX) return TOO_LARGE;
		budget->unpacked -= (int64_t)size + BLOCK;
		if (kind == 'L' || kind == 'x') {
			if (!read_long_name(tar, kind, size, name)) return DAMAGED;
		} else {
			const int prefix_size = is(header + MAGIC_AT, "ustar") ? PREFIX_SIZE : 0;
			if (!*name)
				snprintf(name, sizeof name, "%.*s/%.*s", prefix_size, header + PREFIX_AT, NAME_SIZE,
						 header);
			const Opening opening = read_member(tar, header, name, folder, budget);
			if (opening != OPENED) return opening;
			*name = '\0';
		}
		if (!skip(tar, (BLOCK - size % BLOCK) % BLOCK)) return DAMAGED;
	}
	return DAMAGED;
}

Opening unpack_tar(const char *path, const char *folder, Budget *budget) {
	FILE *const file = fopen(path, "rb");
	if (!file) return DAMAGED;
	FILE *const tar = has_suffix(path, ".tar") ? file : open_inflated(fileno(file));
	const Opening opening = read_members(tar, folder, budget);
	const int is_sound = tar == file || close_inflated(tar) == 0;
	fclose(file);
	return opening == OPENED && !is_sound ? DAMAGED : opening;
}
