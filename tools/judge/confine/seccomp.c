/* The system calls that a confined program gets on Linux: those that the languages need, and no
 * others. The filter is a program in classic BPF; its numbers are the kernel's, from
 * linux/filter.h, seccomp.h and audit.h. */
#define _GNU_SOURCE
#include "confine.h"

#if USE_LANDLOCK
#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define PROCESSOR 0xC000003EU
#elif defined(__aarch64__)
#define PROCESSOR 0xC00000B7U
#endif

#ifdef PROCESSOR
#define COUNT(list) (sizeof(list) / sizeof *(list))

enum { LOAD = 0x20, MASK = 0x54, IF_EQUAL = 0x15, RETURN = 0x06 };
enum { CALL_AT = 0, PROCESSOR_AT = 4, ARGUMENTS_AT = 16, ARGUMENT_SIZE = 8 };
enum { ALLOW = 0x7FFF0000, FAIL_WITH = 0x00050000, FILTER_MODE = 2 };

/* Calls that older headers do not name. They have one number on every processor. */
enum { CLOSE_RANGE = 436, FACCESSAT2 = 439, EPOLL_PWAIT2 = 441, FCHMODAT2 = 452 };

/* clang-format off */
static const uint32_t allowed[] = {
	/* Open files */
	SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
	CLOSE_RANGE, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_ftruncate, SYS_fsync,
	SYS_fdatasync, SYS_flock, SYS_getdents64, SYS_fadvise64, SYS_sendfile,
	/* Paths; Landlock guards all that reads or changes anything */
	SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, FACCESSAT2, SYS_readlinkat, SYS_getcwd,
	SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_umask,
	/* Memory */
	SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
	SYS_membarrier,
	/* Its own threads and processes */
	SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
	SYS_set_robust_list, SYS_sched_yield, SYS_personality,
	/* Its own signals and timers */
	SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
	SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_getitimer,
	SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create,
	SYS_timerfd_settime, SYS_timerfd_gettime,
	/* Waiting */
	SYS_nanosleep, SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
	SYS_epoll_pwait, EPOLL_PWAIT2, SYS_eventfd2,
	/* A pair of sockets, which runtimes use as a pipe */
	SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockopt, SYS_getsockname,
	/* Questions */
	SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
	SYS_getgroups, SYS_getresuid, SYS_getresgid, SYS_getpgid, SYS_capget, SYS_getrlimit,
	SYS_getrusage, SYS_times, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_uname,
	SYS_sysinfo, SYS_getcpu, SYS_getrandom, SYS_sched_getaffinity, SYS_sched_getparam,
	SYS_sched_getscheduler, SYS_getpriority,
#ifdef SYS_open /* The older forms of the same */
	SYS_dup2, SYS_pipe, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
	SYS_rmdir, SYS_unlink, SYS_rename, SYS_creat, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_alarm,
	SYS_pause, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_getpgrp, SYS_time,
#endif
	SYS_setrlimit};

/* Landlock does not guard a file's mode, owner and times. Programs that make or copy a file set
 * them and stop at an error, so these calls succeed and do nothing. */
static const uint32_t ignored[] = {
#ifdef SYS_chmod
	SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes,
#endif
	SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_fchown, SYS_fchownat, SYS_utimensat};
/* clang-format on */

/* The first could fill a disk at once, and Landlock does not guard the others. Linkers and programs
 * that copy a file go on without them only if the file system seems to lack them. */
static const uint32_t unsupported[] = {SYS_fallocate, SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
									   SYS_getxattr,  SYS_lgetxattr, SYS_fgetxattr,  SYS_setxattr,
									   SYS_lsetxattr, SYS_fsetxattr};

/* Landlock lets the access mode 3 open any path; and before Linux 6.2 it lets a file that is opened
 * for reading be emptied. */
static const uint32_t open_modes[] = {O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC,
									  O_RDWR | O_TRUNC};

/* None changes a terminal or a file. The last is TCGETS2, which newer C libraries ask. */
static const uint32_t requests[] = {TCGETS,  TIOCGWINSZ, TIOCGPGRP, FIONREAD,
									FIONBIO, FIOCLEX,    FIONCLEX,  0x802C542AU};

/* None sends a signal, as F_SETOWN would. */
static const uint32_t commands[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL,
									F_SETFL, F_GETLK,         F_SETLK, F_SETLKW};

static const uint32_t options[] = {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE};

typedef struct {
	uint16_t code;
	uint8_t skip_if_true, skip_if_false;
	uint32_t value;
} Instruction;

