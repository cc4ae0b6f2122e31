/* Reads a zip by the list at its end. The offsets are those of PKWARE's APPNOTE, part 4.3. */
#define _XOPEN_SOURCE 700
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../../lib/files.h"
#include "class.h"

enum { END_SIZE = 22, ENTRY_SIZE = 46, LOCAL_SIZE = 30, LOCATOR_SIZE = 20 };
enum { STORED = 0, DEFLATED = 8, LARGE_SIZES = 1, UNICODE_PATH = 0x7075, FROM_UNIX = 3 };
enum { ENCRYPTED = 1, NAMED_IN_UTF8 = 1 << 11 };

typedef struct {
	char *bytes;
	uint64_t length;
} Zip;

typedef struct {
	Member member;
	uint64_t flags, method, checksum, packed_size, local_at, next_at;
	int is_file, is_from_unix;
} Entry;

/* A number of so many bytes, the lowest first; 0 past the end. */
static uint64_t number_at(const Zip *zip, uint64_t at, int size) {
	uint64_t value = 0;
	if (at > zip->length || zip->length - at < (uint64_t)size) return 0;
	while (size-- > 0) value = value << 8 | (unsigned char)zip->bytes[at + (uint64_t)size];
	return value;
}

static int has_mark(const Zip *zip, uint64_t at, const char *mark) {
	return at < zip->length && zip->length - at >= 4 && !memcmp(zip->bytes + at, mark, 4);
}

/* Where the list starts; or past the end, if there is none. */
static uint64_t find_list(const Zip *zip) {
	enum { LONGEST_COMMENT = 65535 };
	for (uint64_t back = END_SIZE; back <= zip->length && back <= END_SIZE + LONGEST_COMMENT;
		 back++) {
		const uint64_t end = zip->length - back;
		if (!has_mark(zip, end, "PK\5\6")) continue;
		if (!has_mark(zip, end - LOCATOR_SIZE, "PK\6\7")) return number_at(zip, end + 16, 4);
		return number_at(zip, number_at(zip, end - LOCATOR_SIZE + 8, 8) + 48, 8);
	}
	return zip->length;
}

static time_t time_of(uint64_t date, uint64_t clock) {
	struct tm parts = {.tm_year = (int)(date >> 9) + 80,
					   .tm_mon = (int)(date >> 5 & 15) - 1,
					   .tm_mday = (int)(date & 31),
					   .tm_hour = (int)(clock >> 11),
					   .tm_min = (int)(clock >> 5 & 63),
					   .tm_sec = (int)(clock & 31) * 2};
	return mktime(&parts);
}

/* Sizes that do not fit 32 bits, and a name in UTF-8, may follow the name. */
static void read_extras(const Zip *zip, uint64_t at, uint64_t end, Entry *entry) {
	uint64_t *const sizes[] = {&entry->member.size, &entry->packed_size, &entry->local_at};
	for (uint64_t size = 0; at + 4 <= end; at += 4 + size) {
		const uint64_t kind = number_at(zip, at, 2);
		uint64_t field = at + 4;
		size = number_at(zip, at + 2, 2);
		for (int i = 0; i < 3 && kind == LARGE_SIZES; i++) {
			if (*sizes[i] != UINT32_MAX) continue;
			*sizes[i] = number_at(zip, field, 8);
			field += 8;
		}
		if (kind == UNICODE_PATH && size > 5 && field + size <= end) {
			entry->member.name = (Name){zip->bytes + field + 5, (size_t)size - 5};
			entry->flags |= NAMED_IN_UTF8;
		}
	}
}

static int read_entry(const Zip *zip, uint64_t at, Entry *entry) {
	if (!has_mark(zip, at, "PK\1\2")) return 0;
	const uint64_t name_length = number_at(zip, at + 28, 2),
				   name_end = at + ENTRY_SIZE + name_length;
	const uint64_t extras_end = name_end + number_at(zip, at + 30, 2);
	if (extras_end > zip->length || name_length == 0) return 0;
	*entry = (Entry){.flags = number_at(zip, at + 8, 2),
					 .method = number_at(zip, at + 10, 2),
					 .checksum = number_at(zip, at + 16, 4),
					 .packed_size = number_at(zip, at + 20, 4),
					 .local_at = number_at(zip, at + 42, 4),
					 .next_at = extras_end + number_at(zip, at + 32, 2)};
	entry->member = (Member){{zip->bytes + at + ENTRY_SIZE, (size_t)name_length},
							 number_at(zip, at + 24, 4),
							 time_of(number_at(zip, at + 14, 2), number_at(zip, at + 12, 2))};
	const mode_t mode = (mode_t)number_at(zip, at + 40, 2);
	const int has_folder_bit = (number_at(zip, at + 38, 1) & 0x10) != 0;
	const char last = zip->bytes[name_end - 1]; /* PowerShell ends a folder with a backslash */
	entry->is_from_unix = number_at(zip, at + 5, 1) == FROM_UNIX;
	entry->is_file = last != '/' && last != '\\' && !has_folder_bit && !S_ISLNK(mode);
	read_extras(zip, name_end, extras_end, entry);
	return 1;
}

