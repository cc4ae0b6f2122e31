/* An answer as its SHA-256 (FIPS 180-4) and its length, which is what CASE.sha256 holds. No
 * hashing command is common to Linux and macOS. */
#include <inttypes.h>
#include <sys/stat.h>

#include "check.h"

/* The standard's constants, from its sections 5.3.3 and 4.2.2. */
static const uint32_t first_state[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
										0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
static const uint32_t round_keys[64] = {
	0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
	0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
	0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
	0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
	0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
	0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
	0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
	0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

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
	memcpy(state, first_state, sizeof state);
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

void extend_digest(char digest[DIGEST_ROOM], const char *bytes, size_t length) {
	const size_t before = strlen(digest) + 1;
	const Text both = {resized(NULL, before + length), before + length};
	memcpy(both.bytes, digest, before);
	memcpy(both.bytes + before, bytes, length);
	write_digest(both, digest);
	free(both.bytes);
}
