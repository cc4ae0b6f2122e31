/* Listens on a free port of the loopback address, prints its number, and ends with its input. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>

int main(void) {
	struct sockaddr_in address = {.sin_family = AF_INET};
	socklen_t length = sizeof address;
	address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
	const int server = socket(AF_INET, SOCK_STREAM, 0);
	if (bind(server, (struct sockaddr *)&address, length) != 0 || listen(server, 9) != 0 ||
		getsockname(server, (struct sockaddr *)&address, &length) != 0)
		return 1;
	printf("%d\n", ntohs(address.sin_port));
	fflush(stdout);
	return getchar() != EOF;
}