/* Without the flag a name is GBK, though it may be valid UTF-8 by chance. But some tools write
 * UTF-8 and set no flag: that shows in a character of three bytes, or on Unix in one alphabet. */
static int is_in_gbk(const Entry *entry, const Text *name) {
	enum { OF_TWO_BYTES = 0xC0, OF_THREE_BYTES = 0xE0, IN_ONE_ALPHABET = 2 };
	int least = 0xFF, most = 0;
	for (size_t at = 0; at < name->length; at++) {
		const int byte = (unsigned char)name->bytes[at];
		if (byte >= OF_TWO_BYTES && byte < least) least = byte;
		if (byte > most) most = byte;
	}
	if ((entry->flags & NAMED_IN_UTF8) || most < 0x80) return 0;
	if (!is_utf8(name)) return 1;
	return most < OF_THREE_BYTES && !(entry->is_from_unix && most - least <= IN_ONE_ALPHABET);
}

static char *admit_entry(const Entry *entry, const char *folder, Budget *budget) {
	Member member = entry->member;
	Text name = {copy_of(member.name), member.name.length};
	if (is_in_gbk(entry, &name)) name = recoded(name, "GBK");
	member.name = (Name){name.bytes, name.length};
	char *const path = admit(&member, folder, budget);
	if (path && needs_content(&member, path)) budget->unpacked -= (int64_t)member.size;
	free(name.bytes);
	return path;
}

/* As deflate's blocks that hold their bytes unchanged. */
static void write_stored(FILE *file, const char *data, uint64_t size) {
	for (uint64_t length = 0; size > 0; data += length, size -= length) {
		length = size < UINT16_MAX ? size : UINT16_MAX;
		fputc(length == size, file);
		for (int i = 0; i < 4; i++)
			fputc((int)((i < 2 ? length : ~length) >> 8 * (i % 2) & 0xFF), file);
		fwrite(data, 1, (size_t)length, file);
	}
}

/* The member's data, between the head and the tail of a gzip file; gzip then checks it too. */
static int inflate_member(const Entry *entry, const char *data, const char *path) {
	FILE *const wrapped = tmpfile();
	if (!wrapped) die("machine.full");
	fwrite("\x1F\x8B\x08\0\0\0\0\0\0\0", 1, 10, wrapped);
	if (entry->method == STORED) write_stored(wrapped, data, entry->packed_size);
	if (entry->method == DEFLATED) fwrite(data, 1, (size_t)entry->packed_size, wrapped);
	for (int i = 0; i < 4; i++) fputc((int)(entry->checksum >> 8 * i & 0xFF), wrapped);
	for (int i = 0; i < 4; i++) fputc((int)(entry->member.size >> 8 * i & 0xFF), wrapped);
	if (fflush(wrapped) != 0 || lseek(fileno(wrapped), 0, SEEK_SET) != 0) die("machine.full");
	FILE *const content = open_inflated(fileno(wrapped));
	const int is_whole = write_member(&entry->member, path, content) && getc(content) == EOF;
	fclose(wrapped);
	return close_inflated(content) == 0 && is_whole;
}

static int extract(const Zip *zip, const Entry *entry, const char *path) {
	const uint64_t local = entry->local_at;
	if (!needs_content(&entry->member, path)) return write_member(&entry->member, path, NULL);
	if (!has_mark(zip, local, "PK\3\4") || (entry->flags & ENCRYPTED)) return 0;
	const uint64_t at =
		local + LOCAL_SIZE + number_at(zip, local + 26, 2) + number_at(zip, local + 28, 2);
	if (at > zip->length || entry->packed_size > zip->length - at) return 0;
	const int is_known = entry->method == DEFLATED || entry->method == STORED;
	return is_known && inflate_member(entry, zip->bytes + at, path);
}

static Opening go_through(const Zip *zip, const char *folder, Budget *budget, int only_counts) {
	uint64_t at = find_list(zip);
	for (Entry entry; read_entry(zip, at, &entry); at = entry.next_at) {
		char *const path = entry.is_file ? admit_entry(&entry, folder, budget) : NULL;
		const int is_whole = !path || only_counts || extract(zip, &entry, path);
		free(path);
		if (is_spent(budget)) return TOO_LARGE;
		if (!is_whole) return DAMAGED;
	}
	return has_mark(zip, at, "PK\5\6") || has_mark(zip, at, "PK\6\6") ? OPENED : DAMAGED;
}

/* The list is gone through twice, so that too much is refused before anything is written. */
Opening unpack_zip(const char *path, const char *folder, Budget *budget) {
	struct stat facts;
	const int file = open(path, O_RDONLY | O_CLOEXEC);
	if (file < 0) return DAMAGED;
	const size_t length = fstat(file, &facts) == 0 ? (size_t)facts.st_size : 0;
	const Zip zip = {mmap(NULL, length, PROT_READ, MAP_PRIVATE, file, 0), length};
	close(file);
	if (zip.bytes == MAP_FAILED) return DAMAGED;
	Budget trial = *budget;
	Opening opening = go_through(&zip, folder, &trial, 1);
	if (opening == OPENED) opening = go_through(&zip, folder, budget, 0);
	munmap(zip.bytes, length);
	return opening;
}
