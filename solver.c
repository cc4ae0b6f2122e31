/* solver.c: exact answers to the Tower of Hanoi problems of the online judges.
 *
 *     cc -O2 -o solver solver.c
 *     ./solver NAME < input        solve NAME, with the input as its judge gives it
 *     ./solver NAME 3 4            the same, with the arguments as the input
 *     ./solver --list              every NAME
 *
 * With no argument it waits for standard input, and goes by the first word: a name chooses that
 * problem, a number chooses `four` (HDU 1207), and no word at all chooses AcWing 96 (POJ 1958).
 * Exit status: 0 solved; 1 bad input or a failed write; 2 wrong call.
 *
 * The file is both C99 and C++98. It needs the ISO library and <stdint.h>, no floating point and
 * little stack, and assumes no more than 32 bits of `long`.
 *
 * Each section uses only those above it; search for "====". Disks are numbered from 1, the
 * smallest, and pegs from 1. Of three pegs, the one that is neither a nor b is 6 - a - b. */

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ==== Input ==== */

#define MAX_UINT64 (~(uint64_t)0)

enum { WORD_MAX = 64 };

/* The word that was read last. Input is a series of words between blanks. */
typedef struct {
	char text[WORD_MAX + 2]; /* reading stops one byte past WORD_MAX, however long the word is */
	int length;
	int unused; /* read from the input, but not yet taken */
	unsigned long line;
} Word;

static Word word = {"", 0, 0, 1};

/* Where the bytes of the input come from. */
static int (*next_byte)(void) = getchar;

/* Ends the run over bad input: the answers so far, then one line that says why. */
static void refuse(const char *format, ...) {
	va_list values;
	fflush(stdout);
	fprintf(stderr, "solver: line %lu: ", word.line);
	va_start(values, format);
	vfprintf(stderr, format, values);
	va_end(values);
	fputc('\n', stderr);
	exit(1);
}

/* The start of `text` in quotes, with unprintable bytes in hexadecimal. */
static const char *quoted(const char *text, size_t length) {
	enum { SHOWN = 24 };
	static char quote[4 * SHOWN + 8] = "\"";
	char *end = quote + 1;
	for (size_t i = 0; i < length && i < SHOWN; i++) {
		const unsigned byte = (unsigned char)text[i];
		end += sprintf(end, byte >= ' ' && byte <= '~' ? "%c" : "\\x%02X", byte);
	}
	sprintf(end, "%s\"", length > SHOWN ? "..." : "");
	return quote;
}

/* The last word as a refusal names it. UTF-16 shows by its byte-order mark or its zero bytes. */
static const char *found(void) {
	const size_t length = (size_t)word.length;
	if (length == 0) return "the end of the input";
	if (!strncmp(word.text, "\xFF\xFE", 2) || !strncmp(word.text, "\xFE\xFF", 2) ||
		memchr(word.text, 0, length))
		return "UTF-16 or binary data (save the input as UTF-8)";
	return quoted(word.text, length);
}

/* Removes `tail` from the end of the word, if it is there. */
static int drop_tail(const char *tail) {
	const int start = word.length - (int)strlen(tail);
	if (start < 0 || memcmp(word.text + start, tail, strlen(tail)) != 0) return 0;
	word.length = start;
	return 1;
}

/* Adds a byte to the word, unless it completes a blank: then returns 0. Web pages, Windows and
 * Chinese input methods bring blanks and digits of their own, and these count too. */
static int extend_word(int byte) {
	if (byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == 0x1A /* Ctrl-Z */) return 0;
	if (byte >= 0x80) {
		if (byte == 0xA0 && drop_tail("\xC2")) return 0; /* no-break space */
		if (byte == 0x80 && drop_tail("\xE3\x80")) return 0; /* ideographic space */
		if (byte == 0xBF && drop_tail("\xEF\xBB")) return 0; /* byte-order mark */
		if (byte >= 0x8B && byte <= 0x99 && drop_tail("\xEF\xBC")) byte -= 0x60; /* wide + to 9 */
	}
	word.text[word.length++] = (char)byte;
	return 1;
}

/* Is there another word? It is left in `word`. Reading stops at the blank after it, so someone who
 * is typing is never asked for more than the case needs. */
static int has_word(void) {
	static unsigned long line = 1;
	static int byte = 0;
	if (word.unused) return 1;
	word.length = 0;
	while (byte != EOF && word.length <= WORD_MAX) {
		const int after_cr = byte == '\r';
		byte = next_byte();
		if (byte == EOF) break;
		const int blank = !extend_word(byte);
		if (word.length > 0) word.line = line;
		if (byte == '\r' || (byte == '\n' && !after_cr)) line++;
		if (blank && word.length > 0) break;
	}
	if (byte == EOF && ferror(stdin)) refuse("the input cannot be read");
	word.text[word.length] = '\0';
	word.unused = word.length > 0;
	return word.unused;
}

/* Takes the next word, which is empty at the end of the input. */
static const char *read_word(void) {
	has_word();
	word.unused = 0;
	return word.text;
}

/* The digits of the last word if it is a whole number, such as 5, +5 or 005; otherwise NULL. */
static const char *word_digits(void) {
	const char *const digits = word.text + (word.text[0] == '+');
	const char *end = digits;
	while (*end >= '0' && *end <= '9') end++;
	const int whole = end == word.text + word.length && word.length <= WORD_MAX;
	return whole && end > digits ? digits : NULL;
}

/* Spells `value` so that it ends just before `end`, and returns where it starts: at most 20 bytes
 * earlier. Old compilers disagree on how printf takes 64 bits, so it is not asked to. */
static char *spell_number(uint64_t value, char *end) {
	do {
		*--end = (char)('0' + value % 10);
		value /= 10;
	} while (value > 0);
	return end;
}

/* Takes a whole number from `least` to `most`, and refuses anything else as not being `what`. */
static uint64_t read_number(const char *what, uint64_t least, uint64_t most) {
	read_word();
	const char *digit = word_digits();
	uint64_t value = 0;
	for (; digit && *digit; digit++) {
		const uint64_t units = (uint64_t)(*digit - '0');
		if (value > MAX_UINT64 / 10 || value * 10 > MAX_UINT64 - units) break;
		value = value * 10 + units;
	}
	if (!digit || *digit || value < least || value > most) {
		char low[21] = "";
		char high[21] = "";
		refuse("found %s, expected a whole number from %s to %s: %s", found(),
			   spell_number(least, low + 20), spell_number(most, high + 20), what);
	}
	return value;
}

/* The same for a range that fits an int, and is not negative. */
static int read_int(const char *what, int least, int most) {
	return (int)read_number(what, (uint64_t)least, (uint64_t)most);
}

/* ==== Output ==== */

enum { CHUNK = 1 << 16 };

/* Text is gathered here, and leaves in whole chunks, which pipes and disks take fastest. */
static char output[CHUNK + CHUNK / 2];
static size_t output_used;

/* A failed write ends the run: nobody is there to see the rest. */
static void require_written(int written) {
	if (written) return;
	perror("solver: cannot write the output");
	exit(1);
}

/* Hands the first `length` bytes to the library. */
static void pass_output(size_t length) {
	require_written(fwrite(output, 1, length, stdout) == length);
	output_used -= length;
	if (output_used > 0) memmove(output, output + length, output_used);
}

static void flush_output(void) {
	pass_output(output_used);
	require_written(fflush(stdout) == 0 && !ferror(stdout));
}

/* Where the next text goes. Half a chunk fits there. */
static char *output_end(void) {
	if (output_used >= CHUNK) pass_output(CHUNK);
	return output + output_used;
}

static void put_bytes(const char *bytes, size_t length) {
	memcpy(output_end(), bytes, length);
	output_used += length;
}

static void put_char(int letter) {
	*output_end() = (char)letter;
	output_used++;
}

static void put_text(const char *text) {
	while (*text) put_char(*text++);
}

/* Prints a number, then the text that comes `after` it. */
static void put_number(uint64_t value, const char *after) {
	char digits[20];
	const char *const start = spell_number(value, digits + 20);
	put_bytes(start, (size_t)(digits + 20 - start));
	put_text(after);
}

/* The same for an int that is not negative. */
static void put_int(int value, const char *after) {
	put_number((uint64_t)value, after);
}

/* ==== Big numbers ==== */

enum { LIMB_DIGITS = 7, LIMB_BASE = 10000000, BIG_LIMBS = 43008, BIG_BITS = 1000000 };

/* A whole number in decimal, seven digits to a limb, lowest limb first. It has room for
 * 2^BIG_BITS and 20 digits more, which is too much for the stack: declare it static. */
typedef struct {
	size_t size; /* at least 1 */
	uint64_t limb[BIG_LIMBS];
} Big;

/* Adds `carry`, and brings every limb back below LIMB_BASE. */
static void big_carry(Big *big, uint64_t carry) {
	for (size_t i = 0; i < big->size || carry > 0; i++) {
		if (i == big->size) big->limb[big->size++] = 0;
		carry += big->limb[i];
		big->limb[i] = carry % LIMB_BASE;
		carry /= LIMB_BASE;
	}
}

static void big_set(Big *big, uint64_t value) {
	big->size = 1;
	big->limb[0] = 0;
	big_carry(big, value);
}

