/* Problems that list the one shortest solution on three pegs. */
#include "brute.h"

void print_arrow(int disk, int from, int to) {
	(void)disk;
	printf("%c -> %c\n", 'A' + from - 1, 'A' + to - 1);
}

static void moves(void) {
	for (int disks = 0; try_int(&disks) && disks > 0;) walk(disks, 3, UINT64_MAX, print_arrow);
}

static uint64_t step;

static void print_step(int disk, int from, int to) {
	printf("第%" PRIu64 "步:将%d号盘子%d---->%d\n", ++step, disk, from, to);
}

static void steps(void) {
	for (int disks = 0; try_int(&disks) && disks > 0; step = 0) {
		walk(disks, 3, UINT64_MAX, print_step);
		printf("最后总的步数为%" PRIu64 "\n", step);
	}
}

static void print_pair(int disk, int from, int to) {
	(void)disk;
	printf("%d %d\n", from, to);
}

static void count_then_pairs(void) {
	const int disks = next_int();
	print_line(tower_moves(disks, 3));
	if (disks <= 20) walk(disks, 3, UINT64_MAX, print_pair);
}

static char names[4][16];

static void walk_named(int goal, Visit visit) {
	const int disks = next_int();
	for (int peg = 1; peg <= 3; peg++)
		snprintf(names[peg], sizeof names[peg], "%.15s", next_word());
	walk(disks, goal, UINT64_MAX, visit);
}

static void print_disk_between(int disk, int from, int to) {
	printf("%s->%d->%s\n", names[from], disk, names[to]);
}

static void ybt1205(void) {
	walk_named(2, print_disk_between);
}

static void print_disk_first(int disk, int from, int to) {
	printf("%d:%s->%s\n", disk, names[from], names[to]);
}

static void bailian4147(void) {
	walk_named(3, print_disk_first);
}

static void print_in_brackets(int disk, int from, int to) {
	printf("%d[%s -> %s]\n", disk, names[from], names[to]);
}

static void pepcodinghanoi(void) {
	walk_named(2, print_in_brackets);
}

static Table shown;

static void print_table(void) {
	static char words[MAX_DISKS + 1][8];
	for (int peg = 1; peg <= 3; peg++) {
		printf("%c=>%s", "?ABC"[peg], shown.height[peg] ? "  " : "");
		for (int i = 0; i < shown.height[peg]; i++) {
			const int disk = shown.pile[peg][i];
			if (!words[disk][0]) snprintf(words[disk], sizeof words[disk], " %d", disk);
			fputs(words[disk], stdout);
		}
		putchar('\n');
	}
	putchar('\n');
}

static void move_and_print(int disk, int from, int to) {
	(void)disk;
	make_move(&shown, from, to);
	print_table();
}

static void uva10017(void) {
	for (int disks = 0, test = 1; try_int(&disks) && disks > 0; test++) {
		printf("Problem #%d\n\n", test);
		set_table(&shown, disks, tower_on(1));
		print_table();
		walk(disks, 3, (uint64_t)next_int(), move_and_print);
	}
}

const Adapter listings[] = {
	{"moves", moves},
	{"steps", steps},
	{"cses2165", count_then_pairs},
	{"boj11729", count_then_pairs},
	{"boj1914", count_then_pairs},
	{"ybt1205", ybt1205},
	{"bailian4147", bailian4147},
	{"pepcodinghanoi", pepcodinghanoi},
	{"uva10017", uva10017},
	{NULL, NULL},
};
