/* An answer as its SHA-256 (FIPS 180-4) and its length, which is what CASE.sha256 holds. No
 * hashing command is common to Linux and macOS. */
#include <inttypes.h>
#include <sys/stat.h>

#include "check.h"

static uint32_t round_keys[64];

/* The first 32 bits after the point of a square or cube root, by Newton's method. A double holds
 * 17 bits more than are needed. */
static uint32_t root_fraction(int number, int degree) {
	double root = 2;
	for (int step = 0; step < 40; step++)
		root = ((degree - 1) * root + number / (degree == 2 ? root : root * root)) / degree;
	return (uint32_t)((root - (int)root) * 4294967296.0);
}

/* The standard's constants come from the roots of the first primes. */
static void start(uint32_t state[8]) {
	for (int number = 2, primes = 0; primes < 64; number++) {
		int divisor = 2;
		while (number % divisor != 0) divisor++;
		if (divisor < number) continue;
		if (primes < 8) state[primes] = root_fraction(number, 2);
		round_keys[primes++] = root_fraction(number, 3);
	}
}

static uint32_t turn(uint32_t word, int bits) {
	return word >> bits | word << (32 - bits);
}

/* Mixes 64 bytes into the state. The letters a to h are the standard's. */
static void absorb(uint32_t state[8], const unsigned char *block) {
	uint32_t words[64];
	for (int i = 0; i < 16; i++, block += 4)
		words[i] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 |
				   block[3];
	for (int i = 16; i < 64; i++) {
		const uint32_t far = words[i - 15];
		const uint32_t near = words[i - 2];
		words[i] = words[i - 16] + (turn(far, 7) ^ turn(far, 18) ^ far >> 3) + words[i - 7] +
				   (turn(near, 17) ^ turn(near, 19) ^ near >> 10);
	}
	uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
	uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
	for (int i = 0; i < 64; i++) {
		const uint32_t first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) +
							   round_keys[i] + words[i];
		const uint32_t second =
			(turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
		h = g, g = f, f = e, e = d + first;
		d = c, c = b, b = a, a = first + second;
	}
	const uint32_t mixed[8] = {a, b, c, d, e, f, g, h};
	for (int i = 0; i < 8; i++) state[i] += mixed[i];
}

void write_digest(Text text, char digest[DIGEST_ROOM]) {
	const size_t rest = text.length % 64;
	const size_t whole = text.length - rest;
	uint32_t state[8];
	start(state);
	for (size_t at = 0; at < whole; at += 64) absorb(state, (unsigned char *)text.bytes + at);

	unsigned char tail[128] = {0};
	const size_t padded = rest < 56 ? 64 : 128;
	memcpy(tail, text.bytes + whole, rest);
	tail[rest] = 0x80;
	for (size_t i = 0; i < 8; i++)
		tail[padded - 1 - i] = (unsigned char)((uint64_t)text.length * 8 >> (8 * i));
	for (size_t at = 0; at < padded; at += 64) absorb(state, tail + at);

	for (int i = 0; i < 8; i++) snprintf(digest + 8 * i, 9, "%08" PRIx32, state[i]);
	snprintf(digest + 64, DIGEST_ROOM - 64, " %zu", text.length);
}

int is_hashed(const char *answer) {
	const char *const suffix = strrchr(answer, '.');
	return suffix && !strcmp(suffix, ".sha256");
}

static void read_digest(const char *path, char digest[DIGEST_ROOM]) {
	const Text text = read_saved_text(path);
	char hash[66] = "", length[21] = "";
	if (sscanf(text.bytes, " %65[0-9a-f] %20[0-9]", hash, length) != 2 || strlen(hash) != 64)
		die("case.hash\t%s", path);
	snprintf(digest, DIGEST_ROOM, "%.64s %s", hash, length);
	free(text.bytes);
}

uint64_t answer_length(const char *path) {
	char digest[DIGEST_ROOM];
	struct stat facts;
	if (!is_hashed(path)) return stat(path, &facts) == 0 ? (uint64_t)facts.st_size : 0;
	read_digest(path, digest);
	return number_argument(digest + 65);
}

int has_digest(const Text *text, const char *answer) {
	char stored[DIGEST_ROOM], found[DIGEST_ROOM];
	if (text->length != answer_length(answer)) return 0;
	read_digest(answer, stored);
	write_digest(*text, found);
	return strcmp(stored, found) == 0;
}

/* digest FILE: prints its digest. digest FILE ANSWER: exits with 1 if ANSWER holds another. */
int digest_stage(char **arguments) {
	char digest[DIGEST_ROOM];
	const Text text = read_text(arguments[0]);
	if (arguments[1]) return !has_digest(&text, arguments[1]);
	write_digest(text, digest);
	return puts(digest) == EOF;
}