/* big = big * factor + addend, for factor <= 10^11: a limb times that fits 64 bits. The size never
 * shrinks, so only a number of one limb may be scaled by 0. */
static void big_scale(Big *big, uint64_t factor, uint64_t addend) {
	for (size_t i = 0; i < big->size; i++) big->limb[i] *= factor;
	big_carry(big, addend);
}

/* Squares `size` limbs into 2 * size, as a polynomial, without carrying. Karatsuba's identity
 *     (high * x + low)^2 = high^2 * x^2 + ((high + low)^2 - high^2 - low^2) * x + low^2
 * takes three squares of half the size, not four: O(size^1.59). Values on the way may wrap round
 * 2^64, which does no harm: each result is below size * 10^14 < 2^62, so it comes out exact. */
static void square_limbs(const uint64_t *limb, size_t size, uint64_t *square, uint64_t *scratch) {
	if (size <= 32) {
		memset(square, 0, 2 * size * sizeof *square);
		for (size_t i = 0; i < size; i++) {
			const uint64_t twice = 2 * limb[i];
			square[2 * i] += limb[i] * limb[i];
			for (size_t j = i + 1; j < size; j++) square[i + j] += twice * limb[j];
		}
		return;
	}
	const size_t low = (size + 1) / 2;
	const size_t high = size - low;
	uint64_t *const sum = scratch;
	uint64_t *const middle = scratch + low;
	for (size_t i = 0; i < low; i++) sum[i] = limb[i] + (i < high ? limb[low + i] : 0);
	square_limbs(sum, low, middle, scratch + 3 * low);
	square_limbs(limb, low, square, scratch + 3 * low);
	square_limbs(limb + low, high, square + 2 * low, scratch + 3 * low);
	for (size_t i = 0; i < 2 * low; i++)
		middle[i] -= square[i] + (i < 2 * high ? square[2 * low + i] : 0);
	for (size_t i = 0; i < 2 * low; i++) square[low + i] += middle[i];
}

/* big = 2^exponent, by repeated squaring. exponent <= BIG_BITS. */
static void big_power_of_two(Big *big, int exponent) {
	static uint64_t scratch[2 * BIG_LIMBS + 64]; /* the root, and 3/2 + 3/4 + ... times its size */
	if (exponent < 64) {
		big_set(big, (uint64_t)1 << exponent);
		return;
	}
	big_power_of_two(big, exponent / 2);
	memcpy(scratch, big->limb, big->size * sizeof *scratch);
	square_limbs(scratch, big->size, big->limb, scratch + big->size);
	big->size = 2 * big->size - 1;
	big_scale(big, exponent % 2 ? 2 : 1, 0); /* this carries too */
}

/* Prints a big number and ends the line. Every limb but the first keeps its leading zeros. */
static void put_big(const Big *big) {
	put_number(big->limb[big->size - 1], "");
	for (size_t i = big->size - 1; i > 0; i--) {
		char digits[LIMB_DIGITS + 1];
		spell_number(LIMB_BASE + big->limb[i - 1], digits + sizeof digits);
		put_bytes(digits + 1, LIMB_DIGITS);
	}
	put_char('\n');
}

/* ==== Mathematics: three pegs ==== */

/* The least moves for a tower on three pegs. Its largest disk can move only when all the others
 * stand on the spare peg, so d(n) = 2 * d(n - 1) + 1 = 2^n - 1. From 64 disks on: MAX_UINT64. */
static uint64_t three_peg_moves(int disks) {
	return disks < 64 ? ((uint64_t)1 << disks) - 1 : MAX_UINT64;
}

/* The same, exactly, for disks <= BIG_BITS. */
static void three_peg_big(Big *moves, int disks) {
	big_power_of_two(moves, disks);
	moves->limb[0]--; /* no power of two ends in 0, so there is nothing to borrow */
}

/* A remainder; a modulus of 0 stands for none. */
static uint64_t reduced(uint64_t value, uint64_t modulus) {
	return modulus > 0 ? value % modulus : value;
}

/* base^exponent by repeated squaring, modulo a number below 2^32, or else exactly if it fits. */
static uint64_t power(uint64_t base, uint64_t exponent, uint64_t modulus) {
	uint64_t product = 1;
	for (; exponent > 0; exponent /= 2) {
		if (exponent % 2) product = reduced(product * base, modulus);
		base = reduced(base * base, modulus);
	}
	return product;
}

/* ==== Mathematics: along the shortest way ==== */

typedef struct {
	int disk, from, to;
} Move;

/* The place of the lowest bit that is set, from 1; or 0 if there is none. */
static int lowest_bit(uint64_t bits) {
	int place = bits > 0;
	for (; bits > 0 && bits % 2 == 0; bits /= 2) place++;
	return place;
}

/* Move number `step` (from 1) of the shortest way from peg 1 to peg 3. O(log step).
 * Disk d first moves at step 2^(d-1) and then every 2^d steps, so the lowest bit set in `step`
 * names the disk, and the higher bits count its earlier moves. It always goes the same way round:
 * the largest 1, 3, 2, 1, and each smaller one the other way than the one below it. */
static Move move_at(int disks, uint64_t step) {
	const int disk = lowest_bit(step);
	const int earlier = (int)((step >> (disk - 1)) / 2 % 3);
	const int stride = (disks - disk) % 2 == 0 ? 2 : 1;
	const Move move = {disk, earlier * stride % 3 + 1, (earlier + 1) * stride % 3 + 1};
	return move;
}

enum { MAX_DISKS = 128 };

/* A position is an array of these: peg_of[disk]. On each peg the order is forced. */
typedef uint8_t Peg;

/* A number of moves of up to MAX_DISKS bits, lowest part first. */
typedef struct {
	uint32_t part[MAX_DISKS / 32];
} Steps;

/* The position after so many moves from peg 1 to `goal`. The highest bit says whether the largest
 * disk has made its one move. If not, the others are on their way to the spare peg; if so, on their
 * way from it. The next bit says the same of the next disk. O(disks). */
static void position_after(int disks, int goal, const Steps *steps, Peg *peg_of) {
	for (int disk = disks, from = 1, to = goal; disk > 0; disk--) {
		const int via = 6 - from - to;
		const uint32_t moved = steps->part[(disk - 1) / 32] >> (disk - 1) % 32 & 1;
		peg_of[disk] = (Peg)(moved ? to : from);
		from = moved ? via : from;
		to = moved ? to : via;
	}
}

static int pile_height(const Peg *peg_of, int disks, int peg) {
	int height = 0;
	for (int disk = 1; disk <= disks; disk++) height += peg_of[disk] == peg;
	return height;
}

/* The moves from peg 1 to `goal` before a position: each disk gives a bit. Returns 0 if a disk is
 * on its spare peg, where the shortest way never puts it. disks <= 64; O(disks). */
static int steps_before(int disks, int goal, const Peg *peg_of, uint64_t *steps) {
	*steps = 0;
	for (int disk = disks, from = 1, to = goal; disk > 0; disk--) {
		const int via = 6 - from - to;
		const int moved = peg_of[disk] == to;
		if (peg_of[disk] == via) return 0;
		*steps = 2 * *steps + (uint64_t)moved;
		from = moved ? via : from;
		to = moved ? to : via;
	}
	return 1;
}

/* ==== Mathematics: from any position ==== */

/* The least moves that gather disks 1 to `disks` on a peg. A disk that lies elsewhere needs the
 * smaller ones gathered on the third peg first; then it moves, and they follow as a tower: 2^(d-1)
 * moves more. Exact for disks <= 64 if the modulus is 0. O(disks). */
static uint64_t gathering_moves(const Peg *peg_of, int disks, int peg, uint64_t modulus) {
	uint64_t moves = 0;
	for (int disk = disks; disk > 0; disk--) {
		const int astray = peg_of[disk] != peg;
		moves = reduced(2 * moves + (uint64_t)astray, modulus);
		if (astray) peg = 6 - peg - peg_of[disk];
	}
	return moves;
}

/* The largest disk whose peg differs, or 0. Larger ones need never move. */
static int largest_to_move(const Peg *start, const Peg *goal, int disks) {
	while (disks > 0 && start[disks] == goal[disks]) disks--;
	return disks;
}

/* The moves from start to goal if that disk moves once, while the smaller ones wait on the third
 * peg; or `twice`, by way of the third peg, while they wait on its goal and then on its start.
 * Moves can be undone, so spreading a tower costs what gathering it does. disk + twice <= 64.
 */
static uint64_t route_moves(const Peg *start, const Peg *goal, int disk, int twice) {
	if (disk == 0) return 0;
	const int spare = 6 - start[disk] - goal[disk];
	return gathering_moves(start, disk - 1, twice ? goal[disk] : spare, 0) +
		   (twice ? 1 + three_peg_moves(disk - 1) + 1 : 1) +
		   gathering_moves(goal, disk - 1, twice ? start[disk] : spare, 0);
}

enum { SEARCH_DISKS = 10, SEARCH_POSITIONS = 1 << 2 * SEARCH_DISKS };

