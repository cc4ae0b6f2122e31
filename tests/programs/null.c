/* Follows a null pointer. */
static int *volatile nowhere;

int main(void) {
	return *nowhere;
}
