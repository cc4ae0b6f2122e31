/* Plays a film in the terminal, under the keyboard's control, and leaves the terminal as it was. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "../lib/text.h"
#include "view.h"

/* A move takes WHOLE_MOVE units, and a tick adds 2^speed of them. */
enum { TICK_US = 25000, WHOLE_MOVE = 128, USUAL_SPEED = 2, TOP_SPEED = 14, TEXT_ROWS = 7 };

typedef struct {
	const Film *film;
	Board board;
	long made;
	int underway; /* units of the next move */
	int speed, paused, coloured;
} Player;

/* ---- The terminal ---- */

static int keyboard = -1;
static struct termios usual_mode;
static volatile sig_atomic_t stop_signal, resized_window;

static void on_signal(int number) {
	if (number == SIGWINCH) {
		resized_window = 1;
	} else {
		stop_signal = number;
	}
}

static void handle(int number, void (*handler)(int)) {
	struct sigaction action;
	memset(&action, 0, sizeof action);
	action.sa_handler = handler;
	sigaction(number, &action, NULL);
}

static void take_screen(void) {
	struct termios mode = usual_mode;
	mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
	mode.c_cc[VMIN] = 1;
	mode.c_cc[VTIME] = 0;
	tcsetattr(keyboard, TCSANOW, &mode);
	fputs("\033[?1049h\033[?25l", stdout); /* the second screen, with no cursor */
}

static void give_screen_back(void) {
	fputs("\033[0m\033[?25h\033[?1049l", stdout);
	fflush(stdout);
	tcsetattr(keyboard, TCSANOW, &usual_mode);
}

/* Ctrl-C, Ctrl-\ and Ctrl-Z come as keys, and become signals only once the screen is given back.
 * Otherwise `make` could end or stop first, and the shell would take the terminal from us. */
static void pass_on_signal(int key) {
	const int number = key == 'C' - '@'    ? SIGINT
					   : key == '\\' - '@' ? SIGQUIT
					   : key == 'Z' - '@'  ? SIGTSTP
										   : 0;
	if (!number) return;
	give_screen_back();
	handle(number, SIG_DFL);
	kill(0, number);
	take_screen(); /* after `fg` */
}

static struct winsize window_size(void) {
	struct winsize window;
	if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) {
		window.ws_col = 80;
		window.ws_row = 24;
	}
	return window;
}

/* If the picture does not fit the window, says so and returns 0. */
static int fits(const Board *board, char why[CAPTION_ROOM]) {
	const struct winsize window = window_size();
	const int too_wide = picture_width(board) > window.ws_col;
	snprintf(why, CAPTION_ROOM, "view.%s\tview.room\t%d\t%d\t%d\t%d\t%d\t%d",
			 too_wide ? "wide" : "tall", board->disks, board->pegs, picture_width(board),
			 board->disks + TEXT_ROWS, window.ws_col, window.ws_row);
	return !too_wide && board->disks + TEXT_ROWS <= window.ws_row;
}

void require_room(const Board *board) {
	char why[CAPTION_ROOM];
	if (!fits(board, why)) die("%s", why);
}

/* The next key within one tick; 0 if there is none. Arrows come as the letters that do the same. */
static int read_key(void) {
	static int escape_bytes = 0;
	struct timeval tick = {0, TICK_US};
	fd_set ready;
	char key = 0;
	FD_ZERO(&ready);
	FD_SET(keyboard, &ready);
	if (select(keyboard + 1, &ready, NULL, NULL, &tick) <= 0) return escape_bytes = 0;
	if (read(keyboard, &key, 1) != 1) return 'q';
	const int is_arrow = escape_bytes == 2 && key >= 'A' && key <= 'D';
	escape_bytes = key == '\033' ? 1 : escape_bytes == 1 && (key == '[' || key == 'O') ? 2 : 0;
	return is_arrow ? "+-nb"[key - 'A'] : key;
}

/* ---- The player ---- */

/* The disk of the next move goes up, across and down; a row counts as two columns. */
static void place_flying_disk(const Player *player, Scene *scene) {
	const Board *const board = &player->board;
	const Hop *const step = &player->film->steps[player->made];
	const int under = board->top[step->to];
	const int up = 2 * (board->disks - level_of(board, step->disk));
	const int down = 2 * (board->disks - (under ? level_of(board, under) + 1 : 0));
	const int start = peg_column(board, step->from);
	const int across = abs(peg_column(board, step->to) - start);
	const int gone = (up + across + down) * player->underway / WHOLE_MOVE;
	const int slid = gone < up ? 0 : gone < up + across ? gone - up : across;
	scene->flying = step->disk;
	scene->column = step->to > step->from ? start + slid : start - slid;
	scene->row = abs(gone - up - slid) / 2;
}