/* The least moves that gather a position on the first of four pegs. No formula is known, so this is
 * a breadth-first search, from both ends in turn until the two meet. A position has two bits a
 * disk, and the goal is 0. disks <= SEARCH_DISKS; O(4^disks) at the most. */
static int four_peg_search(const Peg *peg_of, int disks) {
	static int8_t depth[SEARCH_POSITIONS]; /* 1 + moves from the start, or -1 - moves to the goal */
	static int32_t queue[SEARCH_POSITIONS];
	for (int disk = disks; disk > 0; disk--) queue[0] = queue[0] * 4 + peg_of[disk] - 1;
	if (queue[0] == 0) return 0;
	depth[queue[0]] = 1;
	depth[0] = -1;
	for (int32_t done = 0, queued = 2;; done++) {
		const int32_t here = queue[done];
		int top[4] = {disks, disks, disks, disks}; /* counted from 0; `disks` means none */
		for (int disk = disks - 1; disk >= 0; disk--) top[here >> 2 * disk & 3] = disk;
		for (int move = 0; move < 16; move++) {
			const int from = move / 4;
			const int to = move % 4;
			if (top[from] >= top[to]) continue;
			const int32_t next = here ^ (int32_t)(from ^ to) << 2 * top[from];
			if (depth[next] * depth[here] < 0) return abs(depth[next] - depth[here]) - 1;
			if (depth[next] != 0) continue;
			depth[next] = (int8_t)(depth[here] + (depth[here] > 0 ? 1 : -1));
			queue[queued++] = next;
		}
	}
}

/* ==== Mathematics: four and more pegs ==== */

enum { TABLE_DISKS = 1000, TABLE_PEGS = 65 };

/* The best way to split a tower: park the top, move the bottom block, and bring the top back. */
typedef struct {
	uint64_t moves;
	int least_block, most_block; /* the smallest and largest block that give so few moves */
} Split;

/* a + b, or MAX_UINT64 if that is too much. A sum that wrapped round would win every minimum. */
static uint64_t capped_sum(uint64_t a, uint64_t b) {
	return a > MAX_UINT64 - b ? MAX_UINT64 : a + b;
}

/* The Frame-Stewart table. The parked disks use every peg and go twice; the block goes once, and
 * has one peg less:
 *     F(n, p) = min over k of 2 * F(n - k, p) + F(k, p - 1).
 * Each entry is filled once, when first needed: O(n^2) for each number of pegs.
 * disks <= TABLE_DISKS and 4 <= pegs <= TABLE_PEGS; the minimum is then below 2^50. */
static const Split *best_split(int disks, int pegs) {
	static Split table[TABLE_PEGS + 1][TABLE_DISKS + 1];
	static int filled[TABLE_PEGS + 1];
	Split *const row = table[pegs];
	while (filled[pegs] < disks) {
		const int tower = ++filled[pegs];
		Split best = {tower == 1 ? 1 : MAX_UINT64, 1, 1};
		for (int block = 1; block < tower; block++) {
			const uint64_t moves =
				capped_sum(2 * row[tower - block].moves,
						   pegs == 4 ? three_peg_moves(block) : best_split(block, pegs - 1)->moves);
			if (moves < best.moves) best.least_block = block;
			if (moves <= best.moves) {
				best.most_block = block;
				best.moves = moves;
			}
		}
		row[tower] = best;
	}
	return &row[disks];
}

/* The closed form for four pegs. One disk more costs 1, 2, 2, 4, 4, 4, 8, ... moves more: level t
 * has t + 1 disks at 2^t each. With t whole levels and r disks over, that adds up to
 *     f(n) = (t + r - 1) * 2^t + 1.
 * Returns t and sets `factor` to t + r - 1. disks >= 1; O(sqrt(disks)). */
static int four_peg_levels(uint64_t disks, uint64_t *factor) {
	uint64_t levels = 0;
	while (disks > levels) disks -= ++levels;
	*factor = levels + disks - 1;
	return (int)levels;
}

/* f(disks) exactly, by the closed form. 1 <= disks <= 10^9. */
static void four_peg_big(Big *moves, int disks) {
	uint64_t factor = 0;
	big_power_of_two(moves, four_peg_levels((uint64_t)disks, &factor));
	big_scale(moves, factor, 1);
}

/* f(disks) modulo a number below 2^32, by the closed form. disks <= 10^12. */
static uint64_t four_peg_remainder(uint64_t disks, uint64_t modulus) {
	if (disks == 0) return 0;
	uint64_t factor = 0;
	const int levels = four_peg_levels(disks, &factor);
	return (power(2, (uint64_t)levels, modulus) * factor + 1) % modulus;
}

/* F(disks, pegs) exactly. Level t has C(t + pegs - 3, t) disks at 2^t moves each, summed from the
 * top level down by Horner's rule. Both arguments are at most 10^6, so products stay below 2^42;
 * pegs >= 4, so there are at most 1414 levels. */
static void frame_stewart_big(Big *moves, int disks, int pegs) {
	const uint64_t extra_pegs = (uint64_t)pegs - 3;
	uint64_t left = (uint64_t)disks;
	uint64_t level = 0;
	uint64_t width = 1;
	while (left > width) {
		left -= width;
		level++;
		width = width * (level + extra_pegs) / level;
	}
	big_set(moves, left);
	for (; level > 0; level--) {
		width = width * level / (level + extra_pegs);
		big_scale(moves, 2, width);
	}
}

/* ==== Mathematics: restricted moves ==== */

/* The lowest cost of taking a tower from peg 1 to peg 3, if a move costs price[from][to]. The
 * largest disk goes directly, or it stops on the third peg and the others cross three times. Costs
 * stay below 3 * 2^disks times the highest price. O(disks). */
static uint64_t cheapest_tower(int disks, uint64_t price[4][4]) {
	uint64_t cost[4][4] = {{0}};
	for (int tower = 1; tower <= disks; tower++) {
		uint64_t less[4][4]; /* for one disk less */
		memcpy(less, cost, sizeof less);
		for (int from = 1; from <= 3; from++) {
			for (int to = from % 3 + 1; to != from; to = to % 3 + 1) {
				const int via = 6 - from - to;
				const uint64_t direct = less[from][via] + price[from][to] + less[via][to];
				const uint64_t stopping =
					2 * less[from][to] + price[from][via] + less[to][from] + price[via][to];
				cost[from][to] = direct < stopping ? direct : stopping;
			}
		}
	}
	return cost[1][3];
}

/* Where a tower first stands whole on another peg, and after how many moves. */
typedef struct {
	int peg;
	uint64_t moves;
} Landing;

/* The length of the game in which disk 1 always leaves peg p for favourite[p], and no disk moves
 * twice running. The smaller disks land, the largest takes the free peg, and they move again. If
 * they land on it, the tower is whole. If they return, it moves to where they were, and they land
 * there as before. At most 2 * 3^(disks-1) - 1 moves, so 1 <= disks <= 40. O(disks). */
static uint64_t ranked_game_moves(int disks, const int favourite[4]) {
	Landing landing[4] = {{0, 0}, {favourite[1], 1}, {favourite[2], 1}, {favourite[3], 1}};
	for (int tower = 2; tower <= disks; tower++) {
		Landing less[4]; /* for one disk less */
		memcpy(less, landing, sizeof less);
		for (int from = 1; from <= 3; from++) {
			const Landing first = less[from];
			const Landing second = less[first.peg];
			const int returns = second.peg == from;
			landing[from].peg = returns ? first.peg : second.peg;
			landing[from].moves = first.moves + 1 + second.moves + (returns ? 1 + first.moves : 0);
		}
	}
	return landing[1].moves;
}

/* ==== Mathematics: equal disks ==== */

/* The least moves, modulo `modulus`, for a tower with copies[s] disks of size s that must end in
 * their first order. Moving a size once turns it over. So the bottom size moves twice, unless it is
 * a single disk; the sizes above it move an even number of times, which is harmless. With only one
 * size, its lowest disk can go directly. All arguments are at most 10^9. O(sizes). */
static uint64_t ordered_tower_moves(const int *copies, int sizes, uint64_t modulus) {
	uint64_t any_order = 0;
	uint64_t same_order = 0;
	for (int size = 1; size <= sizes; size++) {
		const uint64_t disks = (uint64_t)copies[size];
		const uint64_t once = 2 * any_order + disks;
		const uint64_t twice = size == 1 ? 2 * disks - 1 : once + disks + same_order;
		same_order = (disks == 1 ? once : twice) % modulus;
		any_order = once % modulus;
	}
	return same_order;
}

/* The least moves, modulo a number below 2^32, for a tower with as many `copies` of each size that
 * goes two pegs round a cycle and must end in its first order. It is copies * g(sizes), where
 *     g(0) = 0, g(1) = 2, g(s) = 2 * g(s - 1) + 2 * g(s - 2) + extra,
 * and `extra` is 3 for single disks, and more where sizes must be turned back over. This is not
 * proven here: it agrees with a search wherever one is possible. O(sizes). */
