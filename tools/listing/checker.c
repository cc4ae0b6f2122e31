/* Reads a `checker` file, as a person has typed and saved it. What is not plain stops the run: a
 * line that was passed over would change a class's marks. */
#include <ctype.h>
#include <stdlib.h>

#include "../lib/files.h"
#include "../lib/quotes.h"
#include "rules.h"

/* ---- The values of each key ---- */

static int is_number(const char *value) {
	return *value && strlen(value) < 10 && value[strspn(value, "0123456789")] == '\0';
}

static int is_peg(const char *value) {
	return strlen(value) == 1 && isalnum((unsigned char)*value);
}

static int is_names(const char *value) {
	static Board board;
	return is_peg(value) || name_pegs_by_list(&board, value);
}

static int is_any_rule(const char *value) {
	return is_rule(value, MOST_PEGS);
}

static int is_sizes(const char *value) {
	return *value && value[strspn(value, "0123456789,- ")] == '\0';
}

static int is_text(const char *value) {
	return value != NULL;
}

static int is_pattern(const char *value) {
	return !pattern_fault(value);
}

static int is_one_of(Name value, const char *words) {
	for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
		length = strcspn(words, " ");
		if (same_name(value, (Name){words, length})) return 1;
	}
	return 0;
}

static int is_requirements(const char *value) {
	if (!*value) return 0;
	for (size_t length = 0; *value; value += length + strspn(value + length, ", ")) {
		length = strcspn(value, ", ");
		if (!is_one_of((Name){value, length}, "input moves disks total")) return 0;
	}
	return 1;
}

typedef enum {
	IN_WORDS, /* letter case, the width of signs and a comment do not count */
	WITH_COMMENT, /* a text, which may be quoted, and ends at " # " */
	AS_WRITTEN /* a text in which # may stand anywhere */
} Writing;

typedef struct {
	const char *key, *words;
	int (*is_other_value)(const char *value);
	Writing writing;
	size_t place;
} Setting;

static const Setting keys[] = {
	{"cases", "one until-zero counted", NULL, IN_WORDS, offsetof(Rules, cases)},
	{"start", "tower positions letters shuffled", NULL, IN_WORDS, offsetof(Rules, start)},
	{"goal", "last odd-even any", is_peg, IN_WORDS, offsetof(Rules, goal)},
	{"pegs", "input", is_number, IN_WORDS, offsetof(Rules, pegs)},
	{"names", "", is_names, WITH_COMMENT, offsetof(Rules, names)},
	{"rule", "input any row cycle star", is_any_rule, IN_WORDS, offsetof(Rules, rule)},
	{"smallest_avoids", "", is_number, IN_WORDS, offsetof(Rules, smallest_avoids)},
	{"move", "any", is_pattern, AS_WRITTEN, offsetof(Rules, move)},
	{"landing", "", is_pattern, AS_WRITTEN, offsetof(Rules, landing)},
	{"total", "none before after", NULL, IN_WORDS, offsetof(Rules, total)},
	{"longest", "", is_number, IN_WORDS, offsetof(Rules, longest)},
	{"require", "", is_requirements, IN_WORDS, offsetof(Rules, require)},
	{"sizes", "", is_sizes, IN_WORDS, offsetof(Rules, sizes)},
	{"input", "", is_text, WITH_COMMENT, offsetof(Rules, input)},
	{"arguments", "", is_text, WITH_COMMENT, offsetof(Rules, arguments)},
};

enum { KEYS = sizeof keys / sizeof *keys };

Rules usual_rules(void) {
	return (Rules){"one", "tower", "", "3", "1", "any", "0", "", "", "none", "", "", "", "", NULL};
}

/* ---- A line, as people type it ---- */

/* A string with room for so many more bytes. The rules point into it, so it is never freed. */
static char *kept(const char *text, size_t more) {
	static char **texts;
	static size_t count;
	texts = resized(texts, (count + 1) * sizeof *texts);
	texts[count] = resized(NULL, strlen(text) + more + 1);
	return memcpy(texts[count++], text, strlen(text) + 1);
}

