/* What is wrong with the numbers of an output that is right until then. A cause counts only if it
 * explains the first wrong number; "one too many" must explain them all. */
#include <inttypes.h>

#include "explain.h"

static int is_whole(Name number) {
	for (size_t i = *number.text == '-'; i < number.length; i++)
		if (!is_digit(number.text[i])) return 0;
	return 1;
}

/* Its digits modulo a number below 2^60; modulo 2^64 for 0. */
static uint64_t reduced(Name number, uint64_t modulus) {
	uint64_t value = 0;
	for (size_t i = *number.text == '-'; i < number.length; i++) {
		value = 10 * value + (uint64_t)(number.text[i] - '0');
		if (modulus > 0) value %= modulus;
	}
	return value;
}

/* Its lowest 64 bits, as two's complement has them. */
static uint64_t low_bits(Name number) {
	return *number.text == '-' ? 0 - reduced(number, 0) : reduced(number, 0);
}

static double rounded(Name number) {
	char digits[400];
	snprintf(digits, sizeof digits, "%.*s", (int)number.length, number.text);
	return number.length < sizeof digits ? strtod(digits, NULL) : 1e308;
}

static int fits(Name number, const char *limit) {
	const size_t length = strlen(limit);
	return number.length < length ||
		   (number.length == length && strncmp(number.text, limit, length) <= 0);
}

/* Is a = b + 1? */
static int is_next(Name a, Name b) {
	size_t nines = 0;
	while (nines < b.length && b.text[b.length - 1 - nines] == '9') nines++;
	const size_t kept = b.length - nines;
	if (*a.text == '-' || *b.text == '-' || a.length != b.length + (kept == 0)) return 0;
	for (size_t i = a.length - nines; i < a.length; i++)
		if (a.text[i] != '0') return 0;
	return kept == 0
			   ? *a.text == '1'
			   : !strncmp(a.text, b.text, kept - 1) && a.text[kept - 1] == b.text[kept - 1] + 1;
}

static int blame_remainder(Name right, Name got, uint64_t modulus) {
	if (modulus < 2 || *right.text == '-') return 0;
	const uint64_t rest = reduced(got, modulus);
	if ((*got.text == '-' ? (modulus - rest) % modulus : rest) != reduced(right, 0)) return 0;
	const int is_modulus = got.length < 19 && low_bits(got) == modulus;
	blame("remainder.%s\t%" PRIu64,
		  *got.text == '-' ? "negative"
		  : is_modulus     ? "modulus"
						   : "missing",
		  modulus);
	return 1;
}

/* Is it 2^k, or 1 or 2 less, with k taken modulo the width? That is what a processor makes of 1 <<
 * k. The smallest results could be chance. */
static int is_shifted(Name right, Name got, int width) {
	int k = 0;
	double power = 1;
	for (const double wanted = rounded(right); 1.5 * power < wanted && k < 1000; k++) power *= 2;
	const uint64_t less = (k < 64 ? UINT64_C(1) << k : 0) - low_bits(right);
	return k >= width && k % width >= 4 && less <= 2 &&
		   low_bits(got) == (UINT64_C(1) << k % width) - less;
}

static int blame_overflow(Name right, Name got) {
	const uint64_t bits = low_bits(right), seen = low_bits(got);
	const int negative = *got.text == '-';
	const int small = negative ? fits(got, "-2147483648") : fits(got, "4294967295");
	if (*right.text == '-' ||
		!(negative ? fits(got, "-9223372036854775808") : fits(got, "18446744073709551615")))
		return 0;
	/* The largest value of a type is also a tower's count, and so may be just half of the answer.
	 */
	if (bits == 2 * seen && (seen == INT32_MAX || seen == INT64_MAX)) return 0;
	const int is_32 =
		!fits(right, "2147483647") && small &&
		((uint32_t)bits == (uint32_t)seen || is_shifted(right, got, 32) || seen == INT32_MAX);
	const int is_64 = !fits(right, "9223372036854775807") &&
					  (bits == seen || (!is_32 && is_shifted(right, got, 64)) || seen == INT64_MAX);
	/* A sum that has only just gone round lies next to the least number of its type. */
	const int turned_32 = negative && small && seen - (uint64_t)INT32_MIN < 1 << 20;
	const int turned_64 = negative && seen - (uint64_t)INT64_MIN < 1 << 20;
	if (!is_32 && !is_64 && !turned_32 && !turned_64) return 0;
	const char *const width = is_32 && is_64                   ? "32 or 64"
							  : is_32 || (turned_32 && !is_64) ? "32"
															   : "64";
	const char *const enough = is(settings.numbers, "big") || !fits(right, "18446744073709551615")
								   ? "big"
							   : !fits(right, "9223372036854775807") ? "unsigned"
							   : *width == '6'                       ? "between"
																	 : "long";
	return blame("overflow.%s\t%s", enough, width);
}

