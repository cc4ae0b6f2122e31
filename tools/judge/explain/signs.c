/* Causes that the compiler, the runtime or the source shows. What to look for is the language's. */
#define _XOPEN_SOURCE 700
#include "explain.h"

Text with_own_name(Text messages) {
	const char *const slash = strrchr(settings.source, '/');
	if (!slash || !*settings.file) return messages;
	Text renamed = {NULL, 0};
	FILE *const stream = open_memstream(&renamed.bytes, &renamed.length);
	if (!stream) die("machine.memory");
	for (size_t at = 0; at < messages.length;) {
		const char *const here = messages.bytes + at;
		const int starts_name = at == 0 || strchr(" \"'\n(", here[-1]);
		const char *const copy = *here == '/' ? settings.source : slash + 1;
		const int is_copy = (starts_name || *here == '/') && starts_with(here, copy) &&
							!is_letter(here[strlen(copy)]);
		if (is_copy) fputs(settings.file, stream);
		if (!is_copy) fputc(*here, stream);
		at += is_copy ? strlen(copy) : 1;
	}
	if (fclose(stream) != 0) die("machine.memory");
	free(messages.bytes);
	return renamed;
}

/* Compilers show the line that they refuse. A wide sign or a no-break space counts there outside
 * strings and comments. */
static int blame_wide_sign(const Text *errors) {
	char quote = 0;
	for (const char *at = errors->bytes; *at; at++) {
		const int is_comment = *at == '#' || !strncmp(at, "//", 2) || !strncmp(at, "/*", 2);
		if (*at == '\n' || (*at == quote && at[-1] != '\\')) {
			quote = 0;
		} else if (!quote && (is_comment || *at == '"' || *at == '\'')) {
			quote = (char)(is_comment ? '\n' : *at);
		} else if (!quote && (!strncmp(at, "\xC2\xA0", 2) || !strncmp(at, "<U+00A0>", 8))) {
			return blame("pasted");
		} else if (!quote && (starts_with(at, "“") || starts_with(at, "”"))) {
			return blame("wide.quote\t%.3s", at);
		} else if (!quote && !strncmp(at, "\xEF\xBC", 2) && at[2] &&
				   strchr("\x88\x89\x8C\x9A\x9B", at[2])) {
			return blame("wide\t%.3s\t%c", at, (unsigned char)at[2] - 0x60);
		}
	}
	return 0;
}

/* In Big5, GBK and Shift-JIS a character may end in the byte of a backslash. */
static int has_half_backslash(const Text *source) {
	if (is_utf8(source)) return 0;
	for (size_t at = 0; at + 1 < source->length; at++)
		if ((source->bytes[at] & 0x80) && source->bytes[++at] == '\\') return 1;
	return 0;
}

void blame_build(const Evidence *evidence) {
	const char *const cause = find_sign(&evidence->errors, "why.");
	if (blame_wide_sign(&evidence->errors)) return;
	if (cause) {
		blame("%s", cause + strlen("why."));
	} else if (is(settings.defines, "no") && find_sign(&evidence->errors, "header") &&
			   strstr(evidence->source.bytes, "ONLINE_JUDGE")) {
		blame("header.private\t%s", settings.site_name);
	} else if (has_half_backslash(&evidence->source)) {
		blame("backslash");
	} else if (!*settings.function && source_has(evidence, "start") == 0 &&
			   strstr(settings.signs, "source.start|") && count_lines(&evidence->source, 0) > 0) {
		blame("uncalled.main");
	}
}

/* The first line of the compiler's that is a warning with such a sign; or an empty one. */
static Name find_warning(const Evidence *evidence, const char *kind) {
	const Text *const warnings = &evidence->warnings;
	const char *const place = place_of_sign(warnings, kind);
	if (!place) return (Name){"", 0};
	const size_t start = line_start(warnings, (size_t)(place - warnings->bytes));
	return (Name){warnings->bytes + start, line_end(warnings, start) - start};
}

static const char *shown_warning(Name line) {
	enum { LONGEST = 300 };
	static char shown[4 * LONGEST + 16];
	escape_bytes(line.text, line.length, LONGEST, shown);
	return shown;
}

/* What main returns has no part in the output. The compiler names the function a line earlier. */
static int is_about_exit(const Evidence *evidence, Name line) {
	const Text *const warnings = &evidence->warnings;
	if (line.text != find_warning(evidence, "warning.return").text) return 0;
	const size_t at = (size_t)(line.text - warnings->bytes);
	const char *const name = strstr(warnings->bytes + line_start(warnings, at - (at > 0)), "main");
	return name && name < line.text && name[strlen("main")] != '.';
}

void say_warning(const Evidence *evidence) {
	const Name line = find_warning(evidence, "warning");
	if (line.length > 0 && !is_about_exit(evidence, line))
		printf("say=warning\t%s\n", shown_warning(line));
}

/* glibc takes the 64 of %I64d for a width, and other libraries print the letters. */
int blame_windows_format(const Evidence *evidence) {
	static const char *const traces[] = {"                                        ", "I64"};
	if (!source_has(evidence, "windows-format") || is(settings.system, "windows")) return 0;
	for (size_t i = 0; i < sizeof traces / sizeof *traces; i++)
		if (strstr(evidence->got.bytes, traces[i]) && !strstr(evidence->expected.bytes, traces[i]))
			return blame("windows-format");
	return 0;
}

