#include "helper.h"

static const char *work;
static Text records; /* each line ends in a zero */

const char *in_work(const char *name) {
	static char paths[4][4096];
	static int turn = 0;
	turn = (turn + 1) % 4;
	snprintf(paths[turn], sizeof paths[turn], "%s/%s", work, name);
	return paths[turn];
}

static void read_record(const char *name) {
	FILE *const file = fopen(in_work(name), "rb");
	if (!file) return;
	for (int byte = getc(file); byte != EOF; byte = getc(file)) {
		if (records.length % 4096 == 0)
			records.bytes = resized(records.bytes, records.length + 4096 + 1);
		records.bytes[records.length++] = (char)(byte == '\n' ? 0 : byte);
		records.bytes[records.length] = '\0';
	}
	fclose(file);
}

const char *next_value(const char *key, const char *value) {
	const size_t length = strlen(key);
	for (size_t at = value ? (size_t)(value - records.bytes) + strlen(value) + 1 : 0;
		 at < records.length; at += strlen(records.bytes + at) + 1)
		if (!strncmp(records.bytes + at, key, length) && records.bytes[at + length] == '=')
			return records.bytes + at + length + 1;
	return NULL;
}

const char *value_of(const char *key) {
	const char *last = "";
	for (const char *value = next_value(key, NULL); value; value = next_value(key, value))
		last = value;
	return last;
}

uint64_t number_of(const char *key) {
	return strtoull(value_of(key), NULL, 10);
}

int has_value(const char *key, const char *value) {
	return strcmp(value_of(key), value) == 0;
}

const char *find_sign(const Text *text, const char *kind) {
	static char cause[64];
	char sign[128];
	int length = 0;
	for (const char *at = value_of("signs");
		 sscanf(at, " %63[^|]%127[^\t]%n", cause, sign, &length) == 2; at += length)
		if (!strncmp(cause, kind, strlen(kind)) && strstr(text->bytes, sign + 1)) return cause;
	return NULL;
}

void say_line(const char *key, const Text *text, size_t at, const char *past_end) {
	const int is_past = at >= text->length && past_end;
	printf("say=%s\t%s\t", key, is_past ? past_end : "quoted");
	if (!is_past) show_line(text, at);
	putchar('\n');
}

void say_excerpt(const char *heading, const Text *text, size_t first, size_t last) {
	const size_t lines = text->length > 0 ? line_number(text, text->length - 1) : 0;
	printf("say=%s\n%s", heading, lines == 0 ? "say=excerpt.empty\n" : "");
	for (size_t line = 1, at = 0; line <= lines; line++, at = line_end(text, at) + 1) {
		if (line <= first || line + last > lines) {
			fputs("say=excerpt.line\t", stdout);
			const size_t indent = strspn(text->bytes + at, "\t");
			printf("%*s", (int)(indent < 20 ? 4 * indent : 80), "");
			show_bytes(text->bytes + at + indent, line_end(text, at) - at - indent, 200);
			putchar('\n');
		} else if (line == first + 1) {
			printf("say=excerpt.more\t%zu\n", lines);
		}
	}
}

static void read_records(void) {
	fflush(stdout);
	records.length = 0;
	read_record("settings");
	read_record("result");
}

/* Most cases need just these two stages, and one process for both is quicker. */
static int run_and_check(char **arguments) {
	const int status = run_stage(arguments);
	read_records();
	return status != 0 ? status : check_stage(arguments);
}

int main(int argc, char **argv) {
	static const struct {
		const char *name;
		int (*work)(char **arguments);
		int arguments; /* at the least */
	} stages[] = {{"resave", resave_stage, 2},     {"run", run_stage, 3},
				  {"run+check", run_and_check, 3}, {"check", check_stage, 2},
				  {"digest", digest_stage, 1},     {"explain", explain_stage, 2}};
	for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
		if (argc < 3 + stages[i].arguments || strcmp(argv[1], stages[i].name) != 0) continue;
		work = argv[2];
		read_records();
		const int status = stages[i].work(argv + 3);
		return fflush(stdout) == 0 ? status : 2;
	}
	die("usage: helper STAGE WORK ARGUMENT...");
}