/* Is it a double next to it, or 1 less, as in (long long)pow(3, n) - 1? Where doubles lie so far
 * apart that hitting one is no chance, the errors of a few steps are allowed for. */
static int is_rounded(Name right, Name got) {
	char digits[400];
	const double value = rounded(got), wanted = rounded(right);
	if (wanted < 0x1p53 || wanted >= 1e308) return 0;
	const Name exact = {digits, (size_t)snprintf(digits, sizeof digits, "%.0f", value)};
	const uint64_t next = low_bits(got) + 1;
	if (!same_name(exact, got) && !(value < 0x1p63 && (uint64_t)(double)next == next)) return 0;
	const double error = wanted * (wanted > 0x1p60 ? 0x1p-50 : 0x1p-52);
	return value >= wanted - error && value <= wanted + error;
}

/* Is it the right number with some zeros left out, though not its last digit? */
static int lacks_zeros(Name right, Name got) {
	size_t taken = 0;
	for (size_t at = 0; at < right.length; at++) {
		if (taken < got.length && got.text[taken] == right.text[at]) {
			taken++;
		} else if (right.text[at] != '0' || taken == got.length) {
			return 0;
		}
	}
	return taken == got.length;
}

/* The mistakes of one's own big numbers. A few digits could agree by chance. */
static int blame_limbs(Name right, Name got) {
	enum { TELLING = 4 };
	size_t agree = 0;
	if (!is(settings.numbers, "big") && fits(right, "18446744073709551615")) return 0;
	if (right.length > TELLING && lacks_zeros(right, got)) return blame("limbs.zeros");
	while (agree < right.length && agree < got.length &&
		   right.text[right.length - 1 - agree] == got.text[got.length - 1 - agree])
		agree++;
	return agree >= TELLING && blame("limbs.carry\t%zu", agree);
}

/* A small one may be meant, or come from any slip, unless the answer is large. */
static int blame_negative(Name right, Name got) {
	const int is_small = fits(got, "-999") && fits(right, "2147483647");
	return *got.text == '-' && *right.text != '-' && !is_small &&
		   blame_text("negative", got.text, got.length);
}

/* The first number in a text that does not fit 64 bits; or an empty one. */
static Name find_huge(const Text *text) {
	for (size_t at = 0;;) {
		const Name word = next_word(text, &at);
		if (word.length == 0 || (is_number(word) && !fits(word, "18446744073709551615")))
			return word;
	}
}

/* Is the first case that goes wrong also the first with such a number? */
static int blame_huge_input(const Evidence *evidence) {
	const Text *const input = &evidence->input;
	const Name huge = find_huge(input);
	if (huge.length == 0 || !*settings.name || source_has(evidence, "unbounded")) return 0;
	const size_t line = line_number(input, (size_t)(huge.text - input->bytes));
	const int is_its_case = *result.case_line ? line >= number_in(result.case_line) &&
													find_huge(&evidence->one_case).length > 0
											  : count_lines(input, 0) <= 2;
	return is_its_case && (evidence->passed > 0 || number_in(result.wrong_line) > 1) &&
		   blame_text("overflow.input", huge.text, huge.length);
}

/* With a modulus in the input, each case has two lines there, and the modulus is its second number.
 */
static uint64_t modulus_for(const Evidence *evidence, Name right) {
	if (!is(settings.modulus, "input")) return number_in(settings.modulus);
	const size_t answer =
		line_number(&evidence->expected, (size_t)(right.text - evidence->expected.bytes));
	size_t at = find_line(&evidence->input, 2 * answer - 1);
	next_word(&evidence->input, &at);
	const Name modulus = next_word(&evidence->input, &at);
	return is_number(modulus) && modulus.length < 12 ? reduced(modulus, 0) : 0;
}

/* The first number of the case that goes wrong, which is its n; or 0. */
static uint64_t size_of_case(const Evidence *evidence) {
	size_t at = 0;
	if (*settings.line_for) return number_in(result.wrong_line);
	const Name word = next_word(*result.case_line ? &evidence->one_case : &evidence->input, &at);
	return is_number(word) && is_whole(word) && word.length < 19 ? reduced(word, 0) : 0;
}

/* Does the code have that digit as a number of its own, and then "^"? */
static int has_caret_after(const Text *code, char digit) {
	for (const char *at = strchr(code->bytes, digit); at; at = strchr(at + 1, digit)) {
		const int is_own = at == code->bytes || !(is_letter(at[-1]) || is_digit(at[-1]));
		if (is_own && at[1 + strspn(at + 1, "lLuUn ")] == '^') return 1;
	}
	return 0;
}