typedef struct {
	unsigned short count;
	Instruction *all;
} Filter;

/* A call that is allowed only if those bits of one argument have one of those values. */
typedef struct {
	uint32_t call, argument, bits;
	const uint32_t *values;
	uint32_t count, error;
} Condition;

static void add(Filter *filter, int code, uint32_t value, size_t if_true, size_t if_false) {
	filter->all[filter->count++] =
		(Instruction){(uint16_t)code, (uint8_t)if_true, (uint8_t)if_false, value};
}

/* If what was loaded is one of the values, that is the answer. */
static void answer_any(Filter *filter, const uint32_t *values, size_t count, uint32_t answer) {
	for (size_t i = 0; i < count; i++)
		add(filter, IF_EQUAL, values[i], count - 1 - i, i + 1 == count);
	add(filter, RETURN, answer, 0, 0);
}

static void add_condition(Filter *filter, Condition condition) {
	add(filter, IF_EQUAL, condition.call, 0, condition.count + 4);
	add(filter, LOAD, ARGUMENTS_AT + ARGUMENT_SIZE * condition.argument, 0, 0);
	add(filter, MASK, condition.bits, 0, 0);
	answer_any(filter, condition.values, condition.count, ALLOW);
	add(filter, RETURN, FAIL_WITH | condition.error, 0, 0);
}

static void add_conditions(Filter *filter, int are_signals_kept_in) {
	enum { MODE = 3 | O_TRUNC, NEW_SPACES_OR_PARENT = 0x7E028000, STREAM_OR_PACKETS = 0xB };
	const uint32_t zero = 0, stream = SOCK_STREAM, self = (uint32_t)getpid();
	const uint32_t itself[] = {0, self}, whole = are_signals_kept_in ? 0 : UINT32_MAX;
	const Condition conditions[] = {
#ifdef SYS_open
		{SYS_open, 1, MODE, open_modes, COUNT(open_modes), EACCES},
#endif
		{SYS_openat, 2, MODE, open_modes, COUNT(open_modes), EACCES},
		/* Node restores its terminal when it exits, and aborts at any other error. */
		{SYS_ioctl, 1, UINT32_MAX, requests, COUNT(requests), EPERM},
		{SYS_fcntl, 1, UINT32_MAX, commands, COUNT(commands), EINVAL},
		{SYS_prctl, 0, UINT32_MAX, options, COUNT(options), EINVAL},
		{SYS_clone, 0, NEW_SPACES_OR_PARENT, &zero, 1, EPERM},
		/* A pair for datagrams could send anywhere. */
		{SYS_socketpair, 1, STREAM_OR_PACKETS, &stream, 1, EPERM},
		/* Only with no address, and so only to the other socket of the pair. */
		{SYS_sendto, 5, UINT32_MAX, &zero, 1, EPERM},
		{SYS_prlimit64, 0, UINT32_MAX, &zero, 1, EPERM},
		{SYS_kill, 0, whole, itself, COUNT(itself), EPERM},
		{SYS_tgkill, 0, whole, itself, COUNT(itself), EPERM},
		{SYS_tkill, 0, whole, itself, COUNT(itself), EPERM}};
	for (size_t i = 0; i < COUNT(conditions); i++) add_condition(filter, conditions[i]);
}

/* Any other call fails as on a kernel that lacks it, which runtimes are written for. So there is no
 * network, and no way out of the process group, by which all its processes are ended at once. */
int filter_calls(int are_signals_kept_in) {
	enum { ROOM = 400 };
	Instruction instructions[ROOM];
	Filter filter = {0, instructions};
	add(&filter, LOAD, PROCESSOR_AT, 0, 0);
	add(&filter, IF_EQUAL, PROCESSOR, 1, 0);
	add(&filter, RETURN, FAIL_WITH | ENOSYS, 0, 0);
	add(&filter, LOAD, CALL_AT, 0, 0);
	answer_any(&filter, allowed, COUNT(allowed), ALLOW);
	answer_any(&filter, ignored, COUNT(ignored), FAIL_WITH);
	answer_any(&filter, unsupported, COUNT(unsupported), FAIL_WITH | EOPNOTSUPP);
	add_conditions(&filter, are_signals_kept_in);
	add(&filter, RETURN, FAIL_WITH | ENOSYS, 0, 0);
	return prctl(PR_SET_SECCOMP, FILTER_MODE, &filter, 0, 0) == 0;
}
#else
int filter_calls(int are_signals_kept_in) {
	(void)are_signals_kept_in;
	return 0;
}
#endif
#endif
