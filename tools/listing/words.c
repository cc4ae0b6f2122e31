#include "words.h"

#include <ctype.h>

/* A star stands for any ending. Each Chinese, Japanese or Korean character is a word. */
static const char *const words[MEANINGS] = {
	[DISK] = "disk* disc discs disco discos dischi disque* ring rings plate plates dish dishes "
			 "scheibe* piringan cakram диск* Диск* 盘 盤 碟 판",
	[STEP] = "step paso passo schritt etape шаг Шаг",
	[MOVES] = "moves steps movements times transfers movimientos movimentos pasos passos mosse "
			  "coups mouvements schritte züge ходов шагов 步 次 번 회 回",
	[TOTAL] = "total* count counter cnt 共 总 總 총",
	[TIME] = "s ms ns us μs µs sec secs second* milli* micro* nano* segundo* 秒 毫 微 초",
	[ASKING] = "enter input type give how please max* most limit between example choose select "
			   "digite ingres* introdu* insira введите Введите 入 请 請 多 입",
	[SOURCE] = "source src start from origin* origen origem begin beg init* 起 源 始",
	[SPARE] = "aux* help* temp tmp temporary spare via buffer intermedi* 辅 輔 助 转",
	[TARGET] = "dest* dst target goal ziel 目 终 終",
	[FORWARD] = "to onto para pro a al hacia nach zu vers à verso ke do na naar till til đến на в "
				"ら 서 > → ⇒ ➡ ➜ ⟶ 到 至 向 往",
	[BACKWARD] = "from de von desde < ← ⇐ 从 從",
	[NUMBERED] = "号 號 번",
	[ORDINAL] = "第",
	[FILLER] = "is are was were of required needed taken made used performed es são son "
			   "数 數 为 為 是 了 要 需",
};

static int starts_like(Name name, const char *start, size_t length) {
	if (name.length < length) return 0;
	for (size_t i = 0; i < length; i++)
		if (tolower((unsigned char)name.text[i]) != (unsigned char)start[i]) return 0;
	return 1;
}

int name_means(Name name, Meaning meaning) {
	for (const char *word = words[meaning]; *word; word += strspn(word, " ")) {
		const size_t length = strcspn(word, " *");
		const int is_stem = word[length] == '*';
		/* The Spanish "a" is no peg A. */
		const int is_alike = length == 1 ? *name.text == *word : starts_like(name, word, length);
		if ((is_stem || name.length == length) && is_alike) return 1;
		word += length + (size_t)is_stem;
	}
	return 0;
}

/* The same words are asked about again and again, so their meanings are kept by their keys. */
int means(const Tokens *tokens, long index, Meaning meaning) {
	enum { PLACES = 1 << 12 };
	static struct { uint32_t key, asked, found; /* a bit for each meaning */ } kept[PLACES];
	if (!is_kind(tokens, index, WORD) && !is_kind(tokens, index, SIGN)) return 0;
	const uint32_t key = tokens->all[index].key, place = key % PLACES, bit = 1U << meaning;
	if (kept[place].key != key) kept[place].asked = kept[place].found = 0;
	if (!(kept[place].asked & bit)) {
		Name name = name_of(tokens, index);
		if (is_kind(tokens, index, SIGN)) name.length = character_length(name.text, name.length);
		kept[place].key = key;
		kept[place].asked |= bit;
		if (name_means(name, meaning)) kept[place].found |= bit;
	}
	return (kept[place].found & bit) != 0;
}

int any_means(const Tokens *tokens, long first, long end, Meaning meaning) {
	for (long index = first; index < end; index++)
		if (means(tokens, index, meaning)) return 1;
	return 0;
}