static uint64_t ordered_cycle_moves(int sizes, uint64_t copies, uint64_t modulus) {
	uint64_t before = 0;
	uint64_t moves = sizes > 0 ? 2 : 0;
	for (uint64_t size = 2; size <= (uint64_t)sizes; size++) {
		uint64_t extra = size < 4 ? 6 * size - 9 : 15;
		if (copies == 1) extra = 3;
		if (copies == 2) extra = 3 * (4 * (size - 1) / 3);
		const uint64_t next = (2 * moves + 2 * before + extra) % modulus;
		before = moves;
		moves = next;
	}
	return copies % modulus * moves % modulus;
}

/* ==== Mathematics: replaying ==== */

/* Makes a move, or returns 0 if it is illegal. A pile is a set of bits with disk 1 the lowest, so
 * its top is its lowest bit, and a smaller disk is any bit below that. */
static int try_move(uint64_t *pile, int from, int to) {
	const uint64_t top = pile[from] & (0 - pile[from]);
	if (top == 0 || (pile[to] & (top - 1)) != 0) return 0;
	pile[from] -= top;
	pile[to] += top;
	return 1;
}

/* ==== Move listings: the recursion ==== */

/* The line for a move: %d is the disk; %f and %t are the pegs by number, %F and %T by name. */
static const char *wording;

static char peg_names[5][5] = {"", "A", "B", "C", "D"};

static void put_move(int disk, int from, int to) {
	for (const char *at = wording; *at; at++) {
		switch (*at == '%' ? *++at : 0) {
		case 'd': put_int(disk, ""); break;
		case 'f': put_int(from, ""); break;
		case 't': put_int(to, ""); break;
		case 'F': put_text(peg_names[from]); break;
		case 'T': put_text(peg_names[to]); break;
		default: put_char(*at);
		}
	}
}

/* put_move, or a function that adds to it. */
typedef void (*PutMove)(int disk, int from, int to);

/* The Tower of Hanoi: clear the smaller disks away, move the largest, and put them back on it. */
static void move_tower(PutMove put, int disks, int from, int via, int to) {
	if (disks == 0) return;
	move_tower(put, disks - 1, from, to, via);
	put(disks, from, to);
	move_tower(put, disks - 1, via, from, to);
}

/* ==== Move listings: the same, faster ==== */

enum { BLOCK_DISKS = 9, BLOCK_MOVES = (1 << BLOCK_DISKS) - 1, LONGEST_LINE = 48 };

/* The text that a tower of BLOCK_DISKS disks printed. Its disks all have one digit. */
typedef struct {
	size_t length;
	char text[BLOCK_MOVES * LONGEST_LINE];
} Block;

/* For lines that never repeat: brings a block up to date, or returns 0 if it cannot. */
typedef int (*Update)(Block *block);

/* Prints what move_tower prints, at the speed of copying. A small tower between the same pegs
 * always prints the same text, so it is spelled out once, kept, and copied from then on: only one
 * move in 512 is still printed by itself. Pegs are 1 to 4, and a run keeps to one wording. */
static void copy_tower(PutMove put, Update update, int disks, int from, int via, int to) {
	static Block blocks[4][4][4];
	Block *const block = &blocks[from - 1][via - 1][to - 1];
	if (disks < BLOCK_DISKS) {
		move_tower(put, disks, from, via, to);
	} else if (disks > BLOCK_DISKS) {
		copy_tower(put, update, disks - 1, from, to, via);
		put(disks, from, to);
		copy_tower(put, update, disks - 1, via, from, to);
	} else if (block->length > 0 && (!update || update(block))) {
		put_bytes(block->text, block->length);
	} else {
		if (output_used + sizeof block->text >= CHUNK) pass_output(output_used);
		const char *const start = output_end();
		move_tower(put, disks, from, via, to);
		block->length = (size_t)(output_end() - start);
		memcpy(block->text, start, block->length);
	}
}

static void list_tower(int disks, int from, int via, int to) {
	copy_tower(put_move, NULL, disks, from, via, to);
}

/* Comes before any output. The library's own buffer would only cut each chunk in two. */
static void start_listing(const char *words) {
	wording = words;
	setvbuf(stdout, NULL, _IONBF, 0);
}

/* ==== Move listings: other rules ==== */

/* What a listing with four or more pegs needs to know. */
typedef struct {
	void (*three_pegs)(int disks, int from, int via, int to); /* lists a block */
	int park_fewest; /* which of several best splits */
	char taken[TABLE_PEGS + 1]; /* pegs that hold parked disks */
} Yard;

/* Moves a tower over `pegs` free pegs as the table says, parking on the lowest-numbered one. */
static void move_by_table(Yard *yard, int disks, int pegs, int from, int to) {
	int via = 1;
	while (via == from || via == to || yard->taken[via]) via++;
	if (pegs == 3 || disks == 1) {
		yard->three_pegs(disks, from, via, to);
		return;
	}
	const Split *const split = best_split(disks, pegs);
	const int block = yard->park_fewest ? split->most_block : split->least_block;
	move_by_table(yard, disks - block, pegs, from, via);
	yard->taken[via] = 1;
	move_by_table(yard, block, pegs - 1, from, to);
	yard->taken[via] = 0;
	move_by_table(yard, disks - block, pegs, via, to);
}

/* Moves a disk from wherever it lies, after clearing the smaller ones onto the third peg. */
static void bring_disk(Peg *peg_of, int disk, int to) {
	const int from = peg_of[disk];
	if (from == to) return;
	for (int smaller = disk - 1; smaller > 0; smaller--) bring_disk(peg_of, smaller, 6 - from - to);
	put_move(disk, from, to);
	peg_of[disk] = (Peg)to;
}

/* The shortest way when only some moves are `allowed`. Where the largest disk may not go directly,
 * it stops on the third peg, and the smaller ones must get out of its way twice. */
static void move_by_rule(int (*allowed)(int from, int to), int disks, int from, int to) {
	if (disks == 0) return;
	const int via = 6 - from - to;
	if (allowed(from, to)) {
		move_by_rule(allowed, disks - 1, from, via);
		put_move(disks, from, to);
		move_by_rule(allowed, disks - 1, via, to);
	} else {
		move_by_rule(allowed, disks - 1, from, to);
		put_move(disks, from, via);
		move_by_rule(allowed, disks - 1, to, from);
		put_move(disks, via, to);
		move_by_rule(allowed, disks - 1, from, to);
	}
}

/* ==== Problems: reading cases ==== */

/* Sends off the answers so far, before the next case is waited for. ISO C cannot tell whether a
 * person is typing, and flushing a million answers one by one is slow, so only the first thousand
 * are flushed. After that the library decides, and it still shows a terminal every line. */
static void deliver_answers(void) {
	static int flushes = 0;
	pass_output(output_used);
	if (flushes > 1000) return;
	flushes++;
	flush_output();
}

/* For cases that run to the end of the input: is there another? */
static int next_case(void) {
	deliver_answers();
	return has_word();
}

static int read_disks(int least, int most) {
	return read_int("the number of disks", least, most);
}

/* For cases that end at a 0, or with the input: reads the number of disks of the next one. */
static int next_tower(int *disks, int most) {
	*disks = next_case() ? read_disks(0, most) : 0;
	return *disks > 0;
}

/* For cases that come after their count, which the first call reads: is another one due? */
static int next_counted(void) {
	static uint64_t left = 0;
	static int counting = 0;
	deliver_answers();
	left = counting ? left - 1 : read_number("the number of cases", 0, MAX_UINT64);
	counting = left > 0;
	return counting;
}

/* For cases of two numbers that end at "0 0", or with the input: reads the first of the next. */
static int next_pair(int *disks, int least, int most) {
	if (!next_case()) return 0;
	*disks = read_disks(0, most);
	if (*disks > 0) return 1;
	if (!has_word()) return 0;
	const char *const digits = word_digits();
	if (digits && digits[strspn(digits, "0")] == '\0') return 0;
	if (least > 0) refuse("found %s after 0 disks, expected the closing \"0 0\"", found());
	return 1;
}

/* ==== Problems: three-peg counts ==== */

static void put_three_peg_count(int disks) {
	static Big moves;
	three_peg_big(&moves, disks);
	put_big(&moves);
}

/* count: the least moves with three pegs. */
static void solve_count(void) {
	for (int disks = 0; next_tower(&disks, BIG_BITS);) put_three_peg_count(disks);
}

/* beecrowd 2251: the least moves, as numbered tests. */
static void beecrowd2251(void) {
	uint64_t test = 0;
	for (int disks = 0; next_tower(&disks, 64);) {
		put_text("Teste ");
		put_number(++test, "\n");
		put_number(three_peg_moves(disks), "\n\n");
	}
}

/* Luogu P1760: the least moves, in full. */
static void luogu1760(void) {
	put_three_peg_count(read_disks(0, BIG_BITS));
}

/* NYOJ 88: the last six digits of the least moves. */
static void nyoj88(void) {
	const uint64_t modulus = 1000000;
	while (next_counted()) {
		const uint64_t disks = read_number("the number of disks", 0, MAX_UINT64);
		put_number(power(2, disks, modulus) - 1, "\n"); /* no power of two ends in 0 */
	}
}

/* HDU 1995: disk k moves twice as often as disk k + 1. A copy of the problem repeats the count. */
static void hdu1995(void) {
	do {
		while (next_counted()) {
			const int disks = read_disks(1, 64);
			put_number((uint64_t)1 << (disks - read_int("the disk", 1, disks)), "\n");
		}
	} while (next_case());
}