/* "2^n - 1" is read as 2 XOR (n - 1), and "(2^n) - 1" as (2 XOR n) - 1. */
static int blame_xor(const Evidence *evidence, Name got) {
	const uint64_t n = size_of_case(evidence), value = low_bits(got);
	for (uint64_t base = 2; base <= 3 && n > 0; base++) {
		const int fits_xor = value == (base ^ (n - 1)) || value == (base ^ n) - 1 ||
							 value == (base ^ n) || value == (base ^ (n + 1)) - 2;
		if (fits_xor && has_caret_after(&evidence->code, (char)('0' + base)))
			return blame("xor\t%" PRIu64, base);
	}
	return 0;
}

/* The modulus is below 2^32. */
static uint64_t power_of_two(uint64_t exponent, uint64_t modulus) {
	if (exponent == 0) return 1;
	const uint64_t root = power_of_two(exponent / 2, modulus);
	return root * root % modulus * (1 + exponent % 2) % modulus;
}

/* Is it 2^n - 1? Numbers of any length are compared by their remainders. With fewer than three
 * disks, or a small modulus, that would be chance. */
static int blame_three_pegs(const Evidence *evidence, Name got) {
	enum { LARGE_PRIME = 1000000007, SMALLEST_MODULUS = 1000 };
	const uint64_t n = size_of_case(evidence), own = number_in(settings.modulus);
	const uint64_t modulus = own >= SMALLEST_MODULUS && own <= UINT32_MAX ? own : LARGE_PRIME;
	return n >= 3 && *got.text != '-' &&
		   (reduced(got, modulus) + 1) % modulus == power_of_two(n, modulus) &&
		   blame("three-pegs.count\t%" PRIu64, n);
}

/* How the wrong numbers differ from the right ones. */
typedef struct {
	Name right, got; /* the first */
	long same; /* how many are right */
	long count, more, less, exact; /* `exact` counts those that a double would hold */
	int are_in_step; /* is all else the same? */
} Differences;

static int find_differences(const Evidence *evidence, Differences *found) {
	for (size_t here = 0, there = 0;;) {
		const Name right = next_word(&evidence->expected, &here),
				   got = next_word(&evidence->got, &there);
		found->are_in_step = right.length + got.length == 0;
		if (found->are_in_step) return found->count > 0;
		found->same += is_number(right) && same_name(right, got) && !fits(right, "3");
		if (same_name(right, got)) continue;
		/* A wrong number may spoil what follows it, but no line may be missing or extra. */
		if (!is_number(right) || !is_number(got))
			return found->count > 0 &&
				   count_lines(&evidence->got, 0) == count_lines(&evidence->expected, 0);
		if (found->count++ == 0) found->right = right, found->got = got;
		found->more += is_next(got, right);
		found->less += is_next(right, got);
		found->exact += fits(right, "9007199254740992");
	}
}

static void blame_first_number(const Evidence *evidence) {
	Differences found = {{"", 0}, {"", 0}, 0, 0, 0, 0, 0, 0};
	if (!find_differences(evidence, &found)) return;
	const Name right = found.right, got = found.got;
	if (!is_whole(got)) {
		blame_text("float.form", got.text, got.length);
		return;
	}
	if (got.length > right.length && strspn(got.text, "0") >= got.length - right.length &&
		!strncmp(got.text + got.length - right.length, right.text, right.length)) {
		blame("zeros");
		return;
	}
	if (blame_xor(evidence, got) || blame_remainder(right, got, modulus_for(evidence, right)))
		return;
	const int off_by_one =
		found.are_in_step && (found.more == found.count || found.less == found.count);
	if (!off_by_one && blame_three_pegs(evidence, got)) return;
	/* A program may print 0 or -1 for any reason, unless it is right for smaller numbers. */
	const int is_digit_alone = fits(got, *got.text == '-' ? "-9" : "9");
	const int is_telling = !is_digit_alone || found.same > 0 || evidence->passed > 0;
	if (!off_by_one && is_telling && !source_has(evidence, "unbounded") &&
		blame_overflow(right, got))
		return;
	const int has_pow = source_has(evidence, "pow"),
			  has_float = has_pow || source_has(evidence, "float");
	const int is_float =
		found.exact == 0 && is_rounded(right, got) && (has_float || evidence->source.length == 0);
	if (is_float && off_by_one && !has_float) return; /* either could be the cause */
	if (is_float) blame(has_pow ? "float.pow" : "float.rounded");
	/* Among pegs and other very small numbers, or among many right ones, a neighbour is mere
	 * chance. */
	if (off_by_one && (found.count > 2 || !fits(right, "3")) && (is_float || found.same == 0))
		blame("one.%s", found.more ? "more" : "less");
	if (has_blamed() || blame_limbs(right, got)) return;
	if (is_telling && !source_has(evidence, "unbounded")) blame_negative(right, got);
}

void blame_numbers(const Evidence *evidence) {
	if (!blame_huge_input(evidence)) blame_first_number(evidence);
}
