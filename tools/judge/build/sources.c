#define _XOPEN_SOURCE 700
#include "sources.h"

#include <dirent.h>
#include <sys/stat.h>

#include "../../lib/files.h"

/* ---- A source's code ---- */

/* Where the string that starts at `at` ends. One that is not closed ends with its line. */
static const char *string_end(const char *at) {
	const char quote = *at++;
	while (*at && *at != quote && *at != '\n') at += 1 + (*at == '\\' && at[1]);
	return at + (*at == quote);
}

static const char *after(const char *at, const char *closer) {
	const char *const found = strstr(at, closer);
	return found ? found + strlen(closer) : at + strlen(at);
}

/* Where the comment that starts at `at` ends; `at`, if none does. */
static const char *comment_end(const char *at, const char *sign) {
	if (is(sign, "{") && *at == '{') return after(at, "}");
	if (is(sign, "//") && starts_with(at, "/*")) return after(at + 2, "*/");
	const int is_line = is(sign, "#") ? *at == '#' : starts_with(at, "//");
	return is_line ? at + strcspn(at, "\n") : at;
}

Text read_code(const char *path, int language) {
	const char *const sign = comment_sign_of(language);
	Text text = without_utf16(read_bytes(path));
	size_t kept = 0;
	const char *at = text.bytes + (starts_with(text.bytes, BYTE_ORDER_MARK) ? 3 : 0);
	while (*at) {
		const char *end = comment_end(at, sign);
		if (end > at) {
			text.bytes[kept++] = ' ';
		} else {
			end = *at == '"' || *at == '\'' ? string_end(at) : at + 1;
			memmove(text.bytes + kept, at, (size_t)(end - at));
			kept += (size_t)(end - at);
		}
		at = end;
	}
	text.bytes[kept] = '\0';
	return (Text){text.bytes, kept};
}

static int is_in_word(char byte) {
	return is_letter(byte) || is_digit(byte) || byte == '_' || (byte & 0x80);
}

/* The next word from `at` on; empty at the end. */
static Name word_from(const char *at) {
	while (*at && !is_in_word(*at)) at++;
	Name word = {at, 0};
	while (is_in_word(at[word.length])) word.length++;
	return word;
}

/* Visual C++ calls it _tmain. */
static int has_function(const Text *code, Name name) {
	for (Name word = word_from(code->bytes); word.length > 0;
		 word = word_from(word.text + word.length)) {
		const size_t prefix = starts_with(word.text, "_tmain") ? 2 : 0;
		const char next = word.text[word.length + strspn(word.text + word.length, " \t\r\n")];
		if (same_name((Name){word.text + prefix, word.length - prefix}, name) &&
			(next == '(' || *settings.function))
			return 1;
	}
	return 0;
}

/* ---- The files ---- */

static int is_test(const Source *source, const char *inner_path) {
	const int is_script = source->language >= 0 && start_of(source->language).length == 0;
	if (holds_any(source->code.bytes, "org.junit|org.testng|gtest/")) return 1;
	return is_script &&
		   holds_any(inner_path, "/test_|_test.|.test.|/test/|/tests/|/conftest.|/setup.py");
}

static void add_source(Sources *sources, const char *path, size_t top_length, time_t changed) {
	Source source = {.path = strdup(path), .language = language_of(path), .changed = changed};
	if (!source.path) die("machine.memory");
	source.stem.text = strrchr(source.path, '/') + 1;
	source.stem.length = (size_t)(strrchr(source.path, '.') - source.stem.text);
	source.code = read_code(path, source.language);
	source.is_test = is_test(&source, path + top_length);
	sources->all = resized(sources->all, (sources->count + 1) * sizeof source);
	sources->all[sources->count++] = source;
}