/* HDU 1996: each disk picks a peg, so there are 3^n positions. 3^40 < 2^64. */
static void hdu1996(void) {
	while (next_counted()) put_number(power(3, (uint64_t)read_disks(0, 40), 0), "\n");
}

/* ==== Problems: three-peg listings ==== */

/* A listing stops at 2^32 - 1 moves. */
static int read_listed_disks(void) {
	return read_int("the number of disks (too many moves to list? use `count`)", 0, 32);
}

/* moves: the moves from A to C. */
static void solve_moves(void) {
	start_listing("%F -> %T\n");
	for (int disks = 0; next_case() && (disks = read_listed_disks()) > 0;)
		list_tower(disks, 1, 2, 3);
}

/* The number of the last step printed. */
static uint64_t steps_made;

static void put_step(int disk, int from, int to) {
	put_text("第");
	put_number(++steps_made, "");
	put_move(disk, from, to);
}

/* Writes the coming step numbers over the old ones in a block. That fails, and the block is spelled
 * afresh, unless old and new all have as many digits. The number counts up as text. */
static int renumber_steps(Block *block) {
	char counter[] = "0000000000步:将";
	char *const units = counter + 9;
	const char *const longest = spell_number(steps_made + BLOCK_MOVES, units + 1);
	const char *const start = spell_number(steps_made, units + 1);
	const size_t width = (size_t)(units - start) + strlen("第0步:将9号盘子1---->3\n");
	if (start != longest || block->length != width * BLOCK_MOVES) return 0;

	char *place = block->text + strlen("第");
	char last = *units; /* kept apart: copying a byte that was just stored is slow */
	for (int line = 0; line < BLOCK_MOVES; line++, place += width) {
		if (last++ == '9') {
			char *digit = units - 1;
			while (*digit == '9') *digit-- = '0';
			++*digit;
			last = '0';
		}
		memcpy(place, start, strlen("1000步:将")); /* a fixed size is fast */
		place[units - start] = last;
	}
	steps_made += BLOCK_MOVES;
	return 1;
}

/* steps: the moves from 1 to 3, numbered, in Chinese. */
static void solve_steps(void) {
	start_listing("步:将%d号盘子%f---->%t\n");
	for (int disks = 0; next_case() && (disks = read_listed_disks()) > 0;) {
		steps_made = 0;
		copy_tower(put_step, renumber_steps, disks, 1, 2, 3);
		put_text("最后总的步数为");
		put_number(steps_made, "\n");
	}
}

/* CSES 2165, Baekjoon 11729: the number of moves, then the moves from 1 to 3. */
static void cses2165(void) {
	start_listing("%f %t\n");
	const int disks = read_listed_disks();
	put_number(three_peg_moves(disks), "\n");
	list_tower(disks, 1, 2, 3);
}

/* Baekjoon 1914: the number of moves in full, then the moves if n <= 20. */
static void boj1914(void) {
	start_listing("%f %t\n");
	const int disks = read_disks(0, BIG_BITS);
	put_three_peg_count(disks);
	if (disks <= 20) list_tower(disks, 1, 2, 3);
}

/* Reads "n a b c", and returns n. A name is one character, which may be several bytes of UTF-8. */
static int read_named_tower(void) {
	const int disks = read_listed_disks();
	for (int peg = 1; peg <= 3; peg++) {
		const unsigned char *const name = (const unsigned char *)read_word();
		const int length = name[0] < 0xC2 ? 1 : name[0] < 0xE0 ? 2 : name[0] < 0xF0 ? 3 : 4;
		int valid = word.length == length && name[0] > ' ' && name[0] <= (length > 1 ? 0xF4 : '~');
		for (int i = 1; i < length; i++) valid = valid && (name[i] & 0xC0) == 0x80;
		if (!valid) refuse("found %s, expected one character: the name of a peg", found());
		memcpy(peg_names[peg], name, (size_t)length);
	}
	return disks;
}

/* Yibentong 1205, NOI 6261: the moves to the second peg named. */
static void ybt1205(void) {
	start_listing("%F->%d->%T\n");
	list_tower(read_named_tower(), 1, 3, 2);
}

/* Bailian 4147: the moves to the third peg named. */
static void bailian4147(void) {
	start_listing("%d:%F->%T\n");
	list_tower(read_named_tower(), 1, 2, 3);
}

enum { DRAWN_DISKS = 999 };

/* A pile as the text " 9 4 1". A move changes only its end, so it is never spelled out again. */
typedef struct {
	size_t length;
	char text[4 * DRAWN_DISKS];
} PileText;

static void push_disk_text(PileText *pile, int disk) {
	pile->length += disk < 10 ? 2U : disk < 100 ? 3U : 4U;
	spell_number((uint64_t)disk, pile->text + pile->length)[-1] = ' ';
}

static void pop_disk_text(PileText *pile) {
	do pile->length--;
	while (pile->text[pile->length] != ' ');
}

static void put_pile_texts(const PileText piles[4]) {
	for (int peg = 1; peg <= 3; peg++) {
		put_char('A' + peg - 1);
		put_text(piles[peg].length > 0 ? "=>  " : "=>");
		put_bytes(piles[peg].text, piles[peg].length);
		put_char('\n');
	}
	put_char('\n');
}

/* UVa 10017: the pegs at the start and after each of the first m moves. */
static void uva10017(void) {
	static PileText piles[4];
	uint64_t problem = 0;
	for (int disks = 0; next_pair(&disks, 1, DRAWN_DISKS);) {
		const uint64_t steps =
			read_number("the number of moves", 0, three_peg_moves(disks < 32 ? disks : 32));
		piles[1].length = piles[2].length = piles[3].length = 0;
		for (int disk = disks; disk > 0; disk--) push_disk_text(&piles[1], disk);
		put_text("Problem #");
		put_number(++problem, "\n\n");
		put_pile_texts(piles);
		for (uint64_t step = 1; step <= steps; step++) {
			const Move move = move_at(disks, step);
			pop_disk_text(&piles[move.from]);
			push_disk_text(&piles[move.to], move.disk);
			put_pile_texts(piles);
		}
	}
}

/* ==== Problems: the m-th move, the position after m moves ==== */

/* Reads the number of a move, and prints that move. */
static void answer_move(int disks, const char *words) {
	const Move move =
		move_at(disks, read_number("the number of a move", 1, three_peg_moves(disks)));
	wording = words;
	put_move(move.disk, move.from, move.to);
}

/* HDU 2175: which disk does move m carry? */
static void hdu2175(void) {
	for (int disks = 0; next_pair(&disks, 1, 64);) answer_move(disks, "%d\n");
}

/* HDU 2511: move m, with its disk. */
static void hdu2511(void) {
	while (next_counted()) answer_move(read_disks(1, 64), "%d %f %t\n");
}

/* Baekjoon 23250: the pegs of move k. */
static void boj23250(void) {
	answer_move(read_disks(1, 64), "%f %t\n");
}

/* Reads a number of moves below 2^disks, and finds the position after them. */
static void read_moves_made(int disks, int goal, Peg *peg_of) {
	Steps steps = {{0}};
	read_word();
	const char *digit = word_digits();
	uint64_t excess = 0;
	for (; digit && *digit && excess == 0; digit++) {
		excess = (uint64_t)(*digit - '0');
		for (int i = 0; i < MAX_DISKS / 32; i++, excess >>= 32) {
			excess += (uint64_t)steps.part[i] * 10;
			steps.part[i] = (uint32_t)excess;
		}
	}
	for (int i = disks / 32; i < MAX_DISKS / 32; i++)
		excess |= steps.part[i] >> (i == disks / 32 ? disks % 32 : 0);
	if (!digit || excess > 0)
		refuse("found %s, expected a whole number from 0 to 2^%d - 1: the number of moves", found(),
			   disks);
	position_after(disks, goal, &steps, peg_of);
}

/* Ends a line with the disks of a peg, from the bottom up: a space, then `gap` between them. */
static void put_pile(const Peg *peg_of, int disks, int peg, int gap) {
	for (int disk = disks, before = ' '; disk > 0; disk--) {
		if (peg_of[disk] != peg) continue;
		put_char(before);
		put_int(disk, "");
		before = gap;
	}
	put_char('\n');
}

/* HDU 2184: the position after m moves from peg 1 to peg 3. */
static void hdu2184(void) {
	Peg peg_of[MAX_DISKS + 1];
	while (next_counted()) {
		const int disks = read_disks(1, MAX_DISKS);
		read_moves_made(disks, 3, peg_of);
		for (int peg = 1; peg <= 3; peg++) {
			put_int(pile_height(peg_of, disks, peg), "");
			put_pile(peg_of, disks, peg, ' ');
		}
	}
}

/* SPOJ HAN01: the position after k moves from peg 1 to peg 2. */
static void spojhan01(void) {
	Peg peg_of[MAX_DISKS + 1];
	while (next_counted()) {
		const int disks = read_disks(1, MAX_DISKS);
		read_moves_made(disks, 2, peg_of);
		for (int peg = 1; peg <= 3; peg++) {
			put_int(peg, ":");
			put_pile(peg_of, disks, peg, '|');
		}
	}
}