/* The calls stand beside the pegs, or else below them, if the window has room. */
static void draw_pegs(const Player *player, Scene *scene) {
	static Calls calls;
	const struct winsize window = window_size();
	const Board *const board = &player->board;
	const int width = calls_width(player->film);
	const int rows = board->pegs == 4 ? 3 : board->disks;
	write_calls(player->film, player->made + (player->underway > 0), &calls);
	const int beside = picture_width(board) + 3 + width < window.ws_col;
	scene->beside = beside ? &calls : NULL;
	print_picture(board, scene);
	if (beside || width == 0 || width >= window.ws_col ||
		board->disks + TEXT_ROWS + rows > window.ws_row)
		return;
	for (int i = 0; i < rows; i++) printf("%s\033[K\n", i < calls.count ? calls.lines[i] : "");
}

static void draw(const Player *player) {
	const Film *const film = player->film;
	const int at_end = player->made == film->legal;
	Scene scene = {0, 0, 0, at_end ? film->blamed_disk : 0, player->coloured, "\033[K\n", NULL};
	char text[CAPTION_ROOM];
	fputs("\033[H", stdout);
	if (fits(&player->board, text)) {
		if (player->underway > 0) place_flying_disk(player, &scene);
		fputs(caption_of(film, player->made + (player->underway > 0)), stdout);
		printf("%s\033[K\n", player->paused && !at_end ? words_of("view.paused") : "");
		draw_pegs(player, &scene);
		printf("\033[K\n%s\033[K\n", words_of("view.keys\t%d", player->speed + 1));
		snprintf(text, sizeof text, "%s", at_end ? film->ending : "");
	}
	printf("%s\033[J", words_of("%s", text));
	fflush(stdout);
}

static void go_to(Player *player, long made) {
	const Hop *const steps = player->film->steps;
	for (; player->made < made && player->made < player->film->legal; player->made++)
		carry(&player->board, steps[player->made].from, steps[player->made].to);
	for (; player->made > made && player->made > 0; player->made--)
		carry(&player->board, steps[player->made - 1].to, steps[player->made - 1].from);
	player->underway = 0;
}

static void press(Player *player, int key) {
	if (key == ' ') player->paused = !player->paused;
	if (key == 'n' || key == 'b') player->paused = 1;
	if (key == 'n') go_to(player, player->made + 1);
	if (key == 'b') go_to(player, player->made - (player->underway == 0));
	if (key == 'r') go_to(player, 0);
	if ((key == '+' || key == '=') && player->speed < TOP_SPEED) player->speed++;
	if (key == '-' && player->speed > 0) player->speed--;
}

static void tick(Player *player) {
	const int units = player->underway + (1 << player->speed);
	go_to(player, player->made + units / WHOLE_MOVE);
	if (player->made < player->film->legal) player->underway = units % WHOLE_MOVE;
}

static void run(Player *player) {
	draw(player);
	for (int key = 0; !stop_signal && (key = read_key()) != 'q' && key != 'Q';) {
		const int moving = !key && !player->paused && player->made < player->film->legal;
		pass_on_signal(key);
		press(player, key);
		if (moving) tick(player);
		if (!key && !moving && !resized_window) continue;
		resized_window = 0;
		draw(player);
	}
}

int play_in_terminal(const Film *film) {
	static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGWINCH};
	static char screenful[1 << 16];
	const char *const no_colour = getenv("NO_COLOR");
	Player player = {film, film->start, 0, 0, USUAL_SPEED, 0, !no_colour || !*no_colour};
	keyboard = open("/dev/tty", O_RDONLY); /* stdin is the listing */
	if (keyboard < 0 || tcgetattr(keyboard, &usual_mode) != 0) return 0;
	setvbuf(stdout, screenful, _IOFBF, sizeof screenful); /* a frame at a time, so none flickers */
	for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) handle(signals[i], on_signal);
	take_screen();
	run(&player);
	give_screen_back();
	if (stop_signal) {
		handle(stop_signal, SIG_DFL);
		raise(stop_signal);
	}
	puts(caption_of(film, player.made));
	if (player.made == film->legal && !film->faulty) puts(words_of("%s", film->ending));
	return 1;
}