static void add_folder(Sources *sources, const char *path, size_t top_length, int depth) {
	DIR *const folder = opendir(path);
	if (!folder) return;
	for (const struct dirent *entry = readdir(folder); entry && sources->count < MOST_FILES;
		 entry = readdir(folder)) {
		char inner[PATH_ROOM];
		struct stat facts;
		snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name);
		if (is_litter(entry->d_name) || strchr(inner, '\n') || stat(inner, &facts) != 0) continue;
		if (S_ISDIR(facts.st_mode) && depth > 0) add_folder(sources, inner, top_length, depth - 1);
		if (S_ISREG(facts.st_mode) && (facts.st_mode & S_IRUSR) &&
			language_of(entry->d_name) != NO_SOURCE)
			add_source(sources, inner, top_length, facts.st_mtime);
	}
	closedir(folder);
}

static int compare_names(Name a, Name b) {
	const int order = memcmp(a.text, b.text, a.length < b.length ? a.length : b.length);
	return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

static int by_stem(const void *a, const void *b) {
	const Source *const first = a, *const second = b;
	const int order = compare_names(first->stem, second->stem);
	return order != 0 ? order : strcmp(first->path, second->path);
}

/* ---- Which file names which ---- */

/* The first source whose stem is not less than the word. */
static size_t first_from(const Sources *sources, Name word) {
	size_t low = 0, high = sources->count;
	while (low < high) {
		const size_t middle = (low + high) / 2;
		if (compare_names(sources->all[middle].stem, word) < 0) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return low;
}

static void mark_word(Sources *sources, const Source *user, Name word, int language) {
	for (size_t i = first_from(sources, word);
		 i < sources->count && same_name(sources->all[i].stem, word); i++) {
		Source *const named = &sources->all[i];
		const int is_of_use = named->language == language || named->language == HEADER;
		if (named != user && is_of_use && !named->is_test && !named->is_named) named->is_named = 1;
	}
}

/* A script names another file only in a line that imports. */
static void mark_named(Sources *sources, const Source *user, int language) {
	const int is_script = start_of(language).length == 0;
	for (size_t at = 0; at < user->code.length; at = line_end(&user->code, at) + 1) {
		char *const line = user->code.bytes + at, *const end = line + strcspn(line, "\n");
		const char last = *end;
		*end = '\0';
		if (!is_script || holds_any(line, "import|require|uses"))
			for (Name word = word_from(line); word.length > 0;
				 word = word_from(word.text + word.length))
				mark_word(sources, user, word, language);
		*end = last;
	}
}

void follow_names(Sources *sources, const Source *program) {
	enum { NAMED = 1, FOLLOWED = 2 };
	const int is_script = start_of(program->language).length == 0;
	for (size_t i = 0; i < sources->count; i++) sources->all[i].is_named = 0;
	mark_named(sources, program, program->language);
	for (int grew = 1; grew;) {
		grew = 0;
		for (Source *source = sources->all; source < sources->all + sources->count; source++) {
			if (source->is_named != NAMED) continue;
			source->is_named = FOLLOWED;
			grew = 1;
			if (is_script || !source->is_program) mark_named(sources, source, program->language);
		}
	}
}

/* A script is a program unless another one imports it. */
static void find_programs(Sources *sources) {
	Source *const end = sources->all + sources->count;
	for (const Source *source = sources->all; source < end; source++)
		if (source->language >= 0 && !source->is_test && start_of(source->language).length == 0)
			mark_named(sources, source, source->language);
	for (Source *source = sources->all; source < end; source++) {
		if (source->language < 0 || source->is_test) continue;
		Name start = start_of(source->language);
		if (*settings.function) start = (Name){settings.function, strlen(settings.function)};
		source->is_program = start.length > 0 ? has_function(&source->code, start)
											  : !source->is_named && *source->stem.text != '_';
	}
}

Sources find_sources(const char *folder, int depth) {
	Sources sources = {NULL, 0};
	add_folder(&sources, folder, strlen(folder), depth);
	if (sources.count == 0) return sources;
	qsort(sources.all, sources.count, sizeof(Source), by_stem);
	find_programs(&sources);
	return sources;
}

void free_sources(Sources *sources) {
	for (size_t i = 0; i < sources->count; i++) {
		free(sources->all[i].path);
		free(sources->all[i].code.bytes);
	}
	free(sources->all);
}
