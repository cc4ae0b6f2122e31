/* A program's family: itself, and every process that it started. */
#ifndef PROCESSES_H
#define PROCESSES_H

#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

typedef struct {
	uint64_t cpu_ms; /* user plus system */
	uint64_t memory_kb;
	uint64_t system_ms; /* only wait_for gives it */
	int awake; /* only family_usage: is any of it running, or waiting for a processor or a disk? */
	int processes; /* only family_usage */
} Usage;

/* Call before the program starts. On Linux, its orphans then come to us and cannot slip away. */
void adopt_orphans(void);

/* On Linux, the leader's group is killed when this process ends, however it does. */
void tie_family(pid_t leader);

/* Milliseconds between two calls of family_usage that keep its cost small. */
long sampling_interval_ms(void);

/* How long the system may keep a new program asleep before it starts. macOS scans it first. */
long longest_launch_ms(void);

/* What the family of a process group leader has used, and the memory that it holds now. */
Usage family_usage(pid_t leader);

/* Waits for a child as waitpid does. Gives its time and its peak memory; 0 KB means unknown. */
pid_t wait_for(pid_t child, int options, int *status, Usage *usage);

/* Kills the family. */
void kill_family(pid_t leader);

/* Once the leader has been waited for: kills the rest, and returns when they are gone. */
void end_family(pid_t leader);

/* A clock that only runs forward. */
uint64_t now_us(void);

#endif