/* UVa 254: the heights of the piles after m moves. The first move is always to peg 2, which is
 * where an odd tower then ends. */
static void uva254(void) {
	Peg peg_of[MAX_DISKS + 1];
	for (int disks = 0; next_pair(&disks, 1, MAX_DISKS);) {
		read_moves_made(disks, disks % 2 ? 2 : 3, peg_of);
		for (int peg = 1; peg <= 3; peg++)
			put_int(pile_height(peg_of, disks, peg), peg < 3 ? " " : "\n");
	}
}

/* ==== Problems: is this position on the shortest way? ==== */

/* Reads the peg of each disk, the smallest first. */
static void read_pegs_of_disks(Peg *peg_of, int disks, int pegs) {
	for (int disk = 1; disk <= disks; disk++)
		peg_of[disk] = (Peg)read_int("the peg of a disk", 1, pegs);
}

/* Reads a disk that has no peg yet, and gives it one. */
static int read_new_disk(Peg *peg_of, int disks, int peg) {
	const int disk = read_int("a disk", 1, disks);
	if (peg_of[disk]) refuse("found disk %d a second time, expected each disk once", disk);
	peg_of[disk] = (Peg)peg;
	return disk;
}

/* Reads the disks of a peg from the bottom up. */
static void read_pile(Peg *peg_of, int disks, int peg, int height) {
	for (int below = disks; height > 0; height--) {
		const int disk = read_new_disk(peg_of, disks, peg);
		if (disk > below) refuse("found disk %d on disk %d, expected a smaller one", disk, below);
		below = disk;
	}
}

/* Reads how many of the disks that are `left` lie on a peg. The third has to take them all. */
static int read_height(int peg, int *left) {
	const int height = read_int("the height of a pile (the three must hold every disk)",
								peg == 3 ? *left : 0, *left);
	*left -= height;
	return height;
}

/* Reads three piles, each after its height. */
static void read_position(Peg *peg_of, int disks) {
	memset(peg_of, 0, (size_t)disks + 1);
	for (int peg = 1, left = disks; peg <= 3; peg++)
		read_pile(peg_of, disks, peg, read_height(peg, &left));
}

/* HDU 1997: is the position on the way from A to C? */
static void hdu1997(void) {
	Peg peg_of[MAX_DISKS + 1];
	uint64_t steps = 0;
	while (next_counted()) {
		const int disks = read_disks(0, 64);
		read_position(peg_of, disks);
		put_text(steps_before(disks, 3, peg_of, &steps) ? "true\n" : "false\n");
	}
}

/* Timus 1054: the moves made on the way from peg 1 to peg 2. */
static void timus1054(void) {
	Peg peg_of[MAX_DISKS + 1];
	uint64_t steps = 0;
	const int disks = read_disks(0, 64);
	read_pegs_of_disks(peg_of, disks, 3);
	if (steps_before(disks, 2, peg_of, &steps)) {
		put_number(steps, "\n");
	} else {
		put_text("-1\n");
	}
}

/* Kattis thathanoi, Baekjoon 15075: the moves that remain on the way to the third peg. A pile may
 * be out of order, and the answer is then "No". */
static void thathanoi(void) {
	Peg peg_of[MAX_DISKS + 1] = {0};
	int disks = 0;
	int in_order = 1;
	for (int peg = 1; peg <= 3; peg++) {
		int below = 64;
		for (int left = read_int("the height of a pile", 0, 64 - disks); left > 0; left--) {
			const int disk = read_new_disk(peg_of, 64, peg);
			in_order = in_order && disk <= below;
			below = disk;
			disks++;
		}
	}
	for (int disk = 1; disk <= disks; disk++)
		if (!peg_of[disk]) refuse("found no disk %d, expected each of 1 to %d", disk, disks);
	uint64_t steps = 0;
	if (in_order && steps_before(disks, 3, peg_of, &steps)) {
		put_number(three_peg_moves(disks) - steps, "\n");
	} else {
		put_text("No\n");
	}
}

/* ==== Problems: from any position ==== */

/* POJ 1920, Baekjoon 2270: gather the disks on any peg. The largest one's peg is the best, since it
 * then never moves. */
static void poj1920(void) {
	static Peg peg_of[1000001];
	const int disks = read_disks(1, 1000000);
	int height[4];
	for (int peg = 1, left = disks; peg <= 3; peg++) height[peg] = read_height(peg, &left);
	for (int peg = 1; peg <= 3; peg++) read_pile(peg_of, disks, peg, height[peg]);
	put_int(peg_of[disks], "\n");
	put_number(gathering_moves(peg_of, disks, peg_of[disks], 1000000), "\n");
}

/* "Case 1: 5" */
static void put_case(uint64_t number, uint64_t answer) {
	put_text("Case ");
	put_number(number, ": ");
	put_number(answer, "\n");
}

/* UVa 10795: from one position to another. The known accepted answers move the largest disk once,
 * even where twice is shorter. */
static void uva10795(void) {
	Peg start[MAX_DISKS + 1];
	Peg goal[MAX_DISKS + 1];
	uint64_t number = 0;
	for (int disks = 0; next_tower(&disks, 64);) {
		read_pegs_of_disks(start, disks, 3);
		read_pegs_of_disks(goal, disks, 3);
		put_case(++number, route_moves(start, goal, largest_to_move(start, goal, disks), 0));
	}
}

/* Luogu P1242: a truly shortest way from one position to another, then its length. */
static void luogu1242(void) {
	Peg now[MAX_DISKS + 1];
	Peg goal[MAX_DISKS + 1];
	const int disks = read_disks(0, 63);
	read_position(now, disks);
	read_position(goal, disks);
	const int largest = largest_to_move(now, goal, disks);
	const uint64_t once = route_moves(now, goal, largest, 0);
	const uint64_t twice = route_moves(now, goal, largest, 1);
	const uint64_t moves = twice < once ? twice : once;
	if (moves > three_peg_moves(32))
		refuse("found positions too far apart to list, expected fewer than 2^32 moves");
	wording = "move %d from %F to %T\n";
	if (twice < once) bring_disk(now, largest, 6 - now[largest] - goal[largest]);
	for (int disk = largest; disk > 0; disk--) bring_disk(now, disk, goal[disk]);
	put_number(moves, "\n");
}

/* HackerRank gena: gather the disks on the first of four pegs. */
static void hrgena(void) {
	Peg peg_of[SEARCH_DISKS + 1];
	const int disks = read_disks(0, SEARCH_DISKS);
	read_pegs_of_disks(peg_of, disks, 4);
	put_int(four_peg_search(peg_of, disks), "\n");
}

/* ==== Problems: four and more pegs ==== */

/* AcWing 96, POJ 1958: the least moves with four pegs, for 1 to 12 disks. There is no input. */
static void acwing96(void) {
	for (int disks = 1; disks <= 12; disks++) put_number(best_split(disks, 4)->moves, "\n");
}

enum { FOUR_PEG_DISKS = 1000000000 };

/* From the table as far as it goes, each number spelled only once; then by the closed form. */
static void put_four_peg_count(int disks) {
	static char text[TABLE_DISKS + 1][16];
	static const char *start[TABLE_DISKS + 1];
	static Big moves;
	if (disks <= TABLE_DISKS) {
		char *const end = text[disks] + 15;
		if (!start[disks]) start[disks] = spell_number(best_split(disks, 4)->moves, end);
		put_bytes(start[disks], (size_t)(end - start[disks]));
		put_char('\n');
	} else {
		four_peg_big(&moves, disks);
		put_big(&moves);
	}
}

/* four: the least moves with four pegs. */
static void solve_four(void) {
	for (int disks = 0; next_tower(&disks, FOUR_PEG_DISKS);) put_four_peg_count(disks);
}

/* The least moves, then the blocks that the tower is cut into. A widely copied program goes on
 * `into_block`, where it should go on into the parked disks: its path describes no solution. */
static void answer_paths(int into_block) {
	for (int disks = 0; next_tower(&disks, TABLE_DISKS);) {
		put_text("最优移动次数为: ");
		put_number(best_split(disks, 4)->moves, "\noptimal path:\n");
		while (disks >= (into_block ? 3 : 1)) {
			const int block = best_split(disks, 4)->least_block;
			put_int(block, " ");
			disks = into_block ? block : disks - block;
		}
		put_text(into_block ? "0 0 \n" : "\n");
	}
}

static void solve_four_path(void) {
	answer_paths(0);
}

static void solve_four_path_compat(void) {
	answer_paths(1);
}

/* four-moves: a shortest solution from A to D. f(384) = 2^32 + 1 is too many to list. */
static void solve_four_moves(void) {
	Yard yard = {list_tower, 0, ""};
	start_listing("%F -> %T\n");
	while (next_case()) {
		const int disks =
			read_int("the number of disks (too many moves to list? use `four`)", 0, 383);
		if (disks == 0) return;
		move_by_table(&yard, disks, 4, 1, 4);
	}
}

/* pegs: the Frame-Stewart number. */
static void solve_pegs(void) {
	static Big moves;
	for (int disks = 0; next_tower(&disks, BIG_BITS);) {
		const int pegs = read_int("the number of pegs", 3, 1000000);
		if (pegs == 3) {
			put_three_peg_count(disks);
		} else {
			frame_stewart_big(&moves, disks, pegs);
			put_big(&moves);
		}
	}
}