/* A missing & ends a program before it has printed an answer; a broken format spoils the output. */
int blame_warning(const Evidence *evidence) {
	const Name pointer = find_warning(evidence, "warning.pointer");
	const Name format = find_warning(evidence, "warning.format");
	if (pointer.length > 0 && evidence->passed == 0)
		return blame("ampersand\t%s", shown_warning(pointer));
	return format.length > 0 && is(result.verdict, "WA") && evidence->passed == 0 &&
		   !*settings.course && blame("format\t%s", shown_warning(format));
}

/* A table is indexed, or is a map or a cache. A program with none, on a problem that needs one, is
 * working the same answers out again. */
static int has_no_table(const Evidence *evidence) {
	const char *at = strchr(evidence->source.bytes, '[');
	while (at && (at[1] == ']' || is_digit(at[1]))) at = strchr(at + 1, '[');
	return evidence->source.length > 0 && !at && !source_has(evidence, "table");
}

int blame_slowness(const Evidence *evidence) {
	if (!is(result.verdict, "TLE") || *result.asleep) return 0;
	if (evidence->got.length < 100 && count_lines(&evidence->expected, 0) > 10000 &&
		source_has(evidence, "joins") && !source_has(evidence, "builder"))
		return blame("joins");
	return *settings.table && evidence->got.length < evidence->expected.length &&
		   has_no_table(evidence) && blame("table");
}

/* From the report of one more run, with checks: its first place in the user's own file. */
static int blame_place(const Text *report) {
	const char *const file = settings.file, *const kind = find_sign(report, "crash.");
	for (const char *at = strstr(report->bytes, file); at && kind; at = strstr(at + 1, file)) {
		const char *const place = at + strlen(file);
		if (*place == ':' && is_digit(place[1]) && (at == report->bytes || strchr("/ \n", at[-1])))
			return blame("crash\t%s:%ld\t%s", file, strtol(place + 1, NULL, 10), kind);
	}
	return 0;
}

/* The input has ended before the answers have, and the source makes a reader twice, or makes one
 * for a single read. The first has taken all the input into its buffer. */
static int has_several_readers(const Evidence *evidence) {
	const Text *const source = &evidence->source;
	const char *const first = place_of_sign(source, "source.reader");
	if (!first || count_lines(&evidence->got, 0) >= count_lines(&evidence->expected, 0)) return 0;
	const size_t after = (size_t)(first - source->bytes) + 1;
	const Text rest = {source->bytes + after, source->length - after};
	return place_of_sign(&rest, "source.reader") || source_has(evidence, "single-read");
}

/* A stack that runs out where no number of the input is large has met a recursion with no end. */
int blame_crash(const Evidence *evidence) {
	const Text report = *result.diagnosed ? read_text(in_work("diagnosis")) : evidence->errors;
	const int crashed = is(result.verdict, "RE");
	int is_small = evidence->input.length < 200;
	for (size_t at = 0; at < evidence->input.length && is_small;)
		is_small = next_word(&evidence->input, &at).length <= 2;
	if (find_sign(&report, "stack") && (is_small || crashed))
		return blame(is_small ? "recursion.endless" : "recursion.deep");
	if (crashed && find_sign(&report, "why.uncalled") && source_has(evidence, "newer"))
		return blame("newer");
	if (crashed && find_sign(&report, "why."))
		return blame("%s", find_sign(&report, "why.") + strlen("why."));
	if (crashed && find_sign(&report, "input") && has_several_readers(evidence))
		return blame("scanner");
	return *result.signal && *result.diagnosed && blame_place(&report);
}

/* The runner sees whether stdin was read, unless the program opens it anew or maps it. */
int reads_input(const Evidence *evidence) {
	const char *const source = evidence->source.bytes;
	return *result.read || strstr(source, "/dev/") || strstr(source, "/proc/") ||
		   strstr(source, "mmap");
}

/* The first string in the source that is named like a file of input. */
static Name find_input_file(const Text *source) {
	for (const char *dot = strchr(source->bytes, '.'); dot; dot = strchr(dot + 1, '.')) {
		const char *start = dot, *const end = dot + 1 + strspn(dot + 1, "intxda");
		while (start > source->bytes &&
			   (is_letter(start[-1]) || is_digit(start[-1]) || strchr("_-/", start[-1])))
			start--;
		if (start == source->bytes || (*end != '"' && *end != '\'') || start[-1] != *end) continue;
		const Name name = {start, (size_t)(end - start)};
		if (end - dot == 3 ? !strncmp(dot, ".in", 3) : end - dot == 4 && !strncmp(start, "in", 2))
			return name;
	}
	return (Name){NULL, 0};
}

/* A problem with no input, whose answer the program is far from. */
static int blame_reading(const Evidence *evidence) {
	return !*settings.own_cases && !*settings.course && *settings.site_name &&
		   count_lines(&evidence->got, 0) != count_lines(&evidence->expected, 0) &&
		   !strstr(evidence->got.bytes, evidence->expected.bytes) &&
		   source_has(evidence, "reads") && blame("input.none");
}

int blame_input(const Evidence *evidence) {
	if (count_lines(&evidence->input, 0) == 0) return blame_reading(evidence);
	if (evidence->source.length == 0 || reads_input(evidence)) return 0;
	const Name file = find_input_file(&evidence->source);
	if (file.length > 0) return blame_text("input.file", file.text, file.length);
	return is(result.verdict, "WA") && !*settings.course && blame("input.ignored");
}
