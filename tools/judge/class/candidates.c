/* Which of a student's programs is judged. That is a guess, so the others are listed too. */
#define _XOPEN_SOURCE 700
#include <errno.h>

#include "class.h"

typedef struct {
	char name[32]; /* of its folder */
	char *folder;
	Sources sources;
} Attempt;

/* The attempts that have sources; the latest first, if they are `ordered`. */
typedef struct {
	Attempt *all;
	size_t count;
	int are_ordered;
} Attempts;

/* Among several programs, these count in their order; then the later change; then the name. */
enum { IS_SOURCE = 16, IS_NO_TEST = 8, IS_PROGRAM = 4, IS_ABOUT_HANOI = 2, IS_CURRENT = 1 };

static const char *name_of(const Attempt *attempt, const Source *source) {
	return source->path + strlen(attempt->folder) + 1;
}

static int rank_of(const Attempt *attempt, const Source *source) {
	const char *const path = name_of(attempt, source) - 1;
	const char *const words = "hano|hanno|汉诺|tower|move|disk|盘";
	int rank = source->language >= 0 ? IS_SOURCE : 0;
	if (!source->is_test) rank += IS_NO_TEST;
	if (source->is_program) rank += IS_PROGRAM;
	if (holds_any(path, words) || holds_any(source->code.bytes, words)) rank += IS_ABOUT_HANOI;
	if (!holds_any(path, "/test/|/tests/|/old|_old|-old|.old|bak|backup|旧")) rank += IS_CURRENT;
	return rank;
}

/* Returns NULL; or a message that says why the student cannot be judged. */
static const char *collect_attempts(const Student *student, const char *folder,
									Attempts *attempts) {
	static char fault[PATH_ROOM];
	snprintf(fault, sizeof fault, "student.none");
	attempts->all = resized(NULL, student->item_count * sizeof(Attempt));
	attempts->are_ordered = 1;
	for (size_t i = 0; i < student->item_count; i++) {
		const char *const date = student->items[i].attempt;
		Attempt *const attempt = &attempts->all[attempts->count];
		int is_broken = 0;
		if (i > 0 && is(date, student->items[i - 1].attempt)) continue;
		if (*date == UNKNOWN_DATE) attempts->are_ordered = 0;
		snprintf(attempt->name, sizeof attempt->name, "attempt-%zu", i);
		attempt->folder = joined(folder, attempt->name);
		const char *const own = collect(student, date, attempt->folder, &is_broken);
		if (own && (is_broken || is(fault, "student.none")))
			snprintf(fault, sizeof fault, "%s", own);
		attempt->sources = own ? (Sources){NULL, 0} : find_sources(attempt->folder, PATH_ROOM);
		if (attempt->sources.count == 0) free(attempt->folder);
		if (is_broken && (attempts->count == 0 || !attempts->are_ordered)) return fault;
		attempts->count += attempt->sources.count > 0;
	}
	return attempts->count > 0 ? NULL : fault;
}

/* Sets `chosen` to the attempt that has it. */
static const Source *likeliest_program(const Attempts *attempts, Attempt **chosen) {
	const Source *best = attempts->all[0].sources.all;
	int best_rank = 0;
	*chosen = attempts->all;
	for (size_t i = 0; i < (attempts->are_ordered ? 1 : attempts->count); i++) {
		Attempt *const attempt = &attempts->all[i];
		for (size_t k = 0; k < attempt->sources.count; k++) {
			const Source *const source = &attempt->sources.all[k];
			const int rank = rank_of(attempt, source);
			if (rank < best_rank || (rank == best_rank && source->changed < best->changed))
				continue;
			best = source;
			best_rank = rank;
			*chosen = attempt;
		}
	}
	return best;
}

/* Returns how many programs there were to choose from. */
static size_t print_candidates(const Attempts *attempts, const Attempt *chosen,
							   const Source *program) {
	size_t choices = 0;
	for (const Attempt *attempt = attempts->all; attempt < attempts->all + attempts->count;
		 attempt++) {
		for (size_t k = 0; k < attempt->sources.count; k++) {
			const Source *const source = &attempt->sources.all[k];
			choices += source->is_program && (attempt == chosen || !attempts->are_ordered);
			if (source == program || !source->is_program) continue;
			printf("candidate=%s\t%s\t%s\n", attempt == chosen ? "box/files" : attempt->name,
				   name_of(attempt, source),
				   rank_of(attempt, source) & IS_ABOUT_HANOI ? "hanoi" : "");
		}
	}
	return choices;
}

/* A teacher's grade belongs to this student, with just these sources. */
static void print_fingerprint(const Student *student, const Attempts *attempts) {
	char digest[DIGEST_ROOM] = "";
	extend_digest(digest, student->key, strlen(student->key));
	for (const Attempt *attempt = attempts->all; attempt < attempts->all + attempts->count;
		 attempt++) {
		for (size_t k = 0; k < attempt->sources.count; k++) {
			const char *const name = name_of(attempt, &attempt->sources.all[k]);
			const Text text = read_bytes(attempt->sources.all[k].path);
			extend_digest(digest, name, strlen(name));
			extend_digest(digest, text.bytes, text.length);
			free(text.bytes);
		}
	}
	printf("fingerprint=%s\n", digest);
}

/* White space counts only inside strings. */
static void write_squeezed(FILE *whole, const Text *code) {
	int is_in_string = 0;
	for (const char *at = code->bytes; *at; at++) {
		if (*at == '"' || *at == '\n') is_in_string = *at == '"' && !is_in_string;
		if (is_in_string || !is_blank(*at)) fputc(*at, whole);
	}
}

static void digest_program(Sources *sources, const Source *program, char digest[DIGEST_ROOM]) {
	Text text = {NULL, 0};
	FILE *const whole = open_memstream(&text.bytes, &text.length);
	if (!whole) die("machine.memory");
	follow_names(sources, program);
	write_squeezed(whole, &program->code);
	for (const Source *source = sources->all; source < sources->all + sources->count; source++)
		if (source != program && source->is_named) write_squeezed(whole, &source->code);
	if (fclose(whole) != 0) die("machine.memory");
	write_digest(text, digest);
	free(text.bytes);
}

/* The row names the file wherever there was a choice. */
static void print_choice(const Student *student, const char *folder, const Attempts *attempts,
						 char digest[DIGEST_ROOM]) {
	Attempt *chosen = NULL;
	const Source *const program = likeliest_program(attempts, &chosen);
	const char *const name = name_of(chosen, program);
	const size_t choices = print_candidates(attempts, chosen, program);
	const int has_several =
		!is(student->items[0].attempt, student->items[student->item_count - 1].attempt);
	char *const files = joined(folder, "box/files");
	printf("program=%s\n", name);
	if (choices > 1) printf("remark=class.chosen\t%s\t%zu\n", name, choices);
	if (has_several && attempts->are_ordered) printf("remark=class.attempt\t%s\n", name);
	digest_program(&chosen->sources, program, digest);
	if (rename(chosen->folder, files) != 0) die("file.write\t%s\t%s", files, strerror(errno));
	free(files);
}

void choose_program(const Student *student, const char *folder, char digest[DIGEST_ROOM]) {
	Attempts attempts = {NULL, 0, 0};
	const char *const fault = collect_attempts(student, folder, &attempts);
	print_fingerprint(student, &attempts);
	if (fault) printf("fault=%s\n", fault);
	if (!fault) print_choice(student, folder, &attempts, digest);
	for (size_t i = 0; i < attempts.count; i++) {
		free_sources(&attempts.all[i].sources);
		free(attempts.all[i].folder);
	}
	free(attempts.all);
}
