/* The driver for C++; function.sh lists its arguments. It calls CALLEE. The solution takes the
 * place of the line that says so; its macros can reach only what follows. */
#include <cstdio>
#include <string>
#include <vector>
#ifdef SUPPLIES
#include <bits/stdc++.h>
using namespace std;
#endif

extern "C" const char *__asan_default_options() {
	return "detect_leaks=0:abort_on_error=1";
}

namespace hanoi_driver {
typedef int Number;
typedef std::vector<int> Pile;
FILE *result = stdout;
char **notation;

void show(long long value, int) {
	fprintf(result, "%lld", value);
}

void show(const std::string &value, int) {
	fprintf(result, "\"%s\"", value.c_str());
}

template <class Item> void show(const std::vector<Item> &items, int depth) {
	char **const part = notation + (depth > 0 ? 3 : 0);
	fputs(part[0], result);
	for (size_t i = 0; i < items.size(); i++) {
		if (i > 0) fputs(part[1], result);
		show(items[i], depth + 1);
	}
	fputs(part[2], result);
}

template <class Call> int run(char **argv, Call call) {
	notation = argv + 6;
	if (std::string(argv[3]).find("prints") == std::string::npos &&
		(!(result = fopen("/dev/stdout", "a")) || !freopen("/dev/null", "w", stdout)))
		return 2;
	for (int n = 0; scanf("%d", &n) == 1; fflush(result)) {
		Pile tower;
		for (int disk = n - 1; disk >= 0; disk--) tower.push_back(disk);
		const auto value = call(n, tower);
#ifdef SUPPLIES
		cout.flush();
#endif
		show(value, 0);
		fputc('\n', result);
	}
	return 0;
}
} // namespace hanoi_driver

#ifdef DECLARED
struct DECLARED {
	vector<vector<int>> FUNCTION(int);
};
#endif

#define main solutions_main
/* THE SOLUTION */
#undef main

hanoi_driver::Number main(hanoi_driver::Number, char **argv) {
	return hanoi_driver::run(argv, [](hanoi_driver::Number n, hanoi_driver::Pile &tower) {
#ifdef TOWER
		hanoi_driver::Pile spare, goal;
		CALLEE(tower, spare, goal);
		return (void)n, goal;
#else
		return (void)tower, CALLEE(ARGUMENTS);
#endif
	});
}
