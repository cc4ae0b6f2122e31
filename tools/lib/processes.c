/* wait4 is not in POSIX, but Linux, macOS and the BSDs all have it. */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "processes.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "text.h"

/* Linux is asked through /proc, other systems through ps. -DUSE_PS tests that way on Linux. */
#if defined(__linux__) && !defined(USE_PS)
#define USE_PROC 1
#include <sys/prctl.h>
#else
#define USE_PROC 0
#endif

typedef struct {
	long id, parent, group;
	Usage usage;
	int in_family;
} Process;

static Process *processes;
static size_t process_count;

static void note_process(const Process *process) {
	if (process_count % 256 == 0)
		processes = resized(processes, (process_count + 256) * sizeof *processes);
	processes[process_count++] = *process;
}

#if USE_PROC
/* Fields are numbered as in proc(5). The second, the name, may hold spaces and brackets. */
static void note_stat(long id, char *line) {
	enum { PARENT = 4, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, PAGES = 24 };
	long field[PAGES + 1] = {0};
	char *at = strrchr(line, ')');
	if (!at || strlen(at) < 4) return;
	const int awake = at[2] == 'R' || at[2] == 'D';
	at += 3;
	for (int i = PARENT; i <= PAGES; i++) field[i] = strtol(at, &at, 10);
	uint64_t ticks = 0;
	for (int i = FIRST_TIME; i <= LAST_TIME; i++) ticks += (uint64_t)field[i];
	const Usage usage = {ticks * 1000 / (uint64_t)sysconf(_SC_CLK_TCK),
						 (uint64_t)field[PAGES] * (uint64_t)sysconf(_SC_PAGESIZE) / 1024, 0, awake,
						 1};
	const Process process = {id, field[PARENT], field[GROUP], usage, field[PARENT] == getpid()};
	note_process(&process);
}

/* Notes the processes in /proc, or the threads in /proc/ID/task. */
static void list_folder(const char *path) {
	DIR *const folder = opendir(path);
	if (!folder) return;
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
		const long id = strtol(entry->d_name, NULL, 10);
		char line[1024];
		snprintf(line, sizeof line, "%s/%ld/stat", path, id);
		FILE *const file = id > 0 ? fopen(line, "r") : NULL;
		if (!file) continue;
		if (fgets(line, sizeof line, file)) note_stat(id, line);
		fclose(file);
	}
	closedir(folder);
}

static void list_processes(void) {
	list_folder("/proc");
}

/* A process shows only the state of its first thread. */
static int has_awake_thread(long id) {
	const size_t known = process_count;
	char path[64];
	int awake = 0;
	snprintf(path, sizeof path, "/proc/%ld/task", id);
	for (list_folder(path); process_count > known;) awake |= processes[--process_count].usage.awake;
	return awake;
}
#else
static void list_processes(void) {
	FILE *const ps =
		popen("ps -A -o pid= -o ppid= -o pgid= -o rss= -o time= -o stat= 2>/dev/null", "r");
	if (!ps) return;
	for (char line[256]; fgets(line, sizeof line, ps);) {
		Process process = {0};
		char *at = line;
		process.id = strtol(at, &at, 10);
		process.parent = strtol(at, &at, 10);
		process.group = strtol(at, &at, 10);
		process.usage.memory_kb = strtoul(at, &at, 10);
		double seconds = strtod(at, &at); /* [hours:]minutes:seconds */
		while (*at == ':') seconds = seconds * 60 + strtod(at + 1, &at);
		process.usage.cpu_ms = (uint64_t)(seconds * 1000);
		process.usage.awake = strpbrk(at, "RDU") != NULL;
		if (process.id > 0) note_process(&process);
	}
	pclose(ps);
}
#endif

/* Marks the leader's group and all its descendants. */
static void find_family(pid_t leader) {
	process_count = 0;
	list_processes();
	for (size_t i = 0; i < process_count; i++)
		processes[i].in_family |= processes[i].group == leader;
	for (int grew = 1; grew;) {
		grew = 0;
		for (size_t parent = 0; parent < process_count; parent++) {
			for (size_t i = 0; processes[parent].in_family && i < process_count; i++) {
				if (processes[i].in_family || processes[i].parent != processes[parent].id) continue;
				processes[i].in_family = grew = 1;
			}
		}
	}
}

void adopt_orphans(void) {
#if USE_PROC && defined(PR_SET_CHILD_SUBREAPER)
	prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* When one end of a pipe closes, the owner of the other gets a signal. We alone hold both. The
 * leader's folder in /proc is held too: the kernel may otherwise make it anew, without its grant.
 */
void tie_family(pid_t leader) {
#if USE_PROC
	char path[32];
	int ends[2];
	if (pipe2(ends, O_CLOEXEC) != 0) return;
	for (int i = 0; i < 2; i++) {
		fcntl(ends[i], F_SETOWN, -leader);
		fcntl(ends[i], F_SETSIG, SIGKILL);
		fcntl(ends[i], F_SETFL, O_ASYNC);
	}
	snprintf(path, sizeof path, "/proc/%ld", (long)leader);
	open(path, O_PATH | O_CLOEXEC);
#else
	(void)leader;
#endif
}

long sampling_interval_ms(void) {
	return USE_PROC ? 10 : 50;
}

long longest_launch_ms(void) {
	return USE_PROC ? 0 : 5000;
}

Usage family_usage(pid_t leader) {
	Usage sum = {0};
	find_family(leader);
	for (size_t i = 0; i < process_count; i++) {
		if (!processes[i].in_family) continue;
		sum.processes++;
		sum.cpu_ms += processes[i].usage.cpu_ms;
		sum.memory_kb += processes[i].usage.memory_kb;
		sum.awake |= processes[i].usage.awake;
#if USE_PROC
		sum.awake = sum.awake || has_awake_thread(processes[i].id);
#endif
	}
	return sum;
}

pid_t wait_for(pid_t child, int options, int *status, Usage *usage) {
	struct rusage used;
	const pid_t ended = wait4(child, status, options, &used);
	if (ended <= 0) return ended;
	usage->cpu_ms = (uint64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
					(uint64_t)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
	usage->system_ms =
		(uint64_t)used.ru_stime.tv_sec * 1000 + (uint64_t)used.ru_stime.tv_usec / 1000;
	usage->memory_kb = (uint64_t)used.ru_maxrss;
#ifdef __APPLE__
	usage->memory_kb /= 1024; /* it counts bytes */
#endif
	return ended;
}

void kill_family(pid_t leader) {
	find_family(leader);
	kill(-leader, SIGKILL);
	for (size_t i = 0; i < process_count; i++)
		if (processes[i].in_family) kill((pid_t)processes[i].id, SIGKILL);
}

void end_family(pid_t leader) {
	const struct timespec moment = {0, 1000000};
	kill(-leader, SIGKILL);
	/* Any child that we still have is an adopted one. The bound is for one that cannot be killed.
	 */
	for (int tries = 0; tries < 1000; tries++) {
		pid_t ended = 0;
		do ended = waitpid(-1, NULL, WNOHANG);
		while (ended > 0);
		if (ended < 0) return;
		kill_family(leader);
		nanosleep(&moment, NULL);
	}
}

uint64_t now_us(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}