/* The ASCII sign that the character at `*at` stands for, in small letters. Moves past it. */
static char take_plain(const char **at) {
	static const struct {
		const char *wide;
		char plain;
	} signs[] = {{"　", ' '}, {"\xC2\xA0", ' '}, {"\t", ' '}, {"、", ','},
				 {"–", '-'},  {"“", '"'},        {"”", '"'}};
	const unsigned char *const bytes = (const unsigned char *)*at;
	for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
		if (!starts_with(*at, signs[i].wide)) continue;
		*at += strlen(signs[i].wide);
		return signs[i].plain;
	}
	const int is_full_width = bytes[0] == 0xEF && (bytes[1] | 1) == 0xBD && bytes[2] >= 0x80;
	*at += is_full_width ? 3 : 1;
	return (char)tolower(is_full_width ? (bytes[1] & 1) * 64 + bytes[2] - 0x60 : bytes[0]);
}

static char *trimmed(char *text) {
	size_t length = strlen(text);
	while (length > 0 && is_blank(text[length - 1])) text[--length] = '\0';
	return text + strspn(text, " \t");
}

/* The plain text up to a comment, or to one of the signs `ends`. Moves past that sign, and sets
 * `end` to it; or to 0. */
static char *take_words(const char **at, const char *ends, char *end) {
	char *const words = kept(*at, 0);
	size_t length = 0;
	for (*end = '\0'; **at && !*end;) {
		const char plain = take_plain(at);
		if (plain == '#' || strchr(ends, plain)) *end = plain;
		if (!*end && plain != '"' && plain != '\'') words[length++] = plain;
	}
	words[length] = '\0';
	return trimmed(words);
}

/* A list of moves has capitals, and no spaces. */
static char *as_moves(char *words) {
	char *kept_end = words;
	for (const char *at = words; *at; at++)
		if (*at != ' ') *kept_end++ = (char)toupper((unsigned char)*at);
	*kept_end = '\0';
	return words;
}

/* Does another key follow the separator at `at`? With `has_dashes`, is it written as an option? */
static int starts_key(const char *at, int has_dashes) {
	if (!strchr(" ,;", take_plain(&at)) || (has_dashes && !starts_with(at, "--"))) return 0;
	for (const Setting *setting = keys; setting < keys + KEYS; setting++) {
		const char *rest = at + (has_dashes ? 2 : 0), *key = setting->key;
		while (*key && *rest && take_plain(&rest) == *key) key++;
		if (*key) continue;
		if (has_dashes && *rest == ' ') return 1;
		rest += strspn(rest, " ");
		if (*rest && strchr("=:", take_plain(&rest))) return 1;
	}
	return 0;
}

static int ends_arguments(const char *at) {
	return starts_with(at, " # ") || starts_key(at, 0);
}

static int ends_text(const char *at) {
	return ends_arguments(at) || starts_key(at, 1);
}

/* A text in a file. Arguments are split later, so they lose only the quotes around all of them. */
static char *unquoted(const char *where, const char *key, const char *text) {
	const int are_words = is(key, "arguments");
	const char *end = text;
	char *const written = kept(text, 0), *const plain = kept(text, 0);
	if (!take_unquoted(&end, are_words ? ends_arguments : ends_text, plain))
		die("checker.quote\t%s", where);
	if (*end && !starts_with(end, " # ")) die("checker.keys\t%s", where);
	written[end - text] = '\0';
	char *const value = trimmed(written),
				**const words = resized(NULL, (strlen(text) + 2) * sizeof *words);
	const int is_one_quotation = split_words(kept(value, 0), words) == 1 && *words[0] != *value;
	free(words);
	return are_words && !is_one_quotation ? value : trimmed(plain);
}

