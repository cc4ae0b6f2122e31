#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static volatile sig_atomic_t has_rung;

static void ring(int number) { has_rung = number; }

static void hanoi(int n, char from, char to, char via) {
	if (n == 0) return;
	hanoi(n - 1, from, via, to);
	printf("%c -> %c\n", from, to);
	hanoi(n - 1, via, to, from);
}

static void *solve(void *n) {
	hanoi(*(int *)n, 'A', 'C', 'B');
	return NULL;
}

int main(void) {
	struct itimerval soon = {{0, 0}, {0, 1000}};
	pthread_t thread;
	int n;
	if (scanf("%d", &n) != 1 || system("clear 2>/dev/null") == -1) abort();
	if (system("echo log >$TMPDIR/log && cp -p $TMPDIR/log copy") != 0) abort();
	if (signal(SIGALRM, ring) == SIG_ERR || setitimer(ITIMER_REAL, &soon, NULL) != 0) abort();
	while (!has_rung) continue;
	if (pthread_create(&thread, NULL, solve, &n) != 0 || pthread_join(thread, NULL) != 0) abort();
	exit(0);
}
