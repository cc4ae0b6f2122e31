#include "dialogue.h"

#include "../../lib/quotes.h"

static void copy_checked(const char *key, const char *text, const char *fields,
						 char copy[DIALOGUE_ROOM]) {
	/* There has to be room for an end of the input. */
	if (strlen(text) + sizeof "\\n%z" > DIALOGUE_ROOM) die("dialogue.long\t%s", key);
	for (const char *at = text; *at; at++) {
		if (*at != '%' && *at != '\\') continue;
		if (!at[1] || !strchr(*at == '%' ? fields : "n\\", at[1]))
			die("dialogue.sign\t%s\t%.*s", key, 1 + (int)character_length(at + 1, strlen(at + 1)),
				at);
		at++;
	}
	snprintf(copy, DIALOGUE_ROOM, "%s", text);
}

Dialogue dialogue_of(const char *input, const char *arguments) {
	Dialogue dialogue;
	char split[DIALOGUE_ROOM], *words[DIALOGUE_ROOM];
	copy_checked("input", input, "npez%", dialogue.input);
	copy_checked("arguments", arguments, "np%", dialogue.arguments);
	memcpy(split, dialogue.arguments, sizeof split);
	if (split_words(split, words) < 0) die("checker.quote\t%s", "--arguments");
	return dialogue;
}

int read_dialogues(Dialogue all[MOST_DIALOGUES]) {
	const Text list = read_text(settings.dialogues);
	int count = 0;
	for (char *row = strtok(list.bytes, "\n"); row && count < MOST_DIALOGUES;
		 row = strtok(NULL, "\n")) {
		if (starts_with(row, "input=")) all[count++] = dialogue_of(strchr(row, '=') + 1, "");
		if (starts_with(row, "arguments=")) all[count++] = dialogue_of("", strchr(row, '=') + 1);
	}
	free(list.bytes);
	return count;
}

int has_field(const char *text, char letter) {
	for (const char *at = strchr(text, '%'); at; at = strchr(at + 2, '%'))
		if (at[1] == letter) return 1;
	return 0;
}

void fill_in(const char *text, int disks, int pegs, char filled[FILLED_ROOM]) {
	for (; *text; text++) {
		if (*text == '%' && (text[1] == 'n' || text[1] == 'p')) {
			filled += snprintf(filled, 5, "%d", *++text == 'n' ? disks : pegs);
			continue;
		}
		if (*text == '%') *filled++ = *text++;
		*filled++ = *text;
	}
	*filled = '\0';
}

void write_typed(const char *filled, FILE *file) {
	enum { PRESSES = 4000 }; /* a few for each move of eight disks */
	char last = '\n';
	for (const char *at = filled; *at && !starts_with(at, "%z"); at++) {
		const int times = starts_with(at, "%e") ? PRESSES : 1;
		const int is_break = times > 1 || starts_with(at, "\\n");
		if (*at == '%' || *at == '\\') at++;
		last = *at;
		if (is_break) last = '\n';
		for (int i = 0; i < times; i++) fputc(last, file);
	}
	if (last != '\n') fputc('\n', file);
}
