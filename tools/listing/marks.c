#include "marks.h"

#include "words.h"

static void start_line(Marks *marks) {
	const Tokens *const tokens = marks->tokens;
	const long end = break_after(tokens, marks->index);
	marks->has_words = 0;
	for (long index = marks->index; index < end; index++)
		marks->has_words |= is_kind(tokens, index, WORD);
	marks->bars = marks->fields = marks->column = 0;
	marks->column_at = tokens->all[marks->index].at;
	while (marks->column_at > 0 && tokens->bytes[marks->column_at - 1] != '\n') marks->column_at--;
}

/* The column of a byte further on this line. */
static uint32_t column_of(Marks *marks, uint32_t at) {
	for (; marks->column_at < at; marks->column_at++) {
		const unsigned char byte = (unsigned char)marks->tokens->bytes[marks->column_at];
		if (byte == '\t') marks->column |= 7;
		marks->column += (byte & 0xC0) != 0x80;
	}
	return marks->column;
}

/* Does a list with no word and no other list in it start here? */
static int opens_list(const Marks *marks, long index) {
	const char opening[] = {marks->drawing->bracket, '\0'};
	if (!is_sign(marks->tokens, index, opening)) return 0;
	for (index++; !is_sign(marks->tokens, index, "])}"); index++)
		if (is_sign(marks->tokens, index, "[({/") || is_kind(marks->tokens, index, WORD) ||
			is_kind(marks->tokens, index, BREAK))
			return 0;
	return 1;
}

static int is_label(const Marks *marks, long index) {
	const Tokens *const tokens = marks->tokens;
	if (marks->drawing->sign == BY_LABEL) return is_kind(tokens, index, WORD);
	return marks->drawing->sign == BY_NUMBER && is_kind(tokens, index, NUMBER) &&
		   (index == 0 || is_kind(tokens, index - 1, BREAK) || is_kind(tokens, index - 1, WORD) ||
			is_sign(tokens, index - 1, "#") || ends_prompt(tokens, index + 1));
}

/* Takes note of what tells the piles apart. Returns 0 if the token may be a mark. */
static int take_sign(Marks *marks, long index) {
	const Tokens *const tokens = marks->tokens;
	const Token *const token = &tokens->all[index];
	if (token->kind == BREAK) {
		marks->lines += token->length;
	} else if (is_label(marks, index)) {
		const int goes_on = token->kind == WORD && is_kind(tokens, index - 1, WORD);
		const Name name = name_of(tokens, index);
		marks->label_key = (goes_on ? 31 * marks->label_key : 0) + token->key;
		/* In "A柱" and "Tower A" the letter is the name. */
		if (!goes_on || marks->label.length > 1) marks->label = name;
	} else if (marks->drawing->sign == BY_BRACKET && opens_list(marks, index)) {
		marks->lists++;
		marks->is_in_list = 1;
	} else if (marks->drawing->sign == BY_BRACKET && is_sign(tokens, index, "])}")) {
		marks->is_in_list = 0;
	} else if (marks->drawing->sign == BY_BAR && is_sign(tokens, index, "|;")) {
		marks->bars += token->length;
	} else {
		return 0;
	}
	return 1;
}

/* In a list or after a label, a bar is a run of one sign. In upright pictures it is all the signs
 * up to the next space, since a peg or two ends may be drawn in it. Returns its last token. */
static long bar_end(const Marks *marks, long index) {
	if (marks->drawing->sign < BY_FIELD) return index;
	while (is_kind(marks->tokens, index + 1, SIGN) && is_joined(marks->tokens, index + 1)) index++;
	return index;
}

/* Sets the pile of a mark from column `left` to `right`. Returns 0 if it is in none. */
static int find_pile(const Marks *marks, uint32_t left, uint32_t right, Mark *mark) {
	const Drawing *const drawing = marks->drawing;
	mark->label = marks->label;
	switch (drawing->sign) {
	case BY_LABEL:
	case BY_NUMBER: mark->pile = marks->label_key; return marks->label.length > 0;
	case BY_BRACKET: mark->pile = (marks->lists - 1) % drawing->period; return marks->is_in_list;
	case BY_LINE: mark->pile = marks->lines % drawing->period; break;
	case BY_BAR: mark->pile = marks->bars; break;
	case BY_FIELD: mark->pile = marks->fields; break;
	case BY_MIDDLE: mark->pile = (left + right) / 2; break;
	case BY_EDGE: mark->pile = left; break;
	}
	return !marks->has_words;
}

int next_mark(Marks *marks, Mark *mark) {
	const Tokens *const tokens = marks->tokens;
	while (marks->index < tokens->count) {
		const long index = marks->index;
		const Token *const token = &tokens->all[index];
		if (index == 0 || token[-1].kind == BREAK) start_line(marks);
		marks->index++;
		marks->fields += !is_joined(tokens, index);
		if (take_sign(marks, index) || token->kind != (marks->drawing->has_bars ? SIGN : NUMBER))
			continue;
		if (token->kind == SIGN) marks->index = bar_end(marks, index) + 1;
		const Token *const last = &tokens->all[marks->index - 1];
		const uint32_t left = column_of(marks, token->at);
		const uint32_t right = column_of(marks, last->at + last->length);
		mark->at = token->at;
		mark->value = token->key;
		if (token->kind == SIGN)
			mark->value = (right - left) * BAR_UNIT + (unsigned char)tokens->bytes[token->at];
		if (find_pile(marks, left, right, mark)) return 1;
	}
	return 0;
}
