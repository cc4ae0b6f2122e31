/* The system calls that a confined program does not get on Linux. The filter is a program in
 * classic BPF; its numbers are the kernel's, from linux/filter.h, seccomp.h and audit.h. */
#define _GNU_SOURCE
#include "confine.h"

#if USE_LANDLOCK
#include <errno.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#if defined(__x86_64__)
#define PROCESSOR 0xC000003EU
#elif defined(__aarch64__)
#define PROCESSOR 0xC00000B7U
#endif

#ifdef PROCESSOR
enum { LOAD = 0x20, MASK = 0x54, IF_EQUAL = 0x15, IF_AT_LEAST = 0x35, RETURN = 0x06 };
enum { CALL_AT = 0, PROCESSOR_AT = 4, FIRST_ARGUMENT_AT = 16, SECOND_ARGUMENT_AT = 24 };
enum { ALLOW = 0x7FFF0000, FAIL_WITH = 0x00050000, FILTER_MODE = 2, OTHER_ABI = 0x40000000 };

/* Calls that older headers do not name. They have one number on every processor. */
enum {
	IO_URING_SETUP = 425,
	FCHMODAT2 = 452,
	SETXATTRAT = 463,
	REMOVEXATTRAT = 466,
	FILE_SETATTR = 469
};

typedef struct {
	uint16_t code;
	uint8_t skip_if_true, skip_if_false;
	uint32_t value;
} Instruction;

typedef struct {
	unsigned short count;
	Instruction *all;
} Filter;

/* The network; leaving the process group, which is how all its processes are ended at once; and
 * what processes share outside the file system. */
static const uint32_t refused[] = {
	SYS_socket,       SYS_connect,     SYS_bind,       IO_URING_SETUP,
	SYS_setsid,       SYS_setpgid,     SYS_truncate,   SYS_unshare,
	SYS_setns,        SYS_keyctl,      SYS_add_key,    SYS_request_key,
	SYS_shmget,       SYS_shmat,       SYS_shmctl,     SYS_msgget,
	SYS_msgsnd,       SYS_msgrcv,      SYS_msgctl,     SYS_semget,
	SYS_semop,        SYS_semtimedop,  SYS_semctl,     SYS_mq_open,
	SYS_mq_unlink,    SYS_setpriority, SYS_ioprio_set, SYS_sched_setscheduler,
	SYS_sched_setattr};

/* Landlock does not guard a file's mode, owner, times and attributes. Compilers set them on their
 * own files and stop at an error, so these calls succeed and do nothing. */
static const uint32_t ignored[] = {
#ifdef SYS_chmod
	SYS_chmod,        SYS_chown,     SYS_lchown,    SYS_utime,  SYS_utimes,      SYS_futimesat,
#endif
	SYS_fchmod,       SYS_fchmodat,  FCHMODAT2,     SYS_fchown, SYS_fchownat,    SYS_utimensat,
	SYS_setxattr,     SYS_lsetxattr, SYS_fsetxattr, SETXATTRAT, SYS_removexattr, SYS_lremovexattr,
	SYS_fremovexattr, REMOVEXATTRAT, FILE_SETATTR};

static void add(Filter *filter, int code, uint32_t value, int if_true, int if_false) {
	filter->all[filter->count++] =
		(Instruction){(uint16_t)code, (uint8_t)if_true, (uint8_t)if_false, value};
}

static void answer_call(Filter *filter, uint32_t call, uint32_t error) {
	add(filter, IF_EQUAL, call, 0, 1);
	add(filter, RETURN, FAIL_WITH | error, 0, 0);
}

/* The call is allowed only if those bits of one argument have that value. */
static void allow_only(Filter *filter, uint32_t call, uint32_t argument_at, uint32_t bits,
					   uint32_t value) {
	add(filter, IF_EQUAL, call, 0, 5);
	add(filter, LOAD, argument_at, 0, 0);
	add(filter, MASK, bits, 0, 0);
	add(filter, IF_EQUAL, value, 0, 1);
	add(filter, RETURN, ALLOW, 0, 0);
	add(filter, RETURN, FAIL_WITH | EPERM, 0, 0);
}

int filter_calls(void) {
	enum { ROOM = 160, STREAM_OR_PACKETS = 0xB }; /* these bits are alike in the two types */
	Instruction instructions[ROOM];
	Filter filter = {0, instructions};
	add(&filter, LOAD, PROCESSOR_AT, 0, 0);
	add(&filter, IF_EQUAL, PROCESSOR, 1, 0);
	add(&filter, RETURN, FAIL_WITH | ENOSYS, 0, 0);
	add(&filter, LOAD, CALL_AT, 0, 0);
	add(&filter, IF_AT_LEAST, OTHER_ABI, 0, 1);
	add(&filter, RETURN, FAIL_WITH | ENOSYS, 0, 0);
	for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
		answer_call(&filter, refused[i], EPERM);
	for (size_t i = 0; i < sizeof ignored / sizeof *ignored; i++)
		answer_call(&filter, ignored[i], 0);
	/* Runtimes use a pair of sockets as a pipe. A pair for datagrams could send anywhere. */
	allow_only(&filter, SYS_socketpair, SECOND_ARGUMENT_AT, STREAM_OR_PACKETS, SOCK_STREAM);
	/* A process may change only its own limits. */
	allow_only(&filter, SYS_prlimit64, FIRST_ARGUMENT_AT, UINT32_MAX, 0);
	add(&filter, RETURN, ALLOW, 0, 0);
	return prctl(PR_SET_SECCOMP, FILTER_MODE, &filter, 0, 0) == 0;
}
#else
int filter_calls(void) {
	return 0;
}
#endif
#endif