/* NULL if the key cannot have it. On the command line the shell has read the quotes. */
static const char *value_of(const char *where, const Setting *setting, const char *text,
							int is_option) {
	const char *rest = text;
	char end = '\0', *words = take_words(&rest, "", &end);
	if (is_one_of((Name){words, strlen(words)}, setting->words)) return words;
	if (setting->writing != IN_WORDS) words = trimmed(kept(text, 0));
	if (setting->writing == WITH_COMMENT && !is_option) words = unquoted(where, setting->key, text);
	if (setting->is_other_value == is_any_rule || setting->is_other_value == is_peg)
		as_moves(words);
	return setting->is_other_value && setting->is_other_value(words) ? words : NULL;
}

/* `given` has the values that this file has had so far. Requirements add up. */
static void read_line(const char *where, const char *line, const char *given[KEYS], Rules *rules) {
	const char *rest = line;
	char end = '\0';
	const char *key = take_words(&rest, "=:", &end);
	if (!*key && end != '=' && end != ':') return;
	if (end != '=' && end != ':') die("checker.line\t%s\t%.40s", where, line);
	key += strspn(key, "-");
	const Setting *setting = keys;
	while (setting < keys + KEYS && !is(setting->key, key)) setting++;
	if (setting == keys + KEYS) die("checker.key\t%s\t%.40s", where, key);
	if (is(key, "landing") && !*rest) return;

	const char *value = value_of(where, setting, rest, given == NULL);
	const char **const place = (const char **)((char *)rules + setting->place);
	if (!value)
		die("checker.value%s\t%s\t%.40s\t%s", is(key, "require") ? ".require" : "", where,
			rest + strspn(rest, " "), key);
	if (is(key, "require")) {
		const size_t room = strlen(*place) + strlen(value) + 2;
		char *const both = kept("", room);
		snprintf(both, room, "%s,%s", *place, value);
		value = both;
	} else if (given && given[setting - keys] && !is(given[setting - keys], value)) {
		die("checker.twice\t%s\t%s", where, key);
	}
	if (given) given[setting - keys] = value;
	*place = value;
}

/* ---- The file ---- */

/* A judge's checking program may have the same name. */
static int is_program(const Text *text) {
	static const char *const starts[] = {"#!/",         "#! /",       "#include <", "#include<",
										 "#include \"", "#include\"", "MZ",         "\177ELF",
										 "\xCF\xFA",    "\xCA\xFE"};
	for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
		if (starts_with(text->bytes, starts[i])) return 1;
	return 0;
}

int read_rules(const char *path, Rules *rules) {
	const char *given[KEYS] = {NULL};
	Text text = read_bytes(path);
	const int is_text_file = !is_program(&text);
	int count = is_text_file ? 0 : -1;
	if (text.length == 0) die("checker.empty\t%s", path);
	if (is_text_file) text = as_saved_text(as_utf8(without_utf16(text)), path);
	for (size_t at = 0, number = 1; is_text_file && at < text.length; number++) {
		char where[1000];
		const size_t end = line_end(&text, at);
		text.bytes[end] = '\0';
		snprintf(where, sizeof where, "%.900s:%zu", path, number);
		if (strlen(text.bytes + at) < end - at)
			die("checker.line\t%s\t%.40s", where, text.bytes + at);
		read_line(where, text.bytes + at, given, rules);
		at = end + 1;
	}
	for (size_t i = 0; i < KEYS; i++) count += given[i] != NULL;
	free(text.bytes);
	return count;
}

void read_option(const char *line, Rules *rules) {
	char option[32];
	snprintf(option, sizeof option, "--%.*s", (int)strcspn(line, "="), line);
	read_line(option, line, NULL, rules);
}

int goal_of(const Rules *rules, int pegs) {
	const char *const goal = rules->goal;
	if (!*goal || is(goal, "any")) return 0;
	if (is(goal, "last")) return pegs - 1;
	const int place = is_digit(*goal) ? *goal - '1' : *goal - 'A';
	if (!is_peg(goal) || place < 1 || place >= pegs)
		die("exercise.goal\t%.40s\t%c", goal, 'A' + pegs - 1);
	return place;
}
