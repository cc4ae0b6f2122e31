/* Causes that the compiler, the runtime or the source shows. What to look for is the language's. */
#include "explain.h"

int source_has(const Evidence *evidence, const char *kind) {
	char name[40];
	snprintf(name, sizeof name, "source.%s", kind);
	return evidence->source.length > 0 && find_sign(&evidence->source, name) != NULL;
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
		} else if (!quote && !strncmp(at, "\xEF\xBC", 2) && at[2] &&
				   strchr("\x88\x89\x8C\x9A\x9B", at[2])) {
			return blame("wide\t%.3s\t%c", at, (unsigned char)at[2] - 0x60);
		}
	}
	return 0;
}

void blame_build(const Evidence *evidence) {
	static const char *const causes[][2] = {{"python2", "python2"},
											{"windows", "windows"},
											{"void", "void"},
											{"main", "uncalled.main"}};
	if (blame_wide_sign(&evidence->errors)) return;
	for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
		if (find_sign(&evidence->errors, causes[i][0]) && blame("%s", causes[i][1])) return;
}

/* From the report of one more run, with checks: its first place in the user's own file. */
static int blame_place(const Text *report) {
	const char *const file = value_of("file"), *const kind = find_sign(report, "crash.");
	for (const char *at = strstr(report->bytes, file); at && kind; at = strstr(at + 1, file)) {
		const char *const place = at + strlen(file);
		if (*place == ':' && is_digit(place[1]) && (at == report->bytes || strchr("/ \n", at[-1])))
			return blame("crash\t%s:%ld\t%s", file, strtol(place + 1, NULL, 10), kind);
	}
	return 0;
}

/* A stack that runs out where no number of the input is large has met a recursion with no end. */
int blame_crash(const Evidence *evidence) {
	const Text report = *value_of("diagnosed") ? read_text(in_work("diagnosis")) : evidence->errors;
	const int crashed = has_value("verdict", "RE");
	int is_small = evidence->input.length < 200 && !*value_of("fixed");
	for (size_t at = 0; at < evidence->input.length && is_small;)
		is_small = next_word(&evidence->input, &at).length <= 2;
	if (find_sign(&report, "stack") && (is_small || crashed || *value_of("fixed")))
		return blame(is_small ? "recursion.endless" : "recursion.deep");
	if (crashed && find_sign(&report, "main")) return blame("uncalled.main");
	if (crashed && find_sign(&report, "python2")) return blame("python2");
	return *value_of("signal") && *value_of("diagnosed") && blame_place(&report);
}

/* The runner sees whether stdin was read, unless the program opens it anew or maps it. */
int reads_input(const Evidence *evidence) {
	const char *const source = evidence->source.bytes;
	return *value_of("read") || strstr(source, "/dev/") || strstr(source, "/proc/") ||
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

int blame_input(const Evidence *evidence) {
	if (evidence->source.length == 0 || count_lines(&evidence->input, 0) == 0 ||
		reads_input(evidence))
		return 0;
	const Name file = find_input_file(&evidence->source);
	if (file.length > 0) return blame_text("input.file", file.text, file.length);
	return has_value("verdict", "WA") && !*value_of("course") && blame("input.ignored");
}
