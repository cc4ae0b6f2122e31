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

/* Input is a series of words with blanks between them. */
typedef struct {
	char text[WORD_MAX + 2]; /* reading stops one byte past WORD_MAX, however long the word is */
	int length;
	int unused; /* read from the input, but not yet taken */
	unsigned long line;
} Word;

/* The word that was read last. */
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
		end += byte >= ' ' && byte <= '~' ? sprintf(end, "%c", text[i])
										  : sprintf(end, "\\x%02X", byte);
	}
	sprintf(end, "%s\"", length > SHOWN ? "..." : "");
	return quote;
}

/* The last word as a refusal names it. UTF-16 shows by its byte-order mark or its zero bytes. */
static const char *found(void) {
	const size_t length = (size_t)word.length;
	if (length == 0) return "the end of the input";
	if (!strncmp(word.text, "\xFF\xFE", 2) || !strncmp(word.text, "\xFE\xFF", 2))
		return "UTF-16 text (save it as UTF-8)";
	if (memchr(word.text, 0, length)) return "a zero byte (if this is UTF-16, save it as UTF-8)";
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
		if (byte == 0xA0 && drop_tail("\xC2")) return 0;     /* no-break space */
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
	return end > digits && end == word.text + word.length && word.length <= WORD_MAX ? digits
																					 : NULL;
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

enum { OUTPUT_SIZE = 1 << 16 };

/* Text is gathered here, so that the library is called once a buffer and not once a move. */
static char output[OUTPUT_SIZE];
static size_t output_used;

/* A failed write ends the run: nobody is there to see the rest. */
static void require_written(int written) {
	if (written) return;
	perror("solver: cannot write the output");
	exit(1);
}

/* Hands the gathered text to the library. */
static void pass_output(void) {
	require_written(fwrite(output, 1, output_used, stdout) == output_used);
	output_used = 0;
}

/* Sends everything printed so far on its way. */
static void flush_output(void) {
	pass_output();
	require_written(fflush(stdout) == 0 && !ferror(stdout));
}

/* Where the next `length` bytes can go, all in one piece. length <= OUTPUT_SIZE. */
static char *room_for(size_t length) {
	if (length > OUTPUT_SIZE - output_used) pass_output();
	return output + output_used;
}

static void put_bytes(const char *bytes, size_t length) {
	memcpy(room_for(length), bytes, length);
	output_used += length;
}

static void put_char(int letter) {
	*room_for(1) = (char)letter;
	output_used++;
}

static void put_text(const char *text) {
	while (*text) put_char(*text++);
}

/* Prints a number, then the text that comes `after` it. */
static void put_number(uint64_t value, const char *after) {
	size_t digits = 1;
	for (uint64_t bound = 10; digits < 20 && bound <= value; bound *= 10) digits++;
	spell_number(value, room_for(digits) + digits);
	output_used += digits;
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

/* ==== Move listings: the recursion ==== */

/* Prints one move, in some problem's words. */
typedef void (*PutMove)(int disk, int from, int to);

/* The Tower of Hanoi: clear the smaller disks away, move the largest, and put them back on it. */
static void move_tower(PutMove put_move, int disks, int from, int via, int to) {
	if (disks == 0) return;
	move_tower(put_move, disks - 1, from, to, via);
	put_move(disks, from, to);
	move_tower(put_move, disks - 1, via, from, to);
}

/* ==== Move listings: the same, faster ==== */

enum { BLOCK_DISKS = 9, BLOCK_MOVES = (1 << BLOCK_DISKS) - 1, LONGEST_LINE = 48 };

/* The text that a tower of BLOCK_DISKS disks printed. Its disks all have one digit. */
typedef struct {
	size_t length;
	char text[BLOCK_MOVES * LONGEST_LINE];
} Block;

/* How a listing is worded. A run uses one format. */
typedef struct {
	PutMove put_move;
	int (*update)(Block *block); /* if lines never repeat: mends a block, or returns 0 */
} Format;

/* Prints what move_tower prints, at the speed of copying. A small tower between the same pegs
 * always prints the same text, so it is spelled out once, kept, and copied from then on: only one
 * move in 512 is still printed by itself. Constant memory. Pegs are 1 to 4. */
static void list_tower(const Format *format, int disks, int from, int via, int to) {
	static Block blocks[4][4][4];
	Block *const block = &blocks[from - 1][via - 1][to - 1];
	if (disks < BLOCK_DISKS) {
		move_tower(format->put_move, disks, from, via, to);
	} else if (disks > BLOCK_DISKS) {
		list_tower(format, disks - 1, from, to, via);
		format->put_move(disks, from, to);
		list_tower(format, disks - 1, via, from, to);
	} else if (block->length > 0 && (!format->update || format->update(block))) {
		put_bytes(block->text, block->length);
	} else {
		const char *const start = room_for(sizeof block->text);
		move_tower(format->put_move, disks, from, via, to);
		block->length = (size_t)(output + output_used - start);
		memcpy(block->text, start, block->length);
	}
}

/* ==== Move listings: other rules ==== */

/* What a listing with four or more pegs needs to know as it goes. */
typedef struct {
	void (*three_pegs)(int disks, int from, int via, int to); /* lists a block */
	int park_fewest;                                          /* which of several best splits */
	char taken[TABLE_PEGS + 1];                               /* pegs that hold parked disks */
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

/* ==== Problems: reading cases ==== */

/* Sends off the answers so far, before the next case is waited for. ISO C cannot tell whether a
 * person is typing, and flushing a million answers one by one is slow, so only the first thousand
 * are flushed. After that the library decides, and it still shows a terminal every line. */
static void deliver_answers(void) {
	static int flushes = 0;
	pass_output();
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

/* ==== Problems: three-peg listings ==== */

/* A listing stops at 2^32 - 1 moves. */
static int read_listed_disks(void) {
	return read_int("the number of disks (too many moves to list? use `count`)", 0, 32);
}

/* "A -> C" */
static void put_arrow(int disk, int from, int to) {
	const char line[] = {(char)('A' + from - 1), ' ', '-', '>', ' ', (char)('A' + to - 1), '\n'};
	(void)disk;
	put_bytes(line, sizeof line);
}

static void list_arrows(int disks, int from, int via, int to) {
	static const Format arrows = {put_arrow, NULL};
	list_tower(&arrows, disks, from, via, to);
}

/* moves: the moves from A to C. */
static void solve_moves(void) {
	for (int disks = 0; next_case() && (disks = read_listed_disks()) > 0;)
		list_arrows(disks, 1, 2, 3);
}

/* The number of the last step printed. */
static uint64_t steps_made;

static void put_step(int disk, int from, int to) {
	put_text("第");
	put_number(++steps_made, "步:将");
	put_int(disk, "号盘子");
	put_int(from, "---->");
	put_int(to, "\n");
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
		memcpy(place, start, 10); /* a fixed size is fast; past the digits, both texts are alike */
		place[units - start] = last;
	}
	steps_made += BLOCK_MOVES;
	return 1;
}

/* steps: the moves from 1 to 3, numbered, in Chinese. */
static void solve_steps(void) {
	static const Format numbered = {put_step, renumber_steps};
	for (int disks = 0; next_case() && (disks = read_listed_disks()) > 0;) {
		steps_made = 0;
		list_tower(&numbered, disks, 1, 2, 3);
		put_text("最后总的步数为");
		put_number(steps_made, "\n");
	}
}

/* ==== Problems: four and more pegs ==== */

/* AcWing 96, POJ 1958: the least moves with four pegs, for 1 to 12 disks. There is no input. */
static void acwing96(void) {
	for (int disks = 1; disks <= 12; disks++) put_number(best_split(disks, 4)->moves, "\n");
}

enum { FOUR_PEG_DISKS = 1000000000 };

/* From the table as far as it goes, then by the closed form. */
static void put_four_peg_count(int disks) {
	static Big moves;
	if (disks <= TABLE_DISKS) {
		put_number(best_split(disks, 4)->moves, "\n");
	} else {
		four_peg_big(&moves, disks);
		put_big(&moves);
	}
}

/* four: the least moves with four pegs. */
static void solve_four(void) {
	for (int disks = 0; next_tower(&disks, FOUR_PEG_DISKS);) put_four_peg_count(disks);
}

static void put_path_heading(int disks) {
	put_text("最优移动次数为: ");
	put_number(best_split(disks, 4)->moves, "\noptimal path:\n");
}

/* four-path: that number, then the blocks that the tower is cut into. */
static void solve_four_path(void) {
	for (int disks = 0; next_tower(&disks, TABLE_DISKS);) {
		put_path_heading(disks);
		for (int left = disks; left > 0; left -= best_split(left, 4)->least_block)
			put_int(best_split(left, 4)->least_block, " ");
		put_char('\n');
	}
}

/* four-path-compat: the path line of a widely copied program. It goes on into the block, where it
 * should go on into the parked disks, so it describes no solution. */
static void solve_four_path_compat(void) {
	for (int disks = 0; next_tower(&disks, TABLE_DISKS);) {
		put_path_heading(disks);
		for (int left = disks; left >= 3; left = best_split(left, 4)->least_block)
			put_int(best_split(left, 4)->least_block, " ");
		put_text("0 0 \n");
	}
}

/* A listing stops at 2^32 - 1 moves, and f(384) = 2^32 + 1. */
enum { LISTED_DISKS = 383 };

/* four-moves: a shortest solution from A to D. */
static void solve_four_moves(void) {
	Yard yard = {list_arrows, 0, ""};
	while (next_case()) {
		const int disks =
			read_int("the number of disks (too many moves to list? use `four`)", 0, LISTED_DISKS);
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
		} else if (pegs == 4) {
			put_four_peg_count(disks);
		} else {
			frame_stewart_big(&moves, disks, pegs);
			put_big(&moves);
		}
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
	/* Three-peg listings */
	{"moves", solve_moves, "The moves, from A to C"},
	{"steps", solve_steps, "The moves, numbered, in Chinese"},
	/* Four and more pegs */
	{"acwing96", acwing96, "Four pegs, 1 to 12 disks"},
	{"poj1958", NULL, NULL},
	{"four", solve_four, "Least moves with four pegs"},
	{"four-path", solve_four_path, "Four pegs, and how the tower is split"},
	{"four-path-compat", solve_four_path_compat, "The same, with a widely copied path line"},
	{"four-moves", solve_four_moves, "A shortest four-peg solution, from A to D"},
	{"pegs", solve_pegs, "The Frame-Stewart number for any number of pegs"},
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

/* The problem of that name. An unknown name ends the run, with the nearest ones suggested. */
static const Problem *find_problem(const char *name, const char *where) {
	const Problem *problem = problems;
	int nearest = WORD_MAX;
	for (int row = 0; row < PROBLEM_ROWS; row++) {
		const int distance = name_distance(name, problems[row].name);
		if (problems[row].solve) problem = &problems[row];
		if (distance == 0) return problem;
		if (distance < nearest) nearest = distance;
	}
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

static void list_problems(void) {
	for (int row = 0; row < PROBLEM_ROWS; row++) {
		const Problem *const problem = &problems[row];
		if (problem->solve) {
			put_text(problem->name);
			put_char(' ');
			for (size_t column = strlen(problem->name); column < 17; column++) put_char(' ');
			put_text(problem->title);
		} else {
			put_text(problem[-1].solve ? "; also " : ", ");
			put_text(problem->name);
		}
		if (row + 1 == PROBLEM_ROWS || problem[1].solve) put_char('\n');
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
		put_text(find_problem(arguments[1], "")->name);
		put_char('\n');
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
