/* trial PROGRAM INPUT...: prints a record a line: the hash and length of what the program prints
 * for that input, its milliseconds, and the input's path. trial PROGRAM < RECORDS: prints the first
 * path on which this program does anything else, and then exits with 1. It may take ten times as
 * long as the record, and 200 ms. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "../lib/files.h"
#include "../lib/processes.h"

typedef struct {
	uint64_t hash, length, ms;
	int failed;
} Record;

static void become(const char *program, const char *path, int output, uint64_t ms) {
	const struct itimerval timer = {{0, 0}, {(time_t)(ms / 1000), (suseconds_t)(ms % 1000 * 1000)}};
	const struct rlimit no_core = {0, 0}, gigabyte = {1 << 30, 1 << 30};
	dup2(open_file(path, O_RDONLY), 0);
	dup2(output, 1);
	dup2(open_file("/dev/null", O_WRONLY), 2);
	setrlimit(RLIMIT_CORE, &no_core);
	setrlimit(RLIMIT_AS, &gigabyte);
	setitimer(ITIMER_PROF, &timer, NULL);
	execl(program, program, (char *)NULL);
	_exit(127);
}

static Record run(const char *program, const char *path, uint64_t most_bytes, uint64_t most_ms) {
	static unsigned char bytes[1 << 16];
	Record record = {0, 0, 0, 0};
	Usage usage = {0};
	int ends[2];
	const pid_t child = pipe(ends) == 0 ? fork() : -1;
	if (child < 0) die("cannot start %s", program);
	if (child == 0) {
		close(ends[0]);
		become(program, path, ends[1], most_ms);
	}
	close(ends[1]);
	for (ssize_t count = 0;
		 record.length <= most_bytes && (count = read(ends[0], bytes, sizeof bytes)) > 0;) {
		for (ssize_t i = 0; i < count; i++)
			record.hash = (record.hash + bytes[i]) * UINT64_C(0x100000001B3);
		record.length += (uint64_t)count;
	}
	close(ends[0]);
	wait_for(child, 0, &record.failed, &usage);
	record.ms = usage.cpu_ms;
	return record;
}

int main(int argc, char **argv) {
	char line[4096];
	if (argc < 2) die("usage: trial PROGRAM INPUT... | trial PROGRAM < RECORDS");
	for (int i = 2; i < argc; i++) {
		const Record record = run(argv[1], argv[i], UINT64_MAX, 60000);
		if (record.failed) die("%s fails on %s", argv[1], argv[i]);
		printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " %s\n", record.hash, record.length, record.ms,
			   argv[i]);
	}
	while (argc == 2 && fgets(line, sizeof line, stdin)) {
		char *path = line;
		const uint64_t hash = strtoull(path, &path, 10);
		const uint64_t length = strtoull(path, &path, 10);
		const uint64_t ms = strtoull(path, &path, 10);
		path[strcspn(path, "\n")] = '\0';
		const Record record = run(argv[1], ++path, length, 10 * ms + 200);
		if (record.failed || record.hash != hash || record.length != length) return puts(path) >= 0;
	}
	return 0;
}