/* HDU 1207: the least moves with four pegs. */
static void hdu1207(void) {
	while (next_case()) put_number(best_split(read_disks(0, TABLE_DISKS), 4)->moves, "\n");
}

/* Baekjoon 9942: the least moves with four pegs, as numbered cases. */
static void boj9942(void) {
	for (uint64_t number = 1; next_case(); number++)
		put_case(number, best_split(read_disks(0, TABLE_DISKS), 4)->moves);
}

/* UVa 10254: the least moves with four pegs, in full. A 0 is a case like any other. */
static void uva10254(void) {
	while (next_case()) put_four_peg_count(read_disks(0, FOUR_PEG_DISKS));
}

static void answer_four_pegs_modulo(uint64_t modulus) {
	const uint64_t disks = read_number("the number of disks", 0, (uint64_t)1000000 * 1000000);
	put_number(four_peg_remainder(disks, modulus), "\n");
}

/* Baekjoon 1607: the least moves with four pegs, modulo 9901. */
static void boj1607(void) {
	answer_four_pegs_modulo(9901);
}

/* Luogu P1573: the least moves with four pegs, modulo 10^6 + 7. */
static void luogu1573(void) {
	answer_four_pegs_modulo(1000007);
}

/* UVa 10444: the Frame-Stewart number. "0 4" is a case like any other. */
static void uva10444(void) {
	uint64_t number = 0;
	for (int disks = 0; next_pair(&disks, 0, TABLE_DISKS);) {
		const int pegs = read_int("the number of pegs", disks <= 64 ? 3 : 4, TABLE_PEGS);
		put_case(++number, pegs == 3 ? three_peg_moves(disks) : best_split(disks, pegs)->moves);
	}
}

/* Real piles, as try_move keeps them, for a listing that says what each disk lands on. */
static uint64_t stacked[TABLE_PEGS + 1];

/* A block numbers its disks from 1, so the piles are asked which disk this is. */
static void put_landing(int disk, int from, int to) {
	const int below = lowest_bit(stacked[to]);
	disk = lowest_bit(stacked[from]);
	try_move(stacked, from, to);
	put_move(disk, from, to);
	put_text(below ? " atop " : "\n");
	if (below) put_int(below, "\n");
}

static void list_landings(int disks, int from, int via, int to) {
	move_tower(put_landing, disks, from, via, to);
}

/* SGU 202: the number of moves, then the moves from the first peg to the last. */
static void sgu202(void) {
	Yard yard = {list_landings, 1, ""};
	const int disks = read_disks(1, 64);
	const int pegs = read_int("the number of pegs", 4, TABLE_PEGS);
	memset(stacked, 0, sizeof stacked);
	stacked[1] = three_peg_moves(disks); /* n bits set */
	wording = "move %d from %f to %t";
	put_number(best_split(disks, pegs)->moves, "\n");
	move_by_table(&yard, disks, pegs, 1, pegs);
}

/* ZOJ 2338: a count, then cases of SGU 202, with an empty line between their answers. */
static void zoj2338(void) {
	for (const char *gap = ""; next_counted(); gap = "\n") {
		put_text(gap);
		sgu202();
	}
}

/* ==== Problems: restricted moves ==== */

/* HDU 2064: pegs in a row, end to end. The largest disk moves twice and the others cross three
 * times: 3^n - 1. 3^40 < 2^64. */
static void hdu2064(void) {
	while (next_case()) put_number(power(3, (uint64_t)read_disks(0, 40), 0) - 1, "\n");
}

/* HDU 2077: pegs in a row, and the largest disk may lie on any other. The others then cross once,
 * pausing in the middle for its two moves: 3^(n-1) - 1 + 2. */
static void hdu2077(void) {
	while (next_counted()) put_number(power(3, (uint64_t)read_disks(1, 41) - 1, 0) + 1, "\n");
}

static int is_neighbour(int from, int to) {
	return abs(from - to) == 1;
}

/* Eolymp 2170: the moves with pegs in a row. Past 20 disks they would be 2^32 or more. */
static void eolymp2170(void) {
	wording = "%d %f %t\n";
	move_by_rule(is_neighbour, read_disks(0, 20), 1, 3);
}

static int is_next_in_cycle(int from, int to) {
	return to == from % 3 + 1;
}

/* mccme 3052: the moves with pegs in a cycle. Past 21 disks they would be 2^32 or more. */
static void mccme3052(void) {
	wording = "%d %f %t\n";
	move_by_rule(is_next_in_cycle, read_disks(0, 21), 1, 3);
}

/* Luogu P4285, POJ 3572: always make the first legal move of a list. Every other move is then one
 * of disk 1, and only there is any choice left. */
static void luogu4285(void) {
	const int disks = read_disks(1, 40);
	int favourite[4] = {0};
	int seen[4][4] = {{0}};
	for (int rank = 0; rank < 6; rank++) {
		const char *const letters = read_word();
		const int from = letters[0] - 'A' + 1;
		const int to = letters[1] - 'A' + 1;
		if (word.length != 2 || strspn(letters, "ABC") != 2 || from == to || seen[from][to]++)
			refuse("found %s, expected each of AB, AC, BA, BC, CA and CB once", found());
		if (!favourite[from]) favourite[from] = to;
	}
	put_number(ranked_game_moves(disks, favourite), "\n");
}

/* Codeforces 392B: the lowest cost from peg 1 to peg 3. */
static void cf392b(void) {
	uint64_t price[4][4] = {{0}};
	for (int from = 1; from <= 3; from++)
		for (int to = 1; to <= 3; to++)
			price[from][to] = from == to ? read_number("the price of staying on a peg", 0, 0)
										 : read_number("the price of a move", 0, 100000);
	put_number(cheapest_tower(read_disks(0, 45), price), "\n"); /* 3 * 2^45 * 10^5 < 2^64 */
}

/* ==== Problems: equal disks ==== */

/* Luogu P1096: two alike disks of each size, so every move is made twice. */
static void luogu1096(void) {
	static Big moves;
	three_peg_big(&moves, read_int("the number of sizes", 0, BIG_BITS));
	big_scale(&moves, 2, 0);
	put_big(&moves);
}

/* POJ 3601: equal disks keep their order. */
static void poj3601(void) {
	static int copies[100001];
	while (next_case()) {
		const int sizes = read_int("the number of sizes", 0, 100000);
		const uint64_t modulus = read_number("the modulus", 1, 1000000000);
		for (int size = 1; size <= sizes; size++)
			copies[size] = read_int("the number of disks of a size", 1, 1000000000);
		put_number(ordered_tower_moves(copies, sizes, modulus), "\n");
	}
}

/* HDU 2587: equal disks keep their order, on a cycle. */
static void hdu2587(void) {
	while (next_case()) {
		const int sizes = read_int("the number of sizes", 0, 1000000);
		const uint64_t copies = read_number("the number of disks of a size", 0, MAX_UINT64);
		put_number(ordered_cycle_moves(sizes, copies, 20090308), "\n");
	}
}

/* ==== Problems: replaying a given solution ==== */

/* ZOJ 2954: p if move p completes the tower on peg 3, -p if it is illegal, whichever comes first;
 * otherwise 0. */
static void zoj2954(void) {
	while (next_counted()) {
		uint64_t pile[4] = {0, three_peg_moves(read_disks(1, 64)), 0, 0}; /* n bits set */
		const int moves = read_int("the number of moves", 0, 1000000000);
		int deciding = 0;
		int legal = 1;
		for (int move = 1; move <= moves; move++) {
			const int from = read_int("a peg", 1, 3);
			const int to = read_int("a peg", 1, 3);
			if (deciding) continue;
			if (from == to) refuse("found a move from peg %d to itself, expected two pegs", from);
			legal = try_move(pile, from, to);
			if (!legal || (pile[1] == 0 && pile[2] == 0)) deciding = move;
		}
		put_text(legal ? "" : "-");
		put_int(deciding, "\n");
	}
}

/* ==== Table of problems ==== */

typedef struct {
	const char *name;
	void (*solve)(void); /* NULL: the name is an alias of the problem above it */
	const char *title;
} Problem;

