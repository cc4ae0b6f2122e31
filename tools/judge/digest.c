/* digest FILE [strict]: the SHA-256 (FIPS 180-4) and the length of a file, with CRLF read as LF
 * unless it is strict. This line is what CASE.sha256 holds. No hashing command is common to Linux
 * and macOS. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../lib/text.h"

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

int main(int argc, char **argv) {
	if (argc != 2 && argc != 3) die("usage: digest FILE [strict]");
	const Text text =
		argc == 3 && !strcmp(argv[2], "strict") ? read_bytes(argv[1]) : read_text(argv[1]);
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

	for (int i = 0; i < 8; i++) printf("%08" PRIx32, state[i]);
	printf(" %zu\n", text.length);
	free(text.bytes);
	return 0;
}