/* One row to a line, by idea, from easy to hard. `make docs` and `make submit` read these lines. */
static const Problem problems[] = {
	/* Three-peg counts */
	{"count", solve_count, "Least moves with three pegs"},
	{"beecrowd2251", beecrowd2251, "Least moves, as numbered tests"},
	{"hdu1995", hdu1995, "How often one disk moves"},
	{"hdu1996", hdu1996, "How many positions there are"},
	{"nyoj88", nyoj88, "Least moves, last six digits"},
	{"luogu1760", luogu1760, "Least moves, in full"},
	/* Three-peg listings */
	{"moves", solve_moves, "The moves, from A to C"},
	{"steps", solve_steps, "The moves, numbered, in Chinese"},
	{"cses2165", cses2165, "The count, then the moves"},
	{"boj11729", cses2165, "The count, then a million moves"},
	{"boj1914", boj1914, "A big count, and the moves if few"},
	{"bailian4147", bailian4147, "Named pegs, to the third"},
	{"ybt1205", ybt1205, "Named pegs, to the second"},
	{"noi6261", NULL, NULL},
	{"uva10017", uva10017, "The pegs after every move"},
	/* The m-th move, the position after m moves */
	{"hdu2175", hdu2175, "The disk of move m"},
	{"boj23250", boj23250, "The pegs of move k"},
	{"hdu2511", hdu2511, "Move m in full"},
	{"hdu2184", hdu2184, "The position after m moves"},
	{"spojhan01", spojhan01, "The position, bound for peg 2"},
	{"uva254", uva254, "Pile heights, for a 100-bit m"},
	/* Is this position on the shortest way, and where */
	{"hdu1997", hdu1997, "Is a position on the way?"},
	{"timus1054", timus1054, "Moves before a position"},
	{"thathanoi", thathanoi, "Moves after a position"},
	{"boj15075", NULL, NULL},
	/* From any position */
	{"poj1920", poj1920, "Gather the disks, in 16 MB"},
	{"boj2270", poj1920, "Gather the disks on one peg"},
	{"uva10795", uva10795, "Moves between two positions"},
	{"luogu1242", luogu1242, "The way between two positions"},
	{"hrgena", hrgena, "Gather the disks, with four pegs"},
	/* Four and more pegs */
	{"acwing96", acwing96, "Four pegs, 1 to 12 disks"},
	{"poj1958", NULL, NULL},
	{"hdu1207", hdu1207, "Four pegs, up to 64 disks"},
	{"boj9942", boj9942, "Four pegs, up to 1,000 disks"},
	{"four", solve_four, "Least moves with four pegs"},
	{"four-path", solve_four_path, "How the tower is split"},
	{"four-path-compat", solve_four_path_compat, "A widely copied path line"},
	{"four-moves", solve_four_moves, "The moves, from A to D"},
	{"uva10254", uva10254, "Four pegs, past 128 bits"},
	{"boj1607", boj1607, "Four pegs, modulo 9901"},
	{"luogu1573", luogu1573, "Four pegs, modulo 1000007"},
	{"uva10444", uva10444, "Frame-Stewart, up to 20 pegs"},
	{"pegs", solve_pegs, "Frame-Stewart, any pegs"},
	{"sgu202", sgu202, "The moves with up to 65 pegs"},
	{"zoj2338", zoj2338, "Up to 65 pegs, many cases"},
	/* Restricted moves: in a row, in a cycle, by priority, at a cost */
	{"hdu2064", hdu2064, "Pegs in a row"},
	{"hdu2077", hdu2077, "In a row, largest disk on top"},
	{"eolymp2170", eolymp2170, "The moves, in a row"},
	{"mccme3052", mccme3052, "The moves, in a cycle"},
	{"cf392b", cf392b, "Moves at a cost"},
	{"luogu4285", luogu4285, "Moves by priority"},
	{"poj3572", NULL, NULL},
	{"bzoj1019", NULL, NULL},
	{"boj1155", NULL, NULL},
	/* Equal disks */
	{"luogu1096", luogu1096, "Two alike disks of each size"},
	{"poj3601", poj3601, "Equal disks, kept in order"},
	{"hdu2587", hdu2587, "Equal disks, in a cycle"},
	/* Replaying a given solution */
	{"zoj2954", zoj2954, "Replay a list of moves"},
};

enum { PROBLEM_ROWS = sizeof problems / sizeof *problems };

/* Copies the start of a name in lower case, without '-' and '_', and returns its length. */
static int plain_name(const char *name, char plain[WORD_MAX]) {
	int length = 0;
	for (; *name && length < WORD_MAX; name++) {
		if (*name == '-' || *name == '_') continue;
		plain[length++] = (char)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name);
	}
	return length;
}

/* How many letters must be added, dropped or changed to turn one name into the other. */
static int name_distance(const char *typed_name, const char *known_name) {
	char typed[WORD_MAX];
	char known[WORD_MAX];
	const int typed_length = plain_name(typed_name, typed);
	const int known_length = plain_name(known_name, known);
	int edits[WORD_MAX + 1]; /* from the letters typed so far to each prefix of the known name */
	for (int k = 0; k <= WORD_MAX; k++) edits[k] = k;
	for (int t = 0; t < typed_length; t++) {
		int diagonal = edits[0]++;
		for (int k = 1; k <= known_length; k++) {
			const int changed = diagonal + (typed[t] != known[k - 1]);
			diagonal = edits[k];
			edits[k] = 1 + (edits[k] < edits[k - 1] ? edits[k] : edits[k - 1]);
			if (changed < edits[k]) edits[k] = changed;
		}
	}
	return edits[known_length];
}

/* Ends the run over an unknown name. */
static void suggest_names(const char *name, int nearest, const char *where) {
	fprintf(stderr, "solver: %sno problem is named %s; nearest:", where,
			quoted(name, strlen(name)));
	for (int row = 0, shown = 0; row < PROBLEM_ROWS && shown < 4; row++) {
		if (name_distance(name, problems[row].name) > nearest) continue;
		fprintf(stderr, " %s", problems[row].name);
		shown++;
	}
	fputs(" (--list shows all)\n", stderr);
	exit(2);
}

static const Problem *find_problem(const char *name, const char *where) {
	const Problem *problem = problems;
	int nearest = WORD_MAX;
	for (int row = 0; row < PROBLEM_ROWS && nearest > 0; row++) {
		const int distance = name_distance(name, problems[row].name);
		if (problems[row].solve) problem = &problems[row];
		if (distance < nearest) nearest = distance;
	}
	if (nearest > 0) suggest_names(name, nearest, where);
	return problem;
}

static void list_problems(void) {
	for (int row = 0; row < PROBLEM_ROWS; row++) {
		const Problem *const problem = &problems[row];
		if (problem->solve) printf("%-17s %s", problem->name, problem->title);
		if (!problem->solve) printf("%s %s", problem[-1].solve ? "; also" : ",", problem->name);
		if (row + 1 == PROBLEM_ROWS || problem[1].solve) putchar('\n');
	}
}

/* ==== Main ==== */

#define VERSION "1.0.0"

static const char usage[] =
	"usage: solver NAME            solve NAME; stdin is as its judge gives it\n"
	"       solver NAME INPUT...   solve NAME, with the arguments as its input\n"
	"       solver --list          every problem: name, title and aliases\n"
	"       solver --which NAME    the problem that a name or an alias stands for\n"
	"       solver --help | --version\n"
	"\n"
	"With no argument it prints no prompt and waits for stdin. The first word decides:\n"
	"  a name     that problem, on the rest of the input\n"
	"  a number   `four`: the least moves with four pegs, for each number until 0\n"
	"  nothing    `acwing96`; at a terminal, press Ctrl-D (Windows: Ctrl-Z, Enter)\n"
	"\n"
	"examples:\n"
	"  solver count 64             18446744073709551615\n"
	"  solver moves 3              the seven moves from A to C\n"
	"  echo \"pegs 10 5\" | solver   31\n"
	"\n"
	"Names ignore letter case, '-' and '_'.\n"
	"Exit status: 0 solved; 1 bad input or a failed write; 2 wrong call.\n";

/* The arguments that stand in for the input. */
static char **input_arguments;

/* Their bytes, with a blank after each argument. */
static int next_argument_byte(void) {
	if (!*input_arguments) return EOF;
	if (**input_arguments) return (unsigned char)*(*input_arguments)++;
	input_arguments++;
	return ' ';
}

/* The problem that the first word of stdin asks for. */
static const Problem *problem_on_stdin(void) {
	/* A judge that gives no input may close stdin, so here an unreadable one counts as empty. */
	if (ungetc(getchar(), stdin) == EOF || !has_word()) return find_problem("acwing96", "");
	const int letter = word.text[0] | 0x20; /* in lower case */
	if (letter < 'a' || letter > 'z' || strlen(word.text) != (size_t)word.length)
		return find_problem("four", "");
	char where[32];
	sprintf(where, "line %lu: ", word.line);
	return find_problem(read_word(), where);
}

/* Carries out a call that starts with an option, followed by `more` arguments. */
static void run_option(char **arguments, int more) {
	const char *const option = arguments[0];
	if (more == 0 && (!strcmp(option, "--help") || !strcmp(option, "-h"))) {
		put_text(usage);
	} else if (more == 0 && !strcmp(option, "--version")) {
		put_text("hanoi-solver " VERSION "\n");
	} else if (more == 0 && !strcmp(option, "--list")) {
		list_problems();
	} else if (more == 1 && !strcmp(option, "--which")) {
		puts(find_problem(arguments[1], "")->name);
	} else {
		fprintf(stderr, "solver: wrong use of %s; --help shows the options\n",
				quoted(option, strlen(option)));
		exit(2);
	}
}

int main(int argc, char **argv) {
	if (argc < 2) {
		problem_on_stdin()->solve();
	} else if (argv[1][0] == '-') {
		run_option(argv + 1, argc - 2);
	} else {
		input_arguments = argv + 2;
		if (argc > 2) next_byte = next_argument_byte;
		find_problem(argv[1], "")->solve();
	}
	flush_output();
	return 0;
}
